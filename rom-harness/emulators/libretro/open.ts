// From a core's file to emulators, as many at once as are wanted.

import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { InputError } from '../../../src/engine/input-error.ts';
import { inFile, printable } from '../../../src/text/messages.ts';
import { bundledRom } from '../../bundled.ts';
import type { BootEmulator } from '../emulator.ts';
import { Core } from './core.ts';
import { LibretroEmulator } from './emulator.ts';
import type { CoreKind } from './kinds.ts';
import { koffi } from './native.ts';
import { deliveredDirections } from './probe.ts';

export interface BootLibretro extends BootEmulator {
  (rom: Uint8Array): LibretroEmulator;
  readonly kind: CoreKind;
  readonly version: string;
}

/** By real path, since the system loads a file only once however it is named. */
const opened = new Map<string, BootLibretro>();

/** Linux would map such a library all the same, and end the process at its first missing page. */
function isCutOff(file: Buffer): boolean {
  const isElf64 = file.length >= 0x40 && file.toString('latin1', 0, 6) === '\x7fELF\x02\x01';
  // The table of sections comes last.
  return isElf64 && file.readBigUInt64LE(0x28) > file.length;
}

function load(path: string): Core {
  try {
    if (isCutOff(readFileSync(path))) throw new InputError('is cut off; fetch the core again');
    return new Core(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = printable((error as Error).message.replace(`${path}: `, ''));
    throw new InputError(`cannot be used as a libretro core (${reason})`);
  }
}

/** A copy of the file gets global variables of its own, and so is a second machine. */
function loadCopy(path: string): Core {
  const folder = mkdtempSync(join(tmpdir(), 'tdx-core-'));
  try {
    const copy = join(folder, basename(path));
    copyFileSync(path, copy);
    return load(copy);
  } finally {
    // Windows does not let go of a loaded library.
    if (process.platform !== 'win32') rmSync(folder, { recursive: true });
  }
}

function open(path: string): BootLibretro {
  const first = isMainThread ? load(path) : loadCopy(path);
  const { kind, version } = first;
  const directions = deliveredDirections(first, bundledRom());
  if (!directions.has(0)) throw new InputError(`this build of ${kind.name} runs no test program`);

  const idle = [first];
  const boot = (rom: Uint8Array): LibretroEmulator => {
    const core = idle.pop() ?? loadCopy(path);
    if (!core.load(rom)) {
      idle.push(core);
      throw new InputError(`${kind.name} refuses the ROM, for its header's logo or cartridge type`);
    }
    const giveBack = (): void => {
      core.unload();
      if (!core.hasStalled) idle.push(core);
    };
    return new LibretroEmulator({ core, directions, giveBack });
  };
  return Object.assign(boot, { kind, version, wholeFrames: true });
}

/** Close each emulator that this boots: until then it keeps one loaded copy of the core. */
export function openCore(path: string): BootLibretro {
  // Its absence is no fault of the file's.
  koffi();
  return inFile(path, () => {
    if (!existsSync(path)) throw new InputError('no such file');
    if (!statSync(path).isFile()) throw new InputError("is not a file; name the core's own");
    const real = realpathSync(path);
    const boot = opened.get(real) ?? open(real);
    opened.set(real, boot);
    return boot;
  });
}
