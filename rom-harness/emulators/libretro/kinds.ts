// What is known of two cores beyond the API, and where to find them. Any other serves without it.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { InputError } from '../../../src/engine/input-error.ts';

export type Registers = Record<'b' | 'c' | 'd' | 'e' | 'h' | 'l' | 'pc', number>;

export interface CoreKind {
  /** As on the command line, and in the names of its file and of Debian's package. */
  id: string;
  /** As the core gives it. */
  name: string;
  options: Readonly<Record<string, string>>;
  /** Such a core is given no log. mGBA would flood one, slowly, when a program crashes. */
  floodsLog?: true;
  /**
   * Where a save state's copy of cartridge RAM begins, if it must be blanked. On loading that copy,
   * mGBA leaves the memory that it has shown us for some of its own.
   */
  saveCopyAt?: number;
  /** libretro shows the CPU only inside a save state, whose layout is each core's own. */
  registers(saveState: Buffer): Registers;
}

/** A version, a thumbnail, and then values, each after a label and a three-byte size. */
function gambatteRegisters(state: Buffer): Registers {
  const registers = { b: 0, c: 0, d: 0, e: 0, h: 0, l: 0, pc: 0 };
  for (let at = 5 + state.readUIntBE(2, 3); at < state.length; ) {
    const end = state.indexOf(0, at);
    if (end <= at) break;
    const label = state.toString('latin1', at, end);
    const size = state.readUIntBE(end + 1, 3);
    if (label in registers) registers[label as keyof Registers] = state.readUIntBE(end + 4, size);
    at = end + 4 + size;
  }
  return registers;
}

/** From $20 stand A, F, B, C, D, E, H, L, SP and PC. */
function mgbaRegisters(state: Buffer): Registers {
  const [b, c, d, e, h, l] = state.subarray(0x22);
  return { b, c, d, e, h, l, pc: state.readUInt16LE(0x2a) };
}

export const CORE_KINDS: readonly CoreKind[] = [
  {
    id: 'gambatte',
    name: 'Gambatte',
    options: { gambatte_up_down_allowed: 'enabled', gambatte_gb_bootloader: 'disabled' },
    registers: gambatteRegisters,
  },
  {
    id: 'mgba',
    name: 'mGBA',
    options: { mgba_allow_opposing_directions: 'yes', mgba_use_bios: 'OFF' },
    floodsLog: true,
    // The size of its GBSerializedState.
    saveCopyAt: 0x11800,
    registers: mgbaRegisters,
  },
];

export interface Host {
  platform: string;
  arch: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

const DEBIAN_TRIPLETS: Readonly<Record<string, string>> = {
  x64: 'x86_64-linux-gnu',
  arm64: 'aarch64-linux-gnu',
  arm: 'arm-linux-gnueabihf',
  ia32: 'i386-linux-gnu',
};

/** Where package managers and RetroArch put their cores. */
function usualFolders({ platform, arch, home, env }: Host): string[] {
  if (platform === 'win32') {
    return [
      `${env.APPDATA ?? `${home}/AppData/Roaming`}/RetroArch/cores`,
      'C:/RetroArch-Win64/cores',
      `${env.ProgramFiles ?? 'C:/Program Files'}/RetroArch/cores`,
      'C:/Program Files (x86)/Steam/steamapps/common/RetroArch/cores',
      `${home}/scoop/apps/retroarch/current/cores`,
    ];
  }
  if (platform === 'darwin') {
    return [
      `${home}/Library/Application Support/RetroArch/cores`,
      '/Applications/RetroArch.app/Contents/Resources/cores',
      '/usr/local/lib/libretro',
    ];
  }
  return [
    '/usr/local/lib/libretro',
    `/usr/lib/${DEBIAN_TRIPLETS[arch] ?? `${arch}-linux-gnu`}/libretro`,
    '/usr/lib64/libretro',
    '/usr/lib/libretro',
    `${env.XDG_CONFIG_HOME || `${home}/.config`}/retroarch/cores`,
    `${home}/.var/app/org.libretro.RetroArch/config/retroarch/cores`,
    `${home}/snap/retroarch/current/.config/retroarch/cores`,
  ];
}

/** Every path at which the core is looked for, in order. */
export function corePaths({ id }: CoreKind, host: Host): string[] {
  const { join } = host.platform === 'win32' ? win32 : posix;
  const extension = { win32: 'dll', darwin: 'dylib' }[host.platform] ?? 'so';
  const chosen = host.env.LIBRETRO_DIRECTORY;
  return [...(chosen ? [chosen] : []), ...usualFolders(host)].map((folder) =>
    join(folder, `${id}_libretro.${extension}`),
  );
}

function thisHost(): Host {
  return { platform: process.platform, arch: process.arch, home: homedir(), env: process.env };
}

export function findCore(kind: CoreKind, host: Host = thisHost()): string {
  const path = corePaths(kind, host).find((candidate) => existsSync(candidate));
  if (path !== undefined) return path;
  const debian = host.platform === 'linux' ? `install the package libretro-${kind.id}, ` : '';
  throw new InputError(
    `${kind.name}'s libretro core was not found; ${debian}get it with RetroArch's Core ` +
      "Downloader, or give the core's path as the emulator",
  );
}
