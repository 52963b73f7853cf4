// Exact snapshots. WasmBoy's own save states lose LY and DIV, so these copy its memory and all of
// its variables, which the build has the core export.

import type { RewindableEmulator } from './emulator.ts';
import { SteppedWasmBoy, type Stepping } from './stepped-wasmboy.ts';
import { restoreVariables, variablesOf } from './wasmboy.ts';

/** All of the console but its picture and sound. */
interface WasmBoyMoment {
  readonly globals: readonly number[];
  readonly memory: readonly Uint8Array[];
  readonly stepping: Readonly<Stepping>;
}

export class RewindableWasmBoy extends SteppedWasmBoy implements RewindableEmulator {
  readonly #variables = variablesOf(this.core);
  readonly #memory: Uint8Array[];

  constructor(coreModule: WebAssembly.Module, rom: Uint8Array) {
    // These two draw faster and less exactly, and change nothing that a program can see.
    super(coreModule, rom, { tileRendering: 1, tileCaching: 1 });
    const exports = this.core as unknown as Record<string, WebAssembly.Global>;
    this.#memory = ['GAMEBOY_INTERNAL_MEMORY', 'GBC_PALETTE', 'CARTRIDGE_RAM'].map(
      (area) =>
        new Uint8Array(
          this.core.memory.buffer,
          exports[`${area}_LOCATION`].value,
          exports[`${area}_SIZE`].value,
        ),
    );
  }

  save(): WasmBoyMoment {
    return {
      globals: this.#variables.map(({ value }) => value),
      memory: this.#memory.map((area) => area.slice()),
      stepping: { ...this.stepping },
    };
  }

  restore({ globals, memory, stepping }: WasmBoyMoment): void {
    restoreVariables(this.#variables, globals);
    for (const [index, area] of this.#memory.entries()) area.set(memory[index]);
    this.stepping = { ...stepping };
  }
}
