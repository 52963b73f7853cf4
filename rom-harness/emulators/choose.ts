// The emulator that a user names. For Node.

import { InputError } from '../../src/engine/input-error.ts';
import { describe } from '../../src/text/messages.ts';
import { bootRewindable, bootWasmBoy } from './boot-wasmboy.ts';
import type { BootEmulator, RewindableEmulator } from './emulator.ts';
import { findCore } from './libretro/find.ts';
import { CORE_KINDS } from './libretro/kinds.ts';
import { openCore } from './libretro/open.ts';
import { WASMBOY_VERSION } from './wasmboy.ts';

export const DEFAULT_EMULATOR = 'wasmboy';
export const EMULATORS: readonly string[] = [DEFAULT_EMULATOR, ...CORE_KINDS.map(({ id }) => id)];

export interface ChosenEmulator {
  /** Its name in lower case, also where a path was given. */
  id: string;
  name: string;
  version: string;
  /** For the test ROM. */
  boot: BootEmulator;
  /** For any ROM. */
  bootRewindable(rom: Uint8Array): RewindableEmulator;
  /** Throws what `bootRewindable` would of the core itself, before a ROM can get the blame. */
  checkForAnyRom?(): void;
}

/** Takes one of `EMULATORS` in any letter case, or the path of any libretro core. */
export function chooseEmulator(choice: string = DEFAULT_EMULATOR): ChosenEmulator {
  const id = choice.toLowerCase();
  if (id === DEFAULT_EMULATOR) {
    return { id, name: 'WasmBoy', version: WASMBOY_VERSION, boot: bootWasmBoy, bootRewindable };
  }
  const kind = CORE_KINDS.find((candidate) => candidate.id === id);
  if (!kind && !/[/\\]|\.(so|dylib|dll)$/.test(id)) {
    throw new InputError(
      `there is no emulator ${describe(choice)}. Allowed: ${EMULATORS.join(', ')}, ` +
        'or the path of a libretro core',
    );
  }
  const core = openCore(kind ? findCore(kind) : choice);
  // A core must not pass for the built-in emulator.
  const name = core.name.toLowerCase() === DEFAULT_EMULATOR ? `libretro ${core.name}` : core.name;
  return { ...core, id: name.toLowerCase(), name };
}
