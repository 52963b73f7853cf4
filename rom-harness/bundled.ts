// The files that ship in the package. Only this and the libretro code use Node.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Emulator } from './emulators/emulator.ts';
import { compileRewindable, RewindableWasmBoy } from './emulators/rewindable-wasmboy.ts';
import { WasmBoy } from './emulators/wasmboy.ts';
import { PACKAGE_ROOT } from './package-root.ts';

export const BUNDLED_ROM: string = join(PACKAGE_ROOT, 'fixtures/rom/tdx-lockstep.gbc');

export function bundledRom(): Uint8Array {
  return new Uint8Array(readFileSync(BUNDLED_ROM));
}

/** Each folder of bundled replays, with what stands before their names. */
const REPLAY_FOLDERS = { 'fixtures/replays': '', 'fixtures/version-1/replays': 'version-1/' };

/** The replays that `tdx verify` runs when it is given none. */
export function bundledReplays(): { name: string; path: string }[] {
  return Object.entries(REPLAY_FOLDERS).flatMap(([folder, prefix]) =>
    readdirSync(join(PACKAGE_ROOT, folder))
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => ({ name: prefix + name, path: join(PACKAGE_ROOT, folder, name) })),
  );
}

/** The build copies the core into `dist/`, since the `wasmboy` package installs only as a root's. */
const CORE = join(PACKAGE_ROOT, 'dist/wasmboy/core.wasm');
let core: WebAssembly.Module | undefined;
let rewindableCore: WebAssembly.Module | undefined;

export function wasmBoyCore(): WebAssembly.Module {
  core ??= new WebAssembly.Module(readFileSync(CORE));
  return core;
}

export function bootWasmBoy(rom: Uint8Array): Emulator {
  return new WasmBoy(wasmBoyCore(), rom);
}

export function bootRewindable(rom: Uint8Array): RewindableWasmBoy {
  rewindableCore ??= compileRewindable(readFileSync(CORE));
  return new RewindableWasmBoy(rewindableCore, rom);
}
