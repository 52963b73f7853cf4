// The test ROM in an emulator, as a side and as a source of trace lines.
//
// On each frame the ROM reads the joypad and steps the rules. It draws the new state in work RAM and
// adds 1 to `frameDrawn`. In the next VBlank it copies that drawing to video memory and writes
// `frameDone`. So an emulator's picture shows frame n at the `frameDone` of frame n + 1.
//
// WasmBoy is stopped on that write, because counting its own frames would drift. In fast mode the
// screen is off, and the ROM neither draws nor waits for VBlank.
//
// A libretro core has no breakpoints, so it runs video frames until `frameDrawn` changes. That is
// enough in Gambatte and mGBA, whose frames end at VBlank. Another core's may end anywhere, and its
// buttons may come late, so there the ROM waits until `frameDrawn` has been copied to `frameSeen`.

import { Button, makeButtons } from '../../src/engine/button.ts';
import { shownLines } from '../../src/engine/dx/counters.ts';
import type { DxView } from '../../src/engine/dx/game.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { type BootEmulator, type Emulator, RomError, whereStopped } from '../emulators/emulator.ts';
import type { Snapshot, Value } from '../gameboy/fields.ts';
import { CARTRIDGE_RAM } from '../gameboy/memory-map.ts';
import { MemoryReader } from '../gameboy/snapshot.ts';
import { type Addresses, fieldsAt, readAddresses, withSetup } from './rom-block.ts';
import type { Side } from './side.ts';

/** Five seconds of the console's time, in video frames. A healthy ROM boots in a few. */
const FRAMES_UNTIL_HUNG = 300;

/** The emulator cannot hold some buttons together. This says nothing against the engine or the ROM. */
export class UndeliverableInput extends InputError {
  override name = 'UndeliverableInput';
  /** The first game frame that could not be played. */
  readonly frame: number;
  /** Button letters, as in a replay. */
  readonly buttons: string;

  constructor(buttons: string, frame: number) {
    super(`the emulator cannot deliver ${buttons}, the input of frame ${frame}`);
    this.frame = frame;
    this.buttons = buttons;
  }
}

export interface RomOptions {
  boot: BootEmulator;
  rom: Uint8Array;
  /**
   * Whether the ROM draws and waits for VBlank, as it does on a console. It always does in an
   * emulator that runs whole video frames, which would let dozens of fast ones pass unseen.
   */
  screen: boolean;
}

/** The test ROM in an emulator as one side of the comparison. */
export class RomSide implements Side {
  snapshot: Snapshot;
  readonly emulator: Emulator;
  readonly #at: Addresses;
  readonly #memory: MemoryReader;
  /** The byte that tells that a frame's state is ready. */
  readonly #signal: number;
  /** Set where the ROM waits after each frame, for this many video frames. */
  readonly #wait: number | undefined;

  constructor(setup: DxSetup, { boot, rom, screen }: RomOptions) {
    this.#at = readAddresses(rom);
    this.#signal = boot.wholeFrames ? this.#at.frameDrawn : this.#at.frameDone;
    this.#wait = boot.settlingFrames;
    const mode = screen || boot.wholeFrames ? 'screen' : 'fast';
    this.emulator = boot(withSetup(rom, setup, this.#wait === undefined ? mode : 'waiting'));
    this.#memory = new MemoryReader(this.emulator.cartridgeRam, fieldsAt(this.#at));
    try {
      this.snapshot = this.#finishFrame('state' in setup.start ? setup.start.state.frame : 0);
    } catch (error) {
      this.emulator.close?.();
      throw error;
    }
  }

  step(buttons: number): void {
    const frame = (this.snapshot.frame + 1) >>> 0;
    this.emulator.setButtons(this.#deliverable(buttons, frame));
    if (this.#wait !== undefined) {
      // The signal stands still meanwhile, so this only lets the time pass.
      this.emulator.runToWrite(this.#signal, this.#wait);
      const drawn = this.#memory.byte(this.#signal);
      this.emulator.cartridgeRam[this.#at.frameSeen - CARTRIDGE_RAM] = drawn;
    }
    this.snapshot = this.#finishFrame(frame);
  }

  get phase(): Value {
    return this.snapshot.phase;
  }

  /** A trace line, whose values may be anything that memory held. */
  view(): Record<keyof DxView, Value | readonly string[]> {
    const { frame, phase, level, piece, x, y, rotation, next, board, score, lines } = this.snapshot;
    const { result, softDrop, shownScore, cappedLines, power, profilePower } = this.snapshot;
    const shown = typeof cappedLines === 'number' ? shownLines(cappedLines) : cappedLines;
    return {
      ...{ frame, phase, level, piece, x, y, rotation, next, board, score, lines },
      ...{ result, softDrop, shownScore, shownLines: shown, power, profilePower },
    };
  }

  close(): void {
    this.emulator.close?.();
  }

  #deliverable(buttons: number, frame: number): number {
    const { emulator } = this;
    if (!emulator.delivers || emulator.delivers(buttons)) return buttons;
    // Up is in no rule and no state, so a game cannot tell Up+Down from Down. Left+Right has no
    // such twin: it shows in `held`.
    if (emulator.delivers(buttons & ~Button.Up)) return buttons & ~Button.Up;
    throw new UndeliverableInput(makeButtons(buttons), frame);
  }

  #finishFrame(frame: number): Snapshot {
    const stop = this.emulator.runToWrite(this.#signal, FRAMES_UNTIL_HUNG);
    if (stop !== 'written') {
      const what = stop === 'crashed' ? 'crashed' : 'hung';
      const where = whereStopped(this.emulator);
      throw new RomError(`the ROM ${what} on frame ${frame}${where}`, frame);
    }
    if (this.#memory.number(this.#at.missedVBlanks, 2) > 0) {
      throw new RomError(`the ROM had missed a VBlank by frame ${frame}`, frame);
    }
    if (this.#memory.number(this.#at.lateWrites, 2) > 0) {
      throw new RomError(`the ROM had written video after VBlank by frame ${frame}`, frame);
    }
    return this.#memory.read();
  }
}
