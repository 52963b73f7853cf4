// The ROM's side of a timeline. One run, with the screen off, goes through all of it in the
// background and leaves key frames. Another, with the screen on, starts from the nearest of them.

import type { RewindableWasmBoy } from '../../../../rom-harness/emulators/rewindable-wasmboy.ts';
import { RomError } from '../../../../rom-harness/gameboy/rom-error.ts';
import type { Divergence } from '../../../../rom-harness/lockstep/compare.ts';
import type { RomOptions } from '../../../../rom-harness/lockstep/rom-side.ts';
import type { Snapshot } from '../../../../rom-harness/lockstep/snapshot.ts';
import { RomRun } from './rom-run.ts';
import type { Timeline } from './timeline.ts';

/** A frame with the screen on costs about a millisecond, so a seek should need few of them. */
const KEY_FRAME_INTERVAL = 16;
/** Half a video frame, which leaves the page time to answer and to draw. */
const SLICE_MILLISECONDS = 8;

export interface Console extends Omit<RomOptions, 'screen'> {
  /** For the picture of the last frame, where the next input is not known yet. */
  bootRewindable: (rom: Uint8Array) => RewindableWasmBoy;
}

export interface RomFrame {
  at: number;
  snapshot: Snapshot;
  /** Rows of red, green and blue bytes. */
  picture: Uint8Array;
}

export class RomFollower {
  /** The last place that the ROM has really reached; −1 before it has started. */
  reached = -1;
  divergence: (Divergence & { at: number }) | undefined;
  /** Why the ROM stopped, if it has. */
  failure: string | undefined;
  readonly #console: Console;
  readonly #onProgress: () => void;
  #timeline: Timeline;
  #keyFrames: Snapshot[] = [];
  #scout: RomRun | undefined;
  #screen: RomRun | undefined;
  #shown: RomFrame | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @param onProgress Called after each slice of work in the background. */
  constructor(console: Console, timeline: Timeline, onProgress: () => void) {
    this.#console = console;
    this.#timeline = timeline;
    this.#onProgress = onProgress;
    this.#scoutLater();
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
    this.#scout = kept(this.#scout);
    this.#screen = kept(this.#screen);
    this.#shown = kept(this.#shown);
    this.failure = undefined;
    this.#scoutLater();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** The ROM's state and picture at a place, or `undefined` while it is still on its way there. */
  frameAt(at: number): RomFrame | undefined {
    if (this.#shown?.at === at) return this.#shown;
    if (this.failure !== undefined || at > this.reached + KEY_FRAME_INTERVAL) return undefined;
    this.#shown = undefined;
    this.#guarded(() => {
      // A frame's picture is whole only when the next one's state is ready (docs/rom.md).
      const known = at < this.#timeline.length;
      const usable = known || this.#screen?.canPeek ? this.#screen : undefined;
      const boot = known ? this.#console.boot : this.#console.bootRewindable;
      const run = this.#runTowards(at, usable, { boot, screen: true });
      while (run.at < at) this.#step(run);
      const { snapshot, emulator } = run.side;
      if (known) this.#step(run);
      this.#screen = run;
      this.#shown = { at, snapshot, picture: known ? emulator.picture.slice() : run.peek() };
    });
    return this.#shown;
  }

  /** The given run if it is as near to a place as any key frame, or else a new one. */
  #runTowards(at: number, run: RomRun | undefined, options: Partial<RomOptions> = {}): RomRun {
    const key = Math.min(Math.floor(at / KEY_FRAME_INTERVAL), this.#keyFrames.length - 1);
    const keyAt = key * KEY_FRAME_INTERVAL;
    if (run && run.at <= at && run.at >= keyAt - KEY_FRAME_INTERVAL) return run;
    const resume = key > 0 ? { at: keyAt, rom: this.#keyFrames[key] } : undefined;
    const started = new RomRun(
      this.#timeline,
      { ...this.#console, screen: false, ...options },
      resume,
    );
    this.#note(started);
    return started;
  }

  #step(run: RomRun): void {
    run.step(this.#timeline.buttonsInto(run.at + 1));
    this.#note(run);
  }

  #note({ at, side, divergence }: RomRun): void {
    if (divergence && !this.divergence) this.divergence = { ...divergence, at };
    if (at <= this.reached) return;
    this.reached = at;
    if (at % KEY_FRAME_INTERVAL === 0) this.#keyFrames.push(side.snapshot);
  }

  #scoutLater(): void {
    if (this.#timer !== undefined || !this.busy) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.busy) this.#guarded(() => this.#scoutForASlice());
      this.#scoutLater();
      this.#onProgress();
    });
  }

  #scoutForASlice(): void {
    const run = this.#runTowards(Math.max(this.reached, 0), this.#scout);
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (run.at < this.#timeline.length && performance.now() < deadline) this.#step(run);
    this.#scout = run;
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RomError)) throw error;
      this.failure = error.message;
      this.#scout = this.#screen = undefined;
    }
  }
}
