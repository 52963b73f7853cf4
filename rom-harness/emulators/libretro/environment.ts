// A core's requests to its front end. The numbers and structures are those of libretro.h.

import { devNull } from 'node:os';
import type { CoreKind } from './kinds.ts';
import { callback, cString, koffi, type Pointer } from './native.ts';
import { PIXEL_FORMATS } from './picture.ts';

const Request = {
  GetCanDupe: 3,
  GetSystemDirectory: 9,
  SetPixelFormat: 10,
  GetVariable: 15,
  SetVariables: 16,
  GetVariableUpdate: 17,
  GetLogInterface: 27,
  GetSaveDirectory: 31,
  SetMemoryMaps: 36 | 0x10000,
  GetInputBitmasks: 51 | 0x10000,
} as const;

/** Nothing can be read or written under it. Given no folder, SameBoy would use the current one. */
export const NO_FOLDER: string = devNull;

export class Environment {
  pixelFormat: number = 0;
  /** The core's own memory, by the Game Boy's address of each area's start. */
  memoryMap: Map<number, Buffer> = new Map();
  /** mGBA 0.10 heeds some options only when told that they have changed. */
  optionsAreNews = false;
  /** C strings, which the core may keep pointers to. */
  readonly #options = new Map<string, Buffer>();
  readonly #folder = cString(NO_FOLDER);
  readonly #log: Pointer | undefined;

  constructor(kind: CoreKind | undefined) {
    for (const [key, value] of Object.entries(kind?.options ?? {})) {
      this.#options.set(key, cString(value));
    }
    if (!kind?.floodsLog) this.#log = callback('void', ['int', 'void *'], () => {});
  }

  /** Tells whether the request was granted. */
  answer(request: number, data: Pointer | null): boolean {
    if (data === null) return request === Request.GetInputBitmasks;
    const { address, decode, encode, sizeof } = koffi();
    switch (request) {
      case Request.GetCanDupe:
        encode(data, 'bool', true);
        return true;
      case Request.GetSystemDirectory:
      case Request.GetSaveDirectory:
        encode(data, 'void *', address(this.#folder));
        return true;
      case Request.SetPixelFormat: {
        const format = decode<number>(data, 'int');
        if (format in PIXEL_FORMATS) this.pixelFormat = format;
        return format in PIXEL_FORMATS;
      }
      case Request.SetVariables:
        this.#takeDefaults(data);
        return true;
      case Request.GetVariable: {
        // A retro_variable: the key, then the value.
        const value = this.#options.get(decode<string>(data, 'const char *'));
        encode(data + BigInt(sizeof('void *')), 'void *', value ? address(value) : null);
        return value !== undefined;
      }
      case Request.GetVariableUpdate:
        encode(data, 'bool', this.optionsAreNews);
        this.optionsAreNews = false;
        return true;
      case Request.GetLogInterface:
        if (this.#log) encode(data, 'void *', this.#log);
        return this.#log !== undefined;
      case Request.SetMemoryMaps:
        this.memoryMap = readMemoryMap(data);
        return true;
      default:
        return request === Request.GetInputBitmasks;
    }
  }

  /**
   * Takes retro_variables whose values read "Label; default|other". A core with a newer form of
   * options falls back on this one, as its question about their version goes unanswered.
   */
  #takeDefaults(variables: Pointer): void {
    const size = BigInt(koffi().sizeof('void *'));
    for (let at = variables; ; at += 2n * size) {
      const key = koffi().decode<string | null>(at, 'const char *');
      if (key === null) return;
      const value = koffi()
        .decode<string | null>(at + size, 'const char *')
        ?.match(/; ([^|]*)/);
      if (value && !this.#options.has(key)) this.#options.set(key, cString(value[1]));
    }
  }
}

/** Takes a retro_memory_map, which lasts only for the call that it comes in. */
function readMemoryMap(map: Pointer): Map<number, Buffer> {
  const { decode, sizeof, view } = koffi();
  const size = sizeof('void *');
  const descriptors = decode<Pointer>(map, 'void *');
  const count = decode<number>(map + BigInt(size), 'uint32_t');

  const areas = new Map<number, Buffer>();
  for (let index = 0; index < count; index++) {
    // 64 bits of flags, then: pointer, offset, start, select, disconnect, length and name.
    const descriptor = descriptors + BigInt(index * Math.ceil((8 + 7 * size) / 8) * 8);
    const [pointer, offset, start, , , length] = Array.from({ length: 6 }, (_, field) =>
      BigInt(decode<number | bigint>(descriptor + BigInt(8 + field * size), 'size_t')),
    );
    // The first descriptor to claim an address is the one that applies.
    if (pointer === 0n || length === 0n || areas.has(Number(start))) continue;
    areas.set(Number(start), Buffer.from(view(pointer + offset, Number(length))));
  }
  return areas;
}
