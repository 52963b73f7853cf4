// Where package managers and RetroArch put their cores.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { InputError } from '../../../src/engine/input-error.ts';
import type { CoreKind } from './kinds.ts';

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
