import { PIECE_LETTERS } from '../../../engine/dx/pieces.ts';
import { createRandomizer, deal, PIECE_SHARES } from '../../../engine/dx/randomizer.ts';

export interface Share {
  piece: string;
  /** Percentages. */
  dealt: number;
  cartridge: number;
}

/** Deals so many pieces from a seed, and sets their shares beside the published ones. */
export function dealShares(seed: number, count: number): Share[] {
  const randomizer = createRandomizer(seed);
  const counts = Array.from(PIECE_LETTERS, () => 0);
  for (let dealt = 0; dealt < count; dealt++) counts[deal(randomizer)]++;
  return counts.map((dealt, id) => ({
    piece: PIECE_LETTERS[id],
    dealt: (dealt / count) * 100,
    cartridge: PIECE_SHARES.cartridge[id],
  }));
}
