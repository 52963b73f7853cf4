import { type Note, parseNotes } from './notes.ts';
import type { Synth } from './synth.ts';
import type { Tune } from './tunes.ts';

/** A tune's place, which it keeps across a pause. */
export class Music {
  readonly #tune: Tune;
  /** For each part, the note that begins on each step. */
  readonly #steps: (Note | undefined)[][];
  #place = 0;
  #time = 0;

  constructor(tune: Tune) {
    this.#tune = tune;
    this.#steps = tune.parts.map(({ score }) =>
      parseNotes(score).flatMap((note) => [note, ...Array<undefined>(note[1] - 1).fill(undefined)]),
    );
  }

  /** Hands the audio clock every note up to this time, so that a busy page does not bend the beat. */
  scheduleUntil(synth: Synth, output: AudioNode, until: number): void {
    const { step, parts } = this.#tune;
    this.#time = Math.max(this.#time, synth.context.currentTime);
    for (; this.#time < until; this.#time += step, this.#place++) {
      for (const [index, { voice, loudness }] of parts.entries()) {
        const [hertz, steps] = this.#steps[index][this.#place % this.#steps[index].length] ?? [
          0, 0,
        ];
        const length = voice === 'noise' ? 0.05 : steps * step * 0.95;
        if (hertz > 0) synth.play(output, voice, hertz, this.#time, length, loudness);
      }
    }
  }
}
