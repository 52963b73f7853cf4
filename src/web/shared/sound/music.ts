import { type Note, parseNotes, type Synth, type Voice } from './synth.ts';

/** From calm to the most urgent. */
export type Urgency = 0 | 1 | 2;

/** The tune hurries and rises, and a beat joins it on every so many steps. */
const MOODS = [
  { tempo: 1, semitones: 0, beat: 0 },
  { tempo: 1.16, semitones: 1, beat: 2 },
  { tempo: 1.36, semitones: 3, beat: 1 },
];
const BEAT_HERTZ = 900;

/** A tune and how far it has got, which it keeps across a pause. */
export class Music {
  urgency: Urgency = 0;
  readonly tune: Tune;
  /** For each part, the note that begins on each step. */
  readonly #steps: (Note | undefined)[][];
  #step = 0;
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
    for (; this.#time < until; this.#time += step, this.#step++) {
      for (const [index, { voice, loudness }] of this.tune.parts.entries()) {
        const notes = this.#steps[index];
        const [hertz, steps] = notes[this.#step % notes.length] ?? [0, 0];
        const length = voice === 'noise' ? 0.05 : steps * step * 0.95;
        if (hertz > 0) synth.play(output, voice, hertz * rise, this.#time, length, loudness);
      }
      if (beat > 0 && this.#step % beat === 0)
        synth.play(output, 'noise', BEAT_HERTZ, this.#time, 0.06, 0.3);
    }
  }
}

// Three tunes of our own. A step is a quaver. Each part loops by itself.

export interface Tune {
  name: string;
  /** Seconds a step. */
  step: number;
  parts: readonly { voice: Voice; loudness: number; score: string }[];
}

/** The root in the bass, then a third and a fifth an octave up. */
const CHORDS: Record<string, string> = {
  Am: 'a2 c4 e4',
  Bb: 'a#2 d4 f4',
  Bm: 'b2 d4 f#4',
  C: 'c3 e4 g4',
  D: 'd3 f#4 a4',
  Dm: 'd3 f4 a4',
  E: 'e3 g#4 b4',
  Em: 'e3 g4 b4',
  F: 'f2 a3 c4',
  G: 'g2 b3 d4',
  Gm: 'g2 a#3 d4',
  A: 'a2 c#4 e4',
};

/** One bar of a figure for each chord. In it, R is the root, O its octave, T the third and F the fifth. */
function accompany(chords: string, figure: string): string {
  const bars = chords.split(' ').map((chord) => {
    const [R, T, F] = CHORDS[chord].split(' ');
    const notes: Record<string, string> = {
      R,
      T,
      F,
      O: R.replace(/\d/, (octave) => String(Number(octave) + 1)),
    };
    return figure.replace(/[ROTF]/g, (letter) => notes[letter]);
  });
  return bars.join(' | ');
}

const STEPPE = 'Dm Gm A Dm Dm Gm A Dm F C Gm Dm Bb Gm A A';
const SWITCHBACK = 'G Em C D G Em Am D C D Bm Em C G D G';
const LANTERNS = 'Am F C G Am F E E F G Em Am Dm Am E Am';

export const TUNES: readonly Tune[] = [
  {
    name: 'Steppe',
    step: 0.2,
    parts: [
      {
        voice: 'pulse',
        loudness: 0.13,
        score: `d5 e5 f5 a5 f5:2 d5:2 | g5:2 a#5 a5 g5:2 d5:2 | e5 f5 g5 e5 c#5:2 a4:2 | d5 f5 e5 c#5 d5:3 r |
          d5 e5 f5 a5 d6:2 a5:2 | a#5:2 d6 a#5 g5:2 a#5:2 | a5 g5 f5 e5 a5:2 c#5:2 | d5:6 r:2 |
          a5:3 g5 f5:2 c6:2 | g5:3 f5 e5:2 c5:2 | g5 a5 a#5 g5 d6:2 a#5:2 | a5:3 f5 d5:3 r |
          f5 g5 f5 d5 a#5:2 f5:2 | g5 a5 g5 d5 a#5:2 g5:2 | a5:2 e5 a5 c#6:2 e6:2 | a5:2 g5 e5 c#5 a4 r:2`,
      },
      { voice: 'square', loudness: 0.035, score: accompany(STEPPE, 'r T r F r T r F') },
      { voice: 'wave', loudness: 0.26, score: accompany(STEPPE, 'R r O r R r O R') },
      { voice: 'noise', loudness: 0.1, score: 'r c8 r c8 r c8 c7 c8' },
    ],
  },
  {
    name: 'Switchback',
    step: 0.175,
    parts: [
      {
        voice: 'square',
        loudness: 0.075,
        score: `b4 d5 g5:2 r f#5 g5 a5 | b5:3 g5 e5:2 r:2 | c5 e5 g5:2 r e5 g5 c6 | a5:3 f#5 d5:2 r:2 |
          b4 d5 g5:2 r a5 b5 d6 | e6:2 b5 g5 b5:2 r g5 | a5 c6 a5 e5 c5:2 e5 g5 | f#5:4 r d5 e5 f#5 |
          g5:3 e5:3 c6:2 | a5:3 f#5:3 d6:2 | b5 a5 f#5 d5 f#5:2 a5:2 | g5:3 e5 b4:2 r:2 |
          e5 g5 c6 e6:2 d6 c6:2 | b5:2 g5 d5:2 g5 b5:2 | a5 b5 a5 f#5 d5 e5 f#5 a5 | g5:4 r:4`,
      },
      { voice: 'pulse', loudness: 0.045, score: accompany(SWITCHBACK, 'T F T F r F T F') },
      { voice: 'wave', loudness: 0.26, score: accompany(SWITCHBACK, 'R:2 r R O r R O') },
      { voice: 'noise', loudness: 0.12, score: 'c8 r c6 r c8 c8 c6 r' },
    ],
  },
  {
    name: 'Lanterns',
    step: 0.24,
    parts: [
      {
        voice: 'wave',
        loudness: 0.24,
        score: `e5:3 a5 b5 c6 | a5:4 f5:2 | g5:3 e5 g5 c6 | b5:4 r:2 |
          c6:2 b5 a5 e5:2 | f5:2 a5 c6 f6:2 | e6:3 d6 c6 b5 | g#5:4 r:2 |
          a5:2 c6:3 a5 | b5:2 d6:3 b5 | g5 b5 e6:2 d6 b5 | c6:4 a5:2 |
          f5:2 a5 d6 c6 a5 | e5:2 a5 c6 b5 a5 | g#5:2 e5:2 b5:2 | a5:4 r:2`,
      },
      { voice: 'pulse', loudness: 0.05, score: accompany(LANTERNS, 'r O T F T O') },
      { voice: 'wave', loudness: 0.22, score: accompany(LANTERNS, 'R:6') },
    ],
  },
];
