// From a core's file to emulators, as many at once as are wanted.

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { InputError } from '../../../src/engine/input-error.ts';
import { inFile } from '../../../src/text/messages.ts';
import { PACKAGE_ROOT } from '../../bundled.ts';
import type { BootEmulator } from '../emulator.ts';
import { loadCopy, loadCore } from './core.ts';
import { LibretroEmulator } from './emulator.ts';
import { koffi } from './native.ts';
import type { Probes } from './probe-process.ts';
import { coreFailure, EXPENDABLE } from './watchdog.ts';

export interface OpenCore {
  name: string;
  version: string;
  boot: BootEmulator;
  checkForAnyRom(): void;
  bootRewindable(rom: Uint8Array): LibretroEmulator;
}

const PROBE_PROGRAM = join(PACKAGE_ROOT, 'dist/rom-harness/emulators/libretro/probe-process.js');

/** By real path, since the system loads a file only once however it is named. */
const opened = new Map<string, OpenCore>();

/** In another process, since nothing in this one would outlive a core that crashes or hangs. */
function probe<Name extends keyof Probes>(name: Name, path: string): ReturnType<Probes[Name]> {
  const { error, signal, status, output } = spawnSync(
    process.execPath,
    [PROBE_PROGRAM, name, path],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'], env: { ...process.env, [EXPENDABLE]: '1' } },
  );
  if (error) throw error;
  if (status !== 0 || !output[3]?.length) throw coreFailure(status, signal);
  const { result, refusal } = JSON.parse(String(output[3]));
  if (refusal) throw new InputError(refusal);
  return result;
}

function open(path: string): OpenCore {
  const abilities = probe('abilities', path);
  const first = isMainThread ? loadCore(path) : loadCopy(path);
  const { name, version, kind } = first;

  const idle = [first];
  const boot = (rom: Uint8Array): LibretroEmulator => {
    const core = idle.pop() ?? loadCopy(path);
    if (!core.load(rom)) {
      idle.push(core);
      throw new InputError(
        `${name} refuses the ROM, perhaps for its header's logo or cartridge type`,
      );
    }
    const giveBack = (): void => {
      core.unload();
      if (!core.hasStalled) idle.push(core);
    };
    return new LibretroEmulator({ core, abilities, giveBack });
  };
  let servesAnyRom = kind !== undefined;
  const checkForAnyRom = (): void => {
    if (!servesAnyRom) inFile(path, () => probe('anyRom', path));
    servesAnyRom = true;
  };
  const bootRewindable = (rom: Uint8Array): LibretroEmulator => {
    checkForAnyRom();
    return boot(rom);
  };
  // The cores that we know end each frame at VBlank, and take new buttons at once.
  const settlingFrames = kind ? undefined : abilities.settlingFrames;
  return {
    name,
    version,
    checkForAnyRom,
    bootRewindable,
    boot: Object.assign(boot, { wholeFrames: true, settlingFrames }),
  };
}

/** Close each emulator that this boots: until then it keeps one loaded copy of the core. */
export function openCore(path: string): OpenCore {
  // Its absence is no fault of the file's.
  koffi();
  return inFile(path, () => {
    if (!existsSync(path)) throw new InputError('no such file');
    if (!statSync(path).isFile()) throw new InputError("is not a file; name the core's own");
    const real = realpathSync(path);
    const core = opened.get(real) ?? open(real);
    opened.set(real, core);
    return core;
  });
}
