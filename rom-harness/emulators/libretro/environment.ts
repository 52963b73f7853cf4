// A core's requests to its front end. The numbers and structures are those of libretro.h.

import { devNull } from 'node:os';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../emulator.ts';
import type { CoreKind } from './kinds.ts';
import { callback, cString, koffi, type Pointer } from './native.ts';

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

/** By libretro's number: a pixel's size, and the lowest bit and the width of red, green and blue. */
export const PIXEL_FORMATS: readonly { bytes: number; shifts: number[]; widths: number[] }[] = [
  { bytes: 2, shifts: [10, 5, 0], widths: [5, 5, 5] },
  { bytes: 4, shifts: [16, 8, 0], widths: [8, 8, 8] },
  { bytes: 2, shifts: [11, 5, 0], widths: [5, 6, 5] },
];

export interface VideoFrame {
  pixels: Pointer;
  width: number;
  height: number;
  /** Bytes from one row to the next. */
  pitch: number;
}

/** The screen, from the middle of any border, as rows of red, green and blue bytes. Or black. */
export function pictureOf(frame: VideoFrame | undefined, pixelFormat: number): Uint8Array {
  const picture = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 3);
  if (!frame || frame.width < SCREEN_WIDTH || frame.height < SCREEN_HEIGHT) return picture;
  const { bytes, shifts, widths } = PIXEL_FORMATS[pixelFormat];
  const pixels = Buffer.from(koffi().view(frame.pixels, frame.pitch * frame.height));
  const left = (frame.width - SCREEN_WIDTH) >> 1;
  const top = (frame.height - SCREEN_HEIGHT) >> 1;
  for (let y = 0, to = 0; y < SCREEN_HEIGHT; y++) {
    for (let x = 0; x < SCREEN_WIDTH; x++) {
      const pixel = pixels.readUIntLE((top + y) * frame.pitch + (left + x) * bytes, bytes);
      for (let channel = 0; channel < 3; channel++) {
        const most = (1 << widths[channel]) - 1;
        picture[to++] = (((pixel >> shifts[channel]) & most) * 255) / most;
      }
    }
  }
  return picture;
}
