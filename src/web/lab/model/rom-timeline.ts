// The ROM's side of a timeline. One playback, with the screen off, goes through all of it in the
// background and leaves key frames. Another, with the screen on, starts from the nearest of them.

import { Comparison, type Divergence, goesOn } from '../../../../rom-harness/compare/comparison.ts';
import { RomError } from '../../../../rom-harness/emulators/emulator.ts';
import type { Snapshot } from '../../../../rom-harness/gameboy/fields.ts';
import { savedOfFields } from '../../../../rom-harness/sides/rom-block.ts';
import { type RomOptions, RomSide } from '../../../../rom-harness/sides/rom-side.ts';
import { EngineSide } from '../../../../rom-harness/sides/side.ts';
import type { DxSetup } from '../../../engine/dx/setup.ts';
import type { Timeline } from './timeline.ts';

/** A frame with the screen on costs about a millisecond, so a seek should need few of them. */
const KEY_FRAME_INTERVAL = 16;
/** Half a video frame, which leaves the page time to answer and to draw. */
const SLICE_MILLISECONDS = 8;

/** The test ROM, and the emulators to play it in. */
export type TestRom = Omit<RomOptions, 'screen'>;

export interface RomFrame {
  at: number;
  snapshot: Snapshot;
  /** Rows of red, green and blue bytes. */
  picture: Uint8Array;
}

export class RomTimeline {
  /** The last point that the ROM has really reached; −1 before it has started. */
  reached = -1;
  divergence: (Divergence & { at: number }) | undefined;
  /** Why the ROM stopped, if it has. */
  failure: string | undefined;
  readonly #testRom: TestRom;
  readonly #onProgress: () => void;
  #timeline: Timeline;
  #keyFrames: Snapshot[] = [];
  #background: Playback | undefined;
  #pictured: Playback | undefined;
  #shown: RomFrame | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @param onProgress Called after each slice of work in the background. */
  constructor(testRom: TestRom, timeline: Timeline, onProgress: () => void) {
    this.#testRom = testRom;
    this.#timeline = timeline;
    this.#onProgress = onProgress;
    this.#workLater();
  }

  get busy(): boolean {
    return this.failure === undefined && this.reached < this.#timeline.length;
  }

  /** Changes to another timeline, and keeps what is known of the frames that the two share. */
  follow(timeline: Timeline): void {
    const shared = this.#timeline.agreesWith(timeline);
    const kept = <T extends { at: number }>(thing?: T): T | undefined =>
      thing && thing.at <= shared ? thing : undefined;
    this.#timeline = timeline;
    this.reached = Math.min(this.reached, shared);
    this.#keyFrames.length = Math.floor(this.reached / KEY_FRAME_INTERVAL) + 1;
    this.divergence = kept(this.divergence);
    this.#background = kept(this.#background);
    this.#pictured = kept(this.#pictured);
    this.#shown = kept(this.#shown);
    this.failure = undefined;
    this.#workLater();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** The ROM's state and picture at a point, or `undefined` while it is still on its way there. */
  frameAt(at: number): RomFrame | undefined {
    if (this.#shown?.at === at) return this.#shown;
    if (this.failure !== undefined || at > this.reached + KEY_FRAME_INTERVAL) return undefined;
    this.#shown = undefined;
    this.#guarded(() => {
      // A frame's picture is whole only when the next one's state is ready (see rom-side.ts).
      const known = at < this.#timeline.length;
      const playback = this.#playbackTowards(at, this.#pictured, true);
      while (playback.at < at) this.#step(playback);
      const { snapshot, emulator } = playback.side;
      if (known) this.#step(playback);
      this.#pictured = playback;
      this.#shown = { at, snapshot, picture: known ? emulator.picture.slice() : playback.peek() };
    });
    return this.#shown;
  }

  /** The given playback if it is as near to a point as any key frame, or else a new one. */
  #playbackTowards(at: number, playback: Playback | undefined, screen = false): Playback {
    const key = Math.min(Math.floor(at / KEY_FRAME_INTERVAL), this.#keyFrames.length - 1);
    const keyAt = key * KEY_FRAME_INTERVAL;
    if (playback && playback.at <= at && playback.at >= keyAt - KEY_FRAME_INTERVAL) return playback;
    const resume = key > 0 ? { at: keyAt, rom: this.#keyFrames[key] } : undefined;
    const started = new Playback(this.#timeline, { ...this.#testRom, screen }, resume);
    this.#note(started);
    return started;
  }

  #step(playback: Playback): void {
    playback.step(this.#timeline.buttonsInto(playback.at + 1));
    this.#note(playback);
  }

  #note({ at, side, divergence }: Playback): void {
    if (divergence && !this.divergence) this.divergence = { ...divergence, at };
    if (at <= this.reached) return;
    this.reached = at;
    if (at % KEY_FRAME_INTERVAL === 0) this.#keyFrames.push(side.snapshot);
  }

  #workLater(): void {
    if (this.#timer !== undefined || !this.busy) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.busy) this.#guarded(() => this.#workForASlice());
      this.#workLater();
      this.#onProgress();
    });
  }

  #workForASlice(): void {
    const playback = this.#playbackTowards(Math.max(this.reached, 0), this.#background);
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (playback.at < this.#timeline.length && performance.now() < deadline)
      this.#step(playback);
    this.#background = playback;
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RomError)) throw error;
      this.failure = error.message;
      this.#background = this.#pictured = undefined;
    }
  }
}

interface Resume {
  at: number;
  /** The ROM's own state there, from an earlier playback. It never starts from the engine's. */
  rom: Snapshot;
}

/** The engine and the test ROM from one point of a timeline on, in the comparison of `tdx verify`. */
class Playback {
  at: number;
  /** The first difference that this playback has met. From there on, the ROM runs by itself. */
  divergence: Divergence | null = null;
  readonly side: RomSide;
  readonly #engine: EngineSide;
  readonly #comparison = new Comparison();
  #comparing = true;

  constructor(timeline: Timeline, options: RomOptions, resume?: Resume) {
    const setup = timeline.setup as DxSetup;
    this.at = resume?.at ?? 0;
    this.side = new RomSide(
      resume ? { ...setup, start: { state: savedOfFields(resume.rom, setup) } } : setup,
      options,
    );
    const start = resume && { start: { state: timeline.gameAt(resume.at).save() } };
    this.#engine = new EngineSide({ ...timeline.engineSetup, ...start } as DxSetup);
    this.#compare(null);
  }

  #compare(buttons: number | null): void {
    const frame = this.#comparison.compare(buttons, this.#engine.snapshot, this.side.snapshot);
    this.divergence = frame.divergence;
    this.#comparing = goesOn(frame);
  }

  /** @throws {RomError} If the ROM hangs, crashes or falls behind its screen. */
  step(buttons: number): void {
    this.side.step(buttons);
    if (this.#comparing) {
      this.#engine.step(buttons);
      this.#compare(buttons);
    }
    this.at++;
  }

  /**
   * The present frame's picture, which is whole only a frame later. The console plays that frame
   * outside the comparison, and is put back.
   */
  peek(): Uint8Array {
    const { side } = this;
    const { emulator, snapshot } = side;
    const state = emulator.save();
    side.step(0);
    const picture = emulator.picture.slice();
    emulator.restore(state);
    side.snapshot = snapshot;
    return picture;
  }
}
