// The emulator that a user names: WasmBoy, which ships in the package, or a libretro core. For Node.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { InputError } from '../../src/engine/input-error.ts';
import { describe } from '../../src/text/messages.ts';
import { PACKAGE_ROOT } from '../bundled.ts';
import type { Emulator } from './emulator.ts';
import { type OpenCore, openCore } from './libretro/emulator.ts';
import { CORE_KINDS, findCore } from './libretro/kinds.ts';
import { SteppedWasmBoy } from './stepped-wasmboy.ts';
import { ReusableWasmBoy, WASMBOY_VERSION, WasmBoy } from './wasmboy.ts';

// The core is made of many small functions, and takes a third less time with them inlined. The flags
// are known to work in this version alone.
if (process.versions.node.startsWith('20.')) {
  setFlagsFromString('--experimental-wasm-inlining');
  setFlagsFromString('--wasm-inlining-max-size=5000');
}

let core: WebAssembly.Module | undefined;

export function wasmBoyCore(): WebAssembly.Module {
  core ??= new WebAssembly.Module(readFileSync(join(PACKAGE_ROOT, 'dist/wasmboy/core.wasm')));
  return core;
}

export function bootWasmBoy(rom: Uint8Array): Emulator {
  return new WasmBoy(wasmBoyCore(), rom);
}

export function bootStepped(rom: Uint8Array): SteppedWasmBoy {
  // These two draw faster and less exactly, and change nothing that a program can see.
  return new SteppedWasmBoy(wasmBoyCore(), rom, { tileRendering: 1, tileCaching: 1 });
}

let reused: ReusableWasmBoy | undefined;

/** For many short games in a row. Each boot ends the game before it, whose emulator it reuses. */
export function bootReused(rom: Uint8Array): Emulator {
  reused ??= new ReusableWasmBoy(wasmBoyCore());
  return reused.restart(rom);
}

export const DEFAULT_EMULATOR = 'wasmboy';
export const EMULATORS: readonly string[] = [DEFAULT_EMULATOR, ...CORE_KINDS.map(({ id }) => id)];

export interface ChosenEmulator extends OpenCore {
  /** Its name in lower case, also where a path was given. */
  id: string;
}

/** Takes one of `EMULATORS` in any letter case, or the path of any libretro core. */
export function chooseEmulator(choice: string = DEFAULT_EMULATOR): ChosenEmulator {
  const id = choice.toLowerCase();
  if (id === DEFAULT_EMULATOR) {
    return { id, name: 'WasmBoy', version: WASMBOY_VERSION, boot: bootWasmBoy, bootStepped };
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
