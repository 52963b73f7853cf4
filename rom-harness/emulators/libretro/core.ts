// A front end for one libretro core, with no more of the API than a Game Boy needs. The numbers
// are those of libretro.h.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Button } from '../../../src/engine/button.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { printable } from '../../../src/text/messages.ts';
import { CARTRIDGE_RAM, CARTRIDGE_RAM_SIZE } from '../../gameboy/memory-map.ts';
import { Environment, NO_FOLDER, pictureOf, type VideoFrame } from './environment.ts';
import { CORE_KINDS, type CoreKind } from './kinds.ts';
import {
  callback,
  cString,
  koffi,
  type NativeLibrary,
  type Pointer,
  silently,
  withTemporaryPath,
} from './native.ts';
import { beat, stalledSamples, startWatchdog, stopProgram, watched } from './watchdog.ts';

const API_VERSION = 1;
const MEMORY_SAVE_RAM = 0;
const DEVICE_JOYPAD = 1;
const JOYPAD_MASK = 256;
/** More than a second's stall leaves to be made up. */
const MOST_IDLE_RUNS = 1000;
/** Some cores choose the console by the extension. */
const ROM_NAME = 'game.gbc';

/** By libretro's button number. The gap is Y. */
const JOYPAD: readonly number[] = [
  ...[Button.B, 0, Button.Select, Button.Start],
  ...[Button.Up, Button.Down, Button.Left, Button.Right, Button.A],
];

function watchedLibrary(path: string): NativeLibrary {
  startWatchdog();
  const library = watched(() => koffi().load(path))();
  return { func: <F>(prototype: string) => watched(library.func<() => unknown>(prototype)) as F };
}

