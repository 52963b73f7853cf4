// The core that ships: WasmBoy's, with its variables exported for exact snapshots and restarts.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { VARIABLE_PREFIX } from '../rom-harness/emulators/wasmboy.ts';

const MODULE_HEADER_BYTES = 8;
const Section = { Global: 6, Export: 7 } as const;
const GLOBAL_KIND = 3;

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
  const name = new TextEncoder().encode(`${VARIABLE_PREFIX}${index}`);
  return [name.length, ...name, GLOBAL_KIND, ...leb128(index)];
}

/** WasmBoy's core, which imports no global, with every one of its own exported. */
function withGlobalsExported(core: Uint8Array): Uint8Array {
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
      return Uint8Array.from([...head, ...section, ...core.subarray(end)]);
    }
    at = end;
  }
  throw new Error("WasmBoy's core exports nothing");
}

/**
 * The wasmboy package depends on a Git fork that only a root project can override. So it stays a
 * development dependency, and its core ships inside this package.
 */
export function buildWasmBoyCore(): void {
  const require = createRequire(import.meta.url);
  cpSync(require.resolve('wasmboy/LICENSE'), 'dist/wasmboy/LICENSE');
  const core = readFileSync(require.resolve('wasmboy/dist/core/core.untouched.wasm'));
  writeFileSync('dist/wasmboy/core.wasm', withGlobalsExported(core));
}
