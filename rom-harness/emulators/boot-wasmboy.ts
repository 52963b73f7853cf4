// WasmBoy from the core that ships in the package. For Node.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { BootEmulator, Emulator } from './emulator.ts';
import { RewindableWasmBoy } from './rewindable-wasmboy.ts';
import { ReusableWasmBoy, WasmBoy } from './wasmboy.ts';

// The core is made of many small functions, and takes a third less time with them inlined. The flag
// is known to work in this version alone.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-inlining');

let core: WebAssembly.Module | undefined;

export function wasmBoyCore(): WebAssembly.Module {
  core ??= new WebAssembly.Module(readFileSync(join(PACKAGE_ROOT, 'dist/wasmboy/core.wasm')));
  return core;
}

export function bootWasmBoy(rom: Uint8Array): Emulator {
  return new WasmBoy(wasmBoyCore(), rom);
}

export function bootRewindable(rom: Uint8Array): RewindableWasmBoy {
  return new RewindableWasmBoy(wasmBoyCore(), rom);
}

/** For many short games in a row. Each boot ends the game before it, whose emulator it reuses. */
export function reusingWasmBoy(): BootEmulator {
  let emulator: ReusableWasmBoy | undefined;
  return (rom) => {
    emulator ??= new ReusableWasmBoy(wasmBoyCore());
    emulator.restart(rom);
    return emulator;
  };
}
