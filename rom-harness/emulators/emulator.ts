// What every emulator offers, and how a ROM can fail in one.

import { hex } from '../gameboy/memory-map.ts';

export const SCREEN_WIDTH = 160;
export const SCREEN_HEIGHT = 144;

/** Why a run stopped. */
export type StopReason = 'written' | 'timeout' | 'crashed';

/** A state of the whole console, in its emulator's own form. */
export type SaveState = object;

/** A Game Boy Color with a ROM in it, switched on. */
export interface Emulator {
  /** The live 8 KiB from $A000. */
  readonly cartridgeRam: Uint8Array;
  /** The live picture: rows of red, green and blue bytes. */
  readonly picture: Uint8Array;
  /** Not every libretro core shows it. */
  readonly programCounter: number | undefined;
  /** Holds these buttons, given as a `Button` mask, until the next call. */
  setButtons(buttons: number): void;
  /** Runs until the program writes to the address, for at most so many video frames. */
  runToWrite(address: number, videoFrames: number): StopReason;
  save(): SaveState;
  restore(state: SaveState): void;
  /** Whether the program would see exactly these buttons. Without this method, it always does. */
  delivers?(buttons: number): boolean;
  /** Frees what garbage collection cannot. Nothing else may be used afterwards. */
  close?(): void;
}

/** The end of a message about a hang or a crash. */
export function whereStopped({ programCounter }: Emulator): string {
  return programCounter === undefined ? '' : `, at ${hex(programCounter, 4)}`;
}

/** The program ran into an opcode that the CPU does not have. */
export class Crash extends Error {}

/** A Game Boy Color that runs a video frame at a time, for a ROM that has no "frame done" byte. */
export interface SteppedEmulator extends Emulator {
  /** Whether the buttons of the next frame will be read. */
  readonly polling: boolean;
  /** @throws {Crash} */
  runFrame(buttons: number): void;
}

export interface BootEmulator {
  (rom: Uint8Array): Emulator;
  /**
   * Set where the emulator has no breakpoints. `runToWrite` then stops with the video frame in
   * which the byte, which must lie in cartridge RAM, changes.
   */
  readonly wholeFrames?: boolean;
  /**
   * Set where a video frame may end anywhere, or buttons arrive late. The ROM then has to wait
   * after each of its frames, while the next buttons are held for so many video frames.
   */
  readonly settlingFrames?: number;
}

/** The ROM hung, crashed, or fell behind its screen. */
export class RomError extends Error {
  override name = 'RomError';
  /** The game frame that it was working on. */
  readonly frame: number;

  constructor(message: string, frame: number) {
    super(message);
    this.frame = frame;
  }
}
