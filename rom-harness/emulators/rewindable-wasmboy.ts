// Exact snapshots. WasmBoy's own save states lose LY and DIV, so these copy its memory and all of
// its variables, which a patched module exports.

import type { RewindableEmulator } from './emulator.ts';
import { SteppedWasmBoy, type Stepping } from './stepped-wasmboy.ts';

const MODULE_HEADER_BYTES = 8;
const Section = { Global: 6, Export: 7 } as const;
const GLOBAL_KIND = 3;
const EXPORT_PREFIX = 'global ';

function readLeb128(bytes: Uint8Array, from: number): [value: number, end: number] {
  let value = 0;
  for (let at = from; ; at++) {
    value += (bytes[at] & 0x7f) * 128 ** (at - from);
    if (!(bytes[at] & 0x80)) return [value, at + 1];
  }
}

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

function exportOfGlobal(index: number): number[] {
  const name = new TextEncoder().encode(`${EXPORT_PREFIX}${index}`);
  return [name.length, ...name, GLOBAL_KIND, ...leb128(index)];
}

/** WasmBoy's core, which imports no global, compiled with every one of its own exported. */
export function compileRewindable(core: Uint8Array): WebAssembly.Module {
  let globals = 0;
  for (let at = MODULE_HEADER_BYTES; at < core.length; ) {
    const [size, body] = readLeb128(core, at + 1);
    const [count, items] = readLeb128(core, body);
    const end = body + size;
    if (core[at] === Section.Global) globals = count;
    if (core[at] === Section.Export) {
      const added = Array.from({ length: globals }, (_, index) => exportOfGlobal(index)).flat();
      const section = [...leb128(count + globals), ...core.subarray(items, end), ...added];
      const head = [...core.subarray(0, at + 1), ...leb128(section.length)];
      return new WebAssembly.Module(Uint8Array.from([...head, ...section, ...core.subarray(end)]));
    }
    at = end;
  }
  throw new Error("WasmBoy's core exports nothing");
}

/** All of the console but its picture and sound. */
interface WasmBoyMoment {
  readonly globals: readonly number[];
  readonly memory: readonly Uint8Array[];
  readonly stepping: Readonly<Stepping>;
}

export class RewindableWasmBoy extends SteppedWasmBoy implements RewindableEmulator {
  readonly #globals: WebAssembly.Global[];
  readonly #memory: Uint8Array[];

  /** @param coreModule From `compileRewindable`. */
  constructor(coreModule: WebAssembly.Module, rom: Uint8Array) {
    // These two draw faster and less exactly, and change nothing that a program can see.
    super(coreModule, rom, { tileRendering: 1, tileCaching: 1 });
    const exports = this.core as unknown as Record<string, WebAssembly.Global>;
    this.#globals = Object.keys(exports)
      .filter((name) => name.startsWith(EXPORT_PREFIX))
      .map((name) => exports[name]);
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
      globals: this.#globals.map(({ value }) => value),
      memory: this.#memory.map((area) => area.slice()),
      stepping: { ...this.stepping },
    };
  }

  restore({ globals, memory, stepping }: WasmBoyMoment): void {
    this.#globals.forEach((global, index) => {
      // Constants are among them, and refuse even the value that they have.
      if (global.value !== globals[index]) global.value = globals[index];
    });
    for (const [index, area] of this.#memory.entries()) area.set(memory[index]);
    this.stepping = { ...stepping };
  }
}
