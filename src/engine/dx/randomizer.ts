import { nextGeneratorState } from '../generator.ts';
import { NO_PIECE } from './pieces.ts';

export const REROLL_LIMIT = 5;

export interface Randomizer {
  /** The generator, as a signed 32-bit integer. */
  state: number;
  /** Counts deals modulo 7, and stands in for a roll of 7. $AF83. */
  pieceCount: number;
  /** The last piece that was dealt as rolled, or `NO_PIECE`. */
  lastPiece: number;
  rerollCount: number;
}

export function createRandomizer(seed: number): Randomizer {
  return { state: seed | 0, pieceCount: 0, lastPiece: NO_PIECE, rerollCount: 0 };
}

/** The next piece's id. */
export function deal(randomizer: Randomizer): number {
  randomizer.pieceCount = (randomizer.pieceCount + 1) % 7;
  for (;;) {
    randomizer.state = nextGeneratorState(randomizer.state);
    const roll = randomizer.state >>> 29;
    const piece = roll === 7 ? randomizer.pieceCount : roll;
    if (piece !== randomizer.lastPiece) {
      randomizer.lastPiece = piece;
      randomizer.rerollCount = 0;
      return piece;
    }
    // Deliberate: the original deals the count of rerolls as if it were a piece, and does not
    // remember it. The count is nearly always 1, so a quarter of all pieces are T.
    if (++randomizer.rerollCount < REROLL_LIMIT) return randomizer.rerollCount;
    randomizer.rerollCount = 0;
  }
}
