// A replay's inputs stay in their written form, runs of FRAMES:BUTTONS, and are read as they are
// played. So memory does not grow with the number of frames.

import { BUTTON_LETTERS, givenMask, makeButtons, parseButtons } from '../engine/button.ts';
import { InputError } from '../engine/input-error.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';

export const MAX_FRAMES = 50_000_000;
/** Ten hours: the most that the lab and the game hold in order to seek in it. */
export const MAX_SEEKABLE_FRAMES = 2_160_000;
const ALL_BUTTONS = parseButtons(BUTTON_LETTERS);
const MOST_KNOWN_RUNS = 4096;
/** The letters of each mask that has been written. */
const LETTERS: (string | undefined)[] = Array(ALL_BUTTONS + 1);

/** Frames in a row with the same buttons. */
interface InputRun {
  frames: number;
  buttons: number;
}

function parseRun(text: string, key: string, number: number): InputRun {
  const match = /^(\d+):(\.|[LRUDABCSE]+)$/i.exec(text);
  const frames = Number(match?.[1]);
  if (match && frames >= 1) return { frames, buttons: parseButtons(match[2].toUpperCase()) };
  throw new InputError(
    `${key} has ${describe(text)} as run ${grouped(number)}; a run is FRAMES:BUTTONS, ` +
      'with at least 1 frame and buttons from L R U D A B C S E, or "." alone',
  );
}

function* runs(inputs: string, key: string): Generator<InputRun, void> {
  let number = 0;
  // Long inputs are the same few runs again and again.
  const known = new Map<string, InputRun>();
  for (const [text] of inputs.matchAll(/\S+/g)) {
    number++;
    let run = known.get(text);
    if (!run) {
      run = parseRun(text, key, number);
      if (known.size < MOST_KNOWN_RUNS) known.set(text, run);
    }
    yield run;
  }
}

/** Checks every run, and gives the number of frames. */
export function countFrames(inputs: string, key = 'inputs'): number {
  let total = 0;
  for (const { frames } of runs(inputs, key)) {
    total += frames;
    if (total > MAX_FRAMES) {
      throw new InputError(`${key} must last at most ${grouped(MAX_FRAMES)} frames`);
    }
  }
  return total;
}

/**
 * One button mask a frame.
 *
 * @throws {InputError} On reaching a run that is not well formed.
 */
export function* parseInputs(inputs: string): Generator<number, void> {
  if (typeof inputs !== 'string') {
    throw new InputError(`inputs must be text such as "4:. 1:LA", not ${describe(inputs)}`);
  }
  for (const { frames, buttons } of runs(inputs, 'inputs')) {
    for (let frame = 0; frame < frames; frame++) yield buttons;
  }
}

/** The first frames of some inputs. */
export function cutInputs(inputs: string, frames: number): string {
  const recorder = new InputRecorder();
  let left = frames;
  for (const buttons of parseInputs(inputs)) {
    if (left-- === 0) break;
    recorder.add(buttons);
  }
  return recorder.inputs;
}

/** A string that grows by `+` keeps each piece apart, at many times its size, so runs are joined. */
const RUNS_IN_A_PIECE = 1024;

/** Writes inputs down a frame at a time. */
export class InputRecorder {
  #joinedRuns = '';
  #latestRuns: string[] = [];
  #buttons = 0;
  #frames = 0;

  add(buttons: number): void {
    const known = buttons & ALL_BUTTONS;
    if (known !== this.#buttons && this.#frames > 0) this.#closeRun();
    this.#buttons = known;
    this.#frames++;
  }

  get inputs(): string {
    return this.#frames === 0 ? '' : this.#joinedRuns + this.#latestRuns.join('') + this.#openRun;
  }

  get #openRun(): string {
    LETTERS[this.#buttons] ??= makeButtons(this.#buttons);
    return `${this.#frames}:${LETTERS[this.#buttons]}`;
  }

  #closeRun(): void {
    if (this.#latestRuns.push(`${this.#openRun} `) === RUNS_IN_A_PIECE) {
      this.#joinedRuns += this.#latestRuns.splice(0).join('');
    }
    this.#frames = 0;
  }
}

/** The written form of one button mask a frame. */
export function makeInputs(masks: Iterable<number>): string {
  if (typeof masks?.[Symbol.iterator] !== 'function') {
    throw new InputError(`makeInputs takes a list of button masks, not ${describe(masks)}`);
  }
  const recorder = new InputRecorder();
  for (const buttons of masks) recorder.add(givenMask(buttons));
  return recorder.inputs;
}
