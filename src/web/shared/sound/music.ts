import { type Note, parseNotes } from './notes.ts';
import type { Synth } from './synth.ts';
import type { Tune } from './tunes.ts';

/** From calm to the most urgent. */
export type Urgency = 0 | 1 | 2;

/** The tune hurries and rises, and a beat joins it on every so many steps. */
const MOODS = [
  { tempo: 1, semitones: 0, beat: 0 },
  { tempo: 1.16, semitones: 1, beat: 2 },
  { tempo: 1.36, semitones: 3, beat: 1 },
];
const BEAT_HERTZ = 900;

/** A tune's place, which it keeps across a pause. */
export class Music {
  urgency: Urgency = 0;
  readonly tune: Tune;
  /** For each part, the note that begins on each step. */
  readonly #steps: (Note | undefined)[][];
  #place = 0;
  #time = 0;

  constructor(tune: Tune) {
    this.tune = tune;
    this.#steps = tune.parts.map(({ score }) =>
      parseNotes(score).flatMap((note) => [note, ...Array<undefined>(note[1] - 1).fill(undefined)]),
    );
  }

  /** Hands the audio clock every note up to this time, so that a busy page does not bend the beat. */
  scheduleUntil(synth: Synth, output: AudioNode, until: number): void {
    const { tempo, semitones, beat } = MOODS[this.urgency];
    const step = this.tune.step / tempo;
    const rise = 2 ** (semitones / 12);
    this.#time = Math.max(this.#time, synth.context.currentTime);
    for (; this.#time < until; this.#time += step, this.#place++) {
      for (const [index, { voice, loudness }] of this.tune.parts.entries()) {
        const notes = this.#steps[index];
        const [hertz, steps] = notes[this.#place % notes.length] ?? [0, 0];
        const length = voice === 'noise' ? 0.05 : steps * step * 0.95;
        if (hertz > 0) synth.play(output, voice, hertz * rise, this.#time, length, loudness);
      }
      if (beat > 0 && this.#place % beat === 0)
        synth.play(output, 'noise', BEAT_HERTZ, this.#time, 0.06, 0.3);
    }
  }
}
