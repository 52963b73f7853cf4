// A front end for one libretro core, with no more of the API than a Game Boy needs. The numbers
// are those of libretro.h.

import { Button } from '../../../src/engine/button.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { printable } from '../../../src/text/messages.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../emulator.ts';
import { CORE_KINDS, type CoreKind } from './kinds.ts';
import { koffi, type Library, type Pointer, silently } from './native.ts';
import { programMemory, STALLED_SAMPLES, stopProgram } from './rescue.ts';

const Environment = {
  GetCanDupe: 3,
  SetPixelFormat: 10,
  GetVariable: 15,
  GetVariableUpdate: 17,
  GetLogInterface: 27,
  SetMemoryMaps: 36 | 0x10000,
  GetInputBitmasks: 51 | 0x10000,
} as const;

const MEMORY_SAVE_RAM = 0;
const DEVICE_JOYPAD = 1;
const JOYPAD_MASK = 256;
/** More than a second's stall leaves to be made up. */
const MOST_IDLE_RUNS = 1000;

/** By libretro's button number. The gap is Y. */
const JOYPAD: readonly number[] = [
  ...[Button.B, 0, Button.Select, Button.Start],
  ...[Button.Up, Button.Down, Button.Left, Button.Right, Button.A],
];

/** By libretro's number: a pixel's size, and the lowest bit and the width of red, green and blue. */
const PIXEL_FORMATS = [
  { bytes: 2, shifts: [10, 5, 0], widths: [5, 5, 5] },
  { bytes: 4, shifts: [16, 8, 0], widths: [8, 8, 8] },
  { bytes: 2, shifts: [11, 5, 0], widths: [5, 6, 5] },
];

function bind(library: Library) {
  return {
    systemInfo: library.func<(info: Uint8Array) => void>('void retro_get_system_info(void *)'),
    init: library.func<() => void>('void retro_init()'),
    deinit: library.func<() => void>('void retro_deinit()'),
    loadGame: library.func<(info: Uint8Array) => boolean>('bool retro_load_game(void *)'),
    unloadGame: library.func<() => void>('void retro_unload_game()'),
    run: library.func<() => void>('void retro_run()'),
    memory: library.func<(id: number) => Pointer | null>('void *retro_get_memory_data(uint32_t)'),
    memorySize: library.func<(id: number) => number>('size_t retro_get_memory_size(uint32_t)'),
    stateSize: library.func<() => number>('size_t retro_serialize_size()'),
    saveState: library.func<(to: Uint8Array, size: number) => boolean>(
      'bool retro_serialize(void *, size_t)',
    ),
    loadState: library.func<(from: Uint8Array, size: number) => boolean>(
      'bool retro_unserialize(void *, size_t)',
    ),
  };
}

/** A core keeps its machine in global variables, so one loaded library plays one game at a time. */
export class Core {
  readonly kind: CoreKind;
  readonly version: string;
  /** Gambatte makes up for a stall by idling, even into its next game. */
  hasStalled = false;
  readonly #api: ReturnType<typeof bind>;
  /** C strings, which the core may keep pointers to. */
  readonly #options = new Map<string, Buffer>();
  /** The core may read the ROM in place for as long as the game is loaded. */
  #rom: Buffer | undefined;
  /** mGBA 0.10 heeds some options only when told that they have changed. */
  #optionsAreNews = false;
  #programMemory: Buffer[] = [];
  /** Of sound, since the present video frame began. */
  #samples = 0;
  #joypad = 0;
  #pixelFormat = PIXEL_FORMATS[0];
  #frame: Pointer | null = null;
  #pitch = 0;
  #repeated = false;

  constructor(path: string) {
    const library = koffi().load(path);
    this.#api = bind(library);
    const [name, version] = this.#nameAndVersion();
    const kind = CORE_KINDS.find((candidate) => candidate.name === name);
    // Another core may end its frames elsewhere, and so take the buttons a frame late.
    if (!kind) throw new InputError(`is the core ${printable(name)}; only Gambatte and mGBA serve`);
    this.kind = kind;
    this.version = printable(version);
    for (const [key, value] of Object.entries(kind.options)) this.#options.set(key, cString(value));

    const log = callback('void', ['int', 'void *'], () => {});
    const callbacks = {
      environment: callback('bool', ['uint32_t', 'void *'], (command: number, data: Pointer) =>
        this.#answer(command, data, log),
      ),
      video_refresh: callback(
        'void',
        ['void *', 'uint32_t', 'uint32_t', 'size_t'],
        (frame: Pointer | null, _width: number, _height: number, pitch: number) => {
          // No frame means the last one again.
          this.#repeated = frame === null;
          if (frame === null) return;
          this.#frame = frame;
          this.#pitch = pitch;
        },
      ),
      audio_sample: callback('void', ['int16_t', 'int16_t'], () => {}),
      audio_sample_batch: callback('size_t', ['void *', 'size_t'], (_: Pointer, count: number) => {
        this.#samples += count;
        if (this.#samples > STALLED_SAMPLES) stopProgram(this.#programMemory);
        return count;
      }),
      input_poll: callback('void', [], () => {}),
      input_state: callback(
        'int16_t',
        ['uint32_t', 'uint32_t', 'uint32_t', 'uint32_t'],
        (port: number, device: number, _index: number, id: number) => {
          if (port !== 0 || device !== DEVICE_JOYPAD) return 0;
          return id === JOYPAD_MASK ? this.#joypad : (this.#joypad >> id) & 1;
        },
      ),
    };
    for (const [name, pointer] of Object.entries(callbacks)) {
      library.func<(callback: Pointer) => void>(`void retro_set_${name}(void *)`)(pointer);
    }
  }

  #nameAndVersion(): string[] {
    // A retro_system_info: the name, the version, another string and two flags.
    const size = koffi().sizeof('void *');
    const info = Buffer.alloc(4 * size);
    this.#api.systemInfo(info);
    return [0, size].map((at) =>
      koffi().decode<string>(koffi().address(info) + BigInt(at), 'const char *'),
    );
  }