function bind(library: NativeLibrary) {
  const version = library.func<() => number>('uint32_t retro_api_version()')();
  if (version !== API_VERSION) {
    throw new InputError(`has version ${version} of the libretro API, not ${API_VERSION}`);
  }
  return {
    systemInfo: library.func<(info: Uint8Array) => void>('void retro_get_system_info(void *)'),
    avInfo: library.func<(info: Float64Array) => void>('void retro_get_system_av_info(void *)'),
    init: library.func<() => void>('void retro_init()'),
    deinit: library.func<() => void>('void retro_deinit()'),
    loadGame: library.func<(info: Uint8Array) => boolean>('bool retro_load_game(void *)'),
    unloadGame: library.func<() => void>('void retro_unload_game()'),
    plugIn: library.func<(port: number, device: number) => void>(
      'void retro_set_controller_port_device(uint32_t, uint32_t)',
    ),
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
  readonly name: string;
  readonly version: string;
  /** What is known of it beyond the API, if anything. */
  readonly kind: CoreKind | undefined;
  /** Gambatte makes up for a stall by idling, even into its next game. */
  hasStalled = false;
  /** Video frames since it was switched on. */
  frames = 0;
  readonly #api: ReturnType<typeof bind>;
  readonly #environment: Environment;
  readonly #needsFile: boolean;
  /** The path and the ROM, which the core may read in place for as long as the game is loaded. */
  #content: Buffer[] = [];
  /** Of sound, since the present video frame began. */
  #samples = 0;
  #stalledSamples = stalledSamples(0);
  #makesSound = false;
  #joypad = 0;
  #frame: VideoFrame | undefined;
  #repeated = false;

  constructor(path: string) {
    const library = watchedLibrary(path);
    this.#api = bind(library);
    // A retro_system_info: the name, the version, the extensions, need_fullpath and another flag.
    const size = koffi().sizeof('void *');
    const info = Buffer.alloc(4 * size);
    this.#api.systemInfo(info);
    const [name, version] = [0, size].map((at) =>
      koffi().decode<string | null>(koffi().address(info) + BigInt(at), 'const char *'),
    );
    this.name = printable(name || 'a nameless core');
    this.version = printable(version ?? '');
    this.#needsFile = info[3 * size] !== 0;
    this.kind = CORE_KINDS.find((candidate) => candidate.name === name);
    this.#environment = new Environment(this.kind);
    silently(() => {
      for (const [name, pointer] of Object.entries(this.#callbacks())) {
        library.func<(callback: Pointer) => void>(`void retro_set_${name}(void *)`)(pointer);
      }
    });
  }

  #callbacks(): Record<string, Pointer> {
    return {
      environment: callback(
        'bool',
        ['uint32_t', 'void *'],
        (request: number, data: Pointer | null) => this.#environment.answer(request, data),
      ),
      video_refresh: callback(
        'void',
        ['void *', 'uint32_t', 'uint32_t', 'size_t'],
        (pixels: Pointer | null, width: number, height: number, pitch: number) => {
          // No frame means the last one again.
          this.#repeated = pixels === null;
          if (pixels !== null) this.#frame = { pixels, width, height, pitch };
        },
      ),
      audio_sample: callback('void', ['int16_t', 'int16_t'], () => void this.#hear(1)),
      audio_sample_batch: callback('size_t', ['void *', 'size_t'], (_: Pointer, count: number) =>
        this.#hear(count),
      ),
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
  }

  #hear(samples: number): number {
    this.#samples += samples;
    this.#makesSound = true;
    if (this.#samples > this.#stalledSamples) stopProgram(this.#environment.memoryMap);
    // Up to there, sound is progress: on a busy machine a stall takes seconds to show.
    else if (samples > 0) beat();
    return samples;
  }

  /** Switches on, and tells whether the core took the ROM. */
  load(rom: Uint8Array): boolean {
    if (!this.#needsFile) return this.#load(join(NO_FOLDER, ROM_NAME), rom);
    return withTemporaryPath(ROM_NAME, (path) => {
      writeFileSync(path, rom);
      return this.#load(path, rom);
    });
  }

  #load(path: string, rom: Uint8Array): boolean {
    const { address, encode, sizeof } = koffi();
    this.#content = [cString(path), Buffer.alloc(rom.length, rom)];
    this.#environment.optionsAreNews = true;
    this.#joypad = 0;
    this.#frame = undefined;
    this.frames = 0;
    // A retro_game_info: path, data, size and meta.
    const size = sizeof('void *');
    const info = Buffer.alloc(4 * size);
    for (const [field, value] of [...this.#content.map(address), rom.length].entries()) {
      encode(address(info) + BigInt(field * size), 'size_t', value);
    }
    return silently(() => {
      this.#api.init();
      // No deinit after a refusal: mGBA would free the last game's memory twice.
      if (!this.#api.loadGame(info)) return false;
      this.#api.plugIn(0, DEVICE_JOYPAD);
      // A retro_system_av_info: 24 bytes of geometry, the frame rate and the sample rate.
      const avInfo = new Float64Array(5);
      this.#api.avInfo(avInfo);
      this.#stalledSamples = stalledSamples(avInfo[4]);
      return true;
    });
  }

  unload(): void {
    this.#environment.memoryMap.clear();
    silently(() => {
      this.#api.unloadGame();
      this.#api.deinit();
    });
    this.#content = [];
  }

  setButtons(buttons: number): void {
    this.#joypad = JOYPAD.reduce(
      (bits, button, id) => (buttons & button ? bits | (1 << id) : bits),
      0,
    );
  }

  /** Runs one video frame. If that has no end, it has stalled, and the program is destroyed. */
  runFrame(): void {
    this.#samples = 0;
    this.frames++;
    // To keep time with its sound, Gambatte now and then repeats a picture and runs nothing.
    for (let runs = 0; runs < MOST_IDLE_RUNS; runs++) {
      if (this.kind) this.#api.run();
      else silently(this.#api.run);
      if (this.#samples > 0 || !this.#repeated || !this.#makesSound) break;
    }
    this.hasStalled ||= this.#samples > this.#stalledSamples;
  }

  /** The core's own memory, not a copy: reading it after `unload` can bring the process down. */
  cartridgeRam(): Uint8Array {
    const pointer = this.#api.memory(MEMORY_SAVE_RAM);
    const size = pointer === null ? 0 : this.#api.memorySize(MEMORY_SAVE_RAM);
    const ram = size > 0 ? new Uint8Array(koffi().view(pointer as Pointer, size)) : undefined;
    const shown = ram ?? this.#environment.memoryMap.get(CARTRIDGE_RAM) ?? new Uint8Array();
    return shown.subarray(0, CARTRIDGE_RAM_SIZE);
  }

  /** Gives nothing if the core will not. */
  saveState(): Buffer | undefined {
    return silently(() => {
      const state = Buffer.alloc(this.#api.stateSize());
      if (state.length === 0 || !this.#api.saveState(state, state.length)) return undefined;
      return state.fill(0, this.kind?.saveCopyAt ?? state.length);
    });
  }

  loadState(state: Buffer): void {
    if (!silently(() => this.#api.loadState(state, state.length))) {
      throw new InputError(`${this.name} does not take its own save state back`);
    }
  }

  picture(): Uint8Array {
    return pictureOf(this.#frame, this.#environment.pixelFormat);
  }
}

/** Linux would map such a library all the same, and end the process at its first missing page. */
function isCutOff(file: Buffer): boolean {
  const isElf64 = file.length >= 0x40 && file.toString('latin1', 0, 6) === '\x7fELF\x02\x01';
  // The table of sections comes last.
  return isElf64 && file.readBigUInt64LE(0x28) > file.length;
}

export function loadCore(path: string): Core {
  try {
    if (isCutOff(readFileSync(path))) throw new InputError('is cut off; fetch the core again');
    return new Core(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = printable((error as Error).message.replace(`${path}: `, ''));
    throw new InputError(`cannot be used as a libretro core (${reason})`);
  }
}

/** A copy of the file gets global variables of its own, and so is a second machine. */
export function loadCopy(path: string): Core {
  return withTemporaryPath(basename(path), (copy) => {
    copyFileSync(path, copy);
    return loadCore(copy);
  });
}
