/** A pitch in hertz, or 0 for a rest, with its length in steps. */
export type Note = readonly [hertz: number, steps: number];

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

/** Reads notes such as `f#5:2`, which lasts two steps. `r` is a rest, and `|` only a bar line. */
export function parseNotes(score: string): Note[] {
  return score
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => {
      const match = /^(?:r|([a-g])(#?)(\d))(?::(\d+))?$/.exec(word);
      if (!match) throw new Error(`"${word}" is not a note`);
      const [, letter, sharp, octave, steps = 1] = match;
      const fromA4 = SEMITONES[letter] + sharp?.length + 12 * Number(octave) - 57;
      return [letter ? 440 * 2 ** (fromA4 / 12) : 0, Number(steps)];
    });
}
