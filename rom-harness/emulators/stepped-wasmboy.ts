// WasmBoy a video frame at a time, for a ROM that has no "frame done" byte.

import { isSmallMbc1 } from '../gameboy/header.ts';
import { Crash, type SteppedEmulator } from './emulator.ts';
import { type Flags, Status, WasmBoy, type WasmBoyState } from './wasmboy.ts';

/** In WasmBoy's save state: the flag `isMBC2`, in the fifth slot of 50 bytes. */
const IS_MBC2 = 4 * 50 + 8;

const JOYPAD = 0xff00;
const LCD_CONTROL = 0xff40;
const LCD_ON = 0x80;
const FIRST_VBLANK_LINE = 144;

/** A line lasts 4.8 samples of sound. Fewer, so that a run ends before the line that it aims at. */
const SAMPLES_A_LINE = 4;
/**
 * WasmBoy whitens its picture whenever the screen goes off, and so all but stands still on a program
 * that keeps switching it off and on. After so many such frames, the program is taken to be stuck.
 */
const MOST_BLINKS = 30;
const WHITE = 255;

/** Where the stepping stands. It is saved beside the core's own state. */
interface Stepping {
  /** Whether the last frame ended with the program about to read the joypad. */
  polling: boolean;
  /** A poll that came in the same run of the core as a VBlank, and so after it. */
  pollWaiting: boolean;
  /** Frames' worth of cycles since the last VBlank. */
  stalls: number;
  /** Frames in a row that had no VBlank, and in which the screen was switched off anew. */
  blinks: number;
}

/**
 * Frames are counted by VBlank. Each ends after its VBlank, where the program first selects a row
 * of the joypad: wherever in its loop a game polls, it has by then acted on the last buttons and
 * not yet read the next. A frame with no poll is lag, and ends at the VBlank after.
 */
export class SteppedWasmBoy extends WasmBoy implements SteppedEmulator {
  #stepping: Stepping = { polling: false, pollWaiting: false, stalls: 0, blinks: 0 };

  constructor(coreModule: WebAssembly.Module, rom: Uint8Array, flags?: Flags) {
    super(coreModule, rom, flags);
    if (isSmallMbc1(rom)) this.#ignoreUpperBanks();
  }

  // Such a cartridge has nothing wired to the registers at $4000–$7FFF, but WasmBoy would switch to
  // RAM that is not there. With its flags for MBC1 and MBC2 both set, it ignores those registers
  // and still takes a ROM bank as MBC1 does (core/memory/banking.ts).
  #ignoreUpperBanks(): void {
    this.core.saveState();
    this.area('WASMBOY_STATE')[IS_MBC2] = 1;
    this.core.loadState();
  }

  get polling(): boolean {
    return this.#stepping.polling;
  }

  override save(): WasmBoyState & { stepping: Stepping } {
    return { ...super.save(), stepping: { ...this.#stepping } };
  }

  override restore(state: WasmBoyState & { stepping: Stepping }): void {
    super.restore(state);
    this.#stepping = { ...state.stepping };
  }

  runFrame(buttons: number): void {
    if (this.#stepping.blinks >= MOST_BLINKS) {
      this.#stepping.polling = false;
      return;
    }
    this.setButtons(buttons);
    this.core.setWriteGbMemoryBreakpoint(JOYPAD);
    try {
      if (this.polling) while (this.#nextEvent() !== 'vblank');
      this.#stepping.polling = this.#nextEvent() === 'poll';
    } catch (error) {
      throw error instanceof WebAssembly.RuntimeError ? new Crash() : error;
    }
  }

  // The core cannot stop on a line, and stepping it from here halves its speed. It can stop after
  // so many samples of sound, which it makes at a steady rate even in silence.
  #nextEvent(): 'vblank' | 'poll' {
    const [core, stepping] = [this.core, this.#stepping];
    while (!stepping.pollWaiting) {
      const line = core.getLY();
      const lines = line < FIRST_VBLANK_LINE ? FIRST_VBLANK_LINE - 1 - line : 100;
      core.clearAudioBuffer();
      core.__setArgumentsLength(1);
      const status = core.executeFrameAndCheckAudio(Math.max(1, lines * SAMPLES_A_LINE));
      if (status < 0) throw new Crash();
      if (status === Status.Breakpoint) stepping.pollWaiting = true;
      if (status === Status.FrameOfCycles) stepping.stalls++;

      const entered = line < FIRST_VBLANK_LINE && core.getLY() >= FIRST_VBLANK_LINE;
      if (entered || (status === Status.FrameOfCycles && this.#screenStands())) {
        stepping.stalls = 0;
        stepping.blinks = !entered && this.#wasWhitened() ? stepping.blinks + 1 : 0;
        return 'vblank';
      }
    }
    stepping.pollWaiting = false;
    return 'poll';
  }

  /** Whether the screen has gone off since the last call, which left a mark that nobody can see. */
  #wasWhitened(): boolean {
    const isWhite = this.picture[0] === WHITE;
    if (isWhite) this.picture[0]--;
    return isWhite;
  }

  /** With the screen off or the CPU stopped there is no VBlank, and time has to pass by cycles. */
  #screenStands(): boolean {
    const { core } = this;
    const control = core.getWasmBoyOffsetFromGameBoyOffset(LCD_CONTROL);
    // A picture is a little longer than a frame of cycles, so two of those can end within one.
    return this.#stepping.stalls > 2 || !(new Uint8Array(core.memory.buffer)[control] & LCD_ON);
  }
}
