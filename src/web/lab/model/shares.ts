import { RULE_SETS } from '../../../engine/index.ts';

interface Share {
  piece: string;
  /** Percentages. */
  dealt: number;
  cartridge: number;
}

/** Deals so many of DX's pieces from a seed, and sets their shares beside the published ones. */
export function dealShares(seed: number, count: number): Share[] {
  const { pieceLetters, dealer, dealing } = RULE_SETS.dx;
  const [, cartridge] = dealing.shares;
  const deal = dealer(seed);
  const counts = Array.from(pieceLetters, () => 0);
  for (let dealt = 0; dealt < count; dealt++) counts[deal()]++;
  return counts.map((dealt, id) => ({
    piece: pieceLetters[id],
    dealt: (dealt / count) * 100,
    cartridge: cartridge.percentages[id],
  }));
}