  /** Switches on, and tells whether the core took the ROM. */
  load(rom: Uint8Array): boolean {
    this.#rom = Buffer.alloc(rom.length, rom);
    this.#optionsAreNews = true;
    this.#joypad = 0;
    this.#frame = null;
    // A retro_game_info: path, data, size and meta. With no path, no file is read or written.
    const size = koffi().sizeof('void *');
    const info = Buffer.alloc(4 * size);
    koffi().encode(koffi().address(info) + BigInt(size), 'void *', koffi().address(this.#rom));
    koffi().encode(koffi().address(info) + BigInt(2 * size), 'size_t', rom.length);
    return silently(() => {
      this.#api.init();
      // No deinit after a refusal: mGBA would free the last game's memory twice.
      return this.#api.loadGame(info);
    });
  }

  unload(): void {
    silently(() => {
      this.#api.unloadGame();
      this.#api.deinit();
    });
    this.#rom = undefined;
    this.#programMemory = [];
  }

  setButtons(buttons: number): void {
    this.#joypad = JOYPAD.reduce(
      (bits, button, id) => (buttons & button ? bits | (1 << id) : bits),
      0,
    );
  }

  /** Runs to the start of the next VBlank. If none comes, it has stalled, and the program is destroyed. */
  runFrame(): void {
    this.#samples = 0;
    // To keep time with its sound, Gambatte now and then repeats a picture and runs nothing.
    for (let runs = 0; runs < MOST_IDLE_RUNS; runs++) {
      this.#api.run();
      if (this.#samples > 0 || !this.#repeated) break;
    }
    this.hasStalled ||= this.#samples > STALLED_SAMPLES;
  }

  /** The core's own memory, not a copy: reading it after `unload` can bring the process down. */
  saveRam(): Uint8Array {
    const pointer = this.#api.memory(MEMORY_SAVE_RAM);
    if (pointer === null) return new Uint8Array();
    return new Uint8Array(koffi().view(pointer, this.#api.memorySize(MEMORY_SAVE_RAM)));
  }

  saveState(): Buffer {
    return silently(() => {
      const state = Buffer.alloc(this.#api.stateSize());
      this.#api.saveState(state, state.length);
      return state.fill(0, this.kind.saveCopyAt ?? state.length);
    });
  }

  loadState(state: Buffer): void {
    if (!silently(() => this.#api.loadState(state, state.length))) {
      throw new InputError(`${this.kind.name} does not take its own save state back`);
    }
  }

  /** The last picture, as rows of red, green and blue bytes. Black before the first. */
  picture(): Uint8Array {
    const picture = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 3);
    if (this.#frame === null) return picture;
    const { bytes, shifts, widths } = this.#pixelFormat;
    const frame = Buffer.from(koffi().view(this.#frame, this.#pitch * SCREEN_HEIGHT));
    for (let y = 0, to = 0; y < SCREEN_HEIGHT; y++) {
      for (let x = 0; x < SCREEN_WIDTH; x++) {
        const pixel = frame.readUIntLE(y * this.#pitch + x * bytes, bytes);
        for (let channel = 0; channel < 3; channel++) {
          const most = (1 << widths[channel]) - 1;
          picture[to++] = (((pixel >> shifts[channel]) & most) * 255) / most;
        }
      }
    }
    return picture;
  }

  /** Tells whether the request was understood. */
  #answer(command: number, data: Pointer, log: Pointer): boolean {
    switch (command) {
      case Environment.GetCanDupe:
        koffi().encode(data, 'bool', true);
        return true;
      case Environment.SetPixelFormat:
        this.#pixelFormat = PIXEL_FORMATS[koffi().decode<number>(data, 'int')];
        return true;
      case Environment.GetVariable: {
        // A retro_variable: the key, then the value.
        const value = this.#options.get(koffi().decode<string>(data, 'const char *'));
        const slot = data + BigInt(koffi().sizeof('void *'));
        koffi().encode(slot, 'void *', value ? koffi().address(value) : null);
        return value !== undefined;
      }
      case Environment.GetVariableUpdate:
        koffi().encode(data, 'bool', this.#optionsAreNews);
        this.#optionsAreNews = false;
        return true;
      case Environment.GetLogInterface:
        koffi().encode(data, 'void *', log);
        return this.kind.printsWithoutLog;
      case Environment.SetMemoryMaps:
        this.#programMemory = programMemory(data);
        return true;
      default:
        return command === Environment.GetInputBitmasks;
    }
  }
}

function cString(text: string): Buffer {
  return Buffer.from(`${text}\0`);
}

function callback(
  result: string,
  parameters: string[],
  body: (...parameters: never[]) => unknown,
): Pointer {
  return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)));
}
