// A replay's inputs stay in their written form, runs of FRAMES:BUTTONS, and are read as they are
// played. So memory does not grow with the number of frames.

import { makeButtons, parseButtons } from '../engine/button.ts';
import { InputError } from '../engine/input-error.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';

export const MAX_FRAMES = 50_000_000;

/** Frames in a row with the same buttons. */
interface Run {
  frames: number;
  buttons: number;
}

function parseRun(text: string, key: string, place: number): Run {
  const match = /^(\d+):(\.|[LRUDABCSE]+)$/i.exec(text);
  const frames = Number(match?.[1]);
  if (match && frames >= 1) return { frames, buttons: parseButtons(match[2].toUpperCase()) };
  throw new InputError(
    `${key} has ${describe(text)} as run ${grouped(place)}; a run is FRAMES:BUTTONS, ` +
      'with at least 1 frame and buttons from L R U D A B C S E, or "." alone',
  );
}

function* runs(inputs: string, key: string): Generator<Run, void> {
  let place = 0;
  for (const [text] of inputs.matchAll(/\S+/g)) yield parseRun(text, key, ++place);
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

/** One button mask a frame. */
export function* parseInputs(inputs: string): Generator<number, void> {
  for (const { frames, buttons } of runs(inputs, 'inputs')) {
    for (let frame = 0; frame < frames; frame++) yield buttons;
  }
}

/** Writes inputs down a frame at a time. */
export class InputRecorder {
  #closedRuns = '';
  #buttons = '';
  #frames = 0;

  add(buttons: number): void {
    const letters = makeButtons(buttons);
    if (letters !== this.#buttons) {
      if (this.#frames > 0) this.#closedRuns = `${this.inputs} `;
      this.#buttons = letters;
      this.#frames = 0;
    }
    this.#frames++;
  }

  get inputs(): string {
    return this.#frames === 0 ? '' : `${this.#closedRuns}${this.#frames}:${this.#buttons}`;
  }
}

/** The written form of one button mask a frame. */
export function makeInputs(masks: Iterable<number>): string {
  const recorder = new InputRecorder();
  for (const buttons of masks) recorder.add(buttons);
  return recorder.inputs;
}
