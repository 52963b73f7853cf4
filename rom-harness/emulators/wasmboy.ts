// WasmBoy's bare core. Its library is an asynchronous singleton with workers, at half the speed.

import { Button } from '../../src/engine/button.ts';
import { CARTRIDGE_RAM_SIZE } from '../gameboy/memory-map.ts';
import { type Emulator, SCREEN_HEIGHT, SCREEN_WIDTH, type StopReason } from './emulator.ts';

/** The exports that we use of `core.untouched.wasm`, which comes with no types. */
interface WasmBoyCore {
  memory: WebAssembly.Memory;
  CARTRIDGE_ROM_LOCATION: WebAssembly.Global;
  config(...flags: number[]): void;
  setJoypadState(...upRightDownLeftABSelectStart: number[]): void;
  setWriteGbMemoryBreakpoint(address: number): void;
  executeFrame(): number;
  clearAudioBuffer(): void;
  getProgramCounter(): number;
  executeFrameAndCheckAudio(samples: number): number;
  /** Without this, a function with optional parameters ignores its arguments. */
  __setArgumentsLength(count: number): void;
  getLY(): number;
  getWasmBoyOffsetFromGameBoyOffset(address: number): number;
  saveState(): void;
  loadState(): void;
}

export const WASMBOY_VERSION = '0.7.1';

/** In the order of `config`'s arguments. Only sound, which nothing here hears, is less exact. */
const FLAGS = {
  bootRom: 0,
  gameBoyColor: 1,
  audioBatch: 1,
  graphicsBatch: 0,
  timersBatch: 0,
  disableScanline: 0,
  audioAccumulate: 0,
  tileRendering: 0,
  tileCaching: 0,
  audioDebug: 0,
};

export type Flags = Partial<typeof FLAGS>;

/** How a run of the core ended. Below 0, the program has crashed. */
export const Status = { FrameOfCycles: 0, Breakpoint: 2 } as const;

/** The build exports each of the core's globals under this and its number. */
export const VARIABLE_PREFIX = 'global ';

/** WasmBoy's own save states lose LY and DIV, so this has all of its variables, and some memory. */
export interface WasmBoyState {
  readonly values: readonly number[];
  readonly memory: readonly [area: Uint8Array, copy: Uint8Array][];
}

export class WasmBoy implements Emulator {
  readonly cartridgeRam: Uint8Array;
  readonly picture: Uint8Array;
  /** Video, work and high RAM, with the registers. */
  readonly consoleMemory: Uint8Array;
  protected readonly core: WasmBoyCore;
  readonly #variables: WebAssembly.Global[];

  /** Without a ROM it stays switched off. */
  constructor(coreModule: WebAssembly.Module, rom?: Uint8Array, flags?: Flags) {
    const abort = (): never => {
      throw new WebAssembly.RuntimeError('WasmBoy aborted');
    };
    const { exports } = new WebAssembly.Instance(coreModule, { env: { abort } });
    this.core = exports as unknown as WasmBoyCore;
    this.cartridgeRam = this.area('CARTRIDGE_RAM').subarray(0, CARTRIDGE_RAM_SIZE);
    this.picture = this.area('FRAME').subarray(0, SCREEN_WIDTH * SCREEN_HEIGHT * 3);
    this.consoleMemory = this.area('GAMEBOY_INTERNAL_MEMORY');
    this.#variables = Object.keys(exports)
      .filter((name) => name.startsWith(VARIABLE_PREFIX))
      .map((name) => exports[name] as WebAssembly.Global);
    if (rom) this.switchOn(rom, flags);
  }

  /** A live part of the core's memory, by the name under which it exports its place and size. */
  protected area(name: string): Uint8Array {
    const exports = this.core as unknown as Record<string, WebAssembly.Global>;
    const [at, size] = [exports[`${name}_LOCATION`].value, exports[`${name}_SIZE`].value];
    return new Uint8Array(this.core.memory.buffer, at, size);
  }

  protected switchOn(rom: Uint8Array, flags?: Flags): void {
    // `config` reads the cartridge's header, so the ROM goes in first.
    new Uint8Array(this.core.memory.buffer).set(rom, this.core.CARTRIDGE_ROM_LOCATION.value);
    this.core.config(...Object.values({ ...FLAGS, ...flags }));
  }

  get programCounter(): number {
    return this.core.getProgramCounter();
  }

  setButtons(buttons: number): void {
    this.core.setJoypadState(
      buttons & Button.Up,
      buttons & Button.Right,
      buttons & Button.Down,
      buttons & Button.Left,
      buttons & Button.A,
      buttons & Button.B,
      buttons & Button.Select,
      buttons & Button.Start,
    );
  }

  /** @param areas By default, all of the console but its picture and sound. */
  save(
    areas = [this.consoleMemory, this.area('GBC_PALETTE'), this.area('CARTRIDGE_RAM')],
  ): WasmBoyState {
    const values = this.#variables.map(({ value }) => value);
    return { values, memory: areas.map((area) => [area, area.slice()]) };
  }

  restore({ values, memory }: WasmBoyState): void {
    for (const [index, variable] of this.#variables.entries()) {
      // Constants are among them, and refuse even the value that they have.
      if (variable.value !== values[index]) variable.value = values[index];
    }
    for (const [area, copy] of memory) area.set(copy);
  }

  // `executeFrame` alone drifts against the picture by four cycles a frame, and so skips a game
  // frame about once in 17,500 calls. A write breakpoint is exact.
  runToWrite(address: number, videoFrames: number): StopReason {
    const core = this.core;
    core.setWriteGbMemoryBreakpoint(address);
    try {
      for (let frame = 0; frame < videoFrames; frame++) {
        // Unheard sound would run over the end of its buffer, into cartridge RAM.
        core.clearAudioBuffer();
        const status = core.executeFrame();
        if (status === Status.Breakpoint) return 'written';
        if (status < 0) return 'crashed';
      }
      return 'timeout';
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return 'crashed';
      throw error;
    }
  }
}

/** A new instance has 9 MiB of memory, and a few of those set off a full garbage collection. */
export class ReusableWasmBoy extends WasmBoy {
  readonly #romStart = this.core.CARTRIDGE_ROM_LOCATION.value;
  /** All that a program can change lies before the ROM. */
  readonly #fresh = this.save([new Uint8Array(this.core.memory.buffer, 0, this.#romStart)]);
  #romBytes = 0;

  /** Makes it what a new one with this ROM would be, to the byte. */
  restart(rom: Uint8Array): this {
    this.restore(this.#fresh);
    new Uint8Array(this.core.memory.buffer, this.#romStart, this.#romBytes).fill(0);
    this.#romBytes = rom.length;
    this.switchOn(rom);
    return this;
  }
}
