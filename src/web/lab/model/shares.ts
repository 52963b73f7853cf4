import { RULE_SETS } from '../../../engine/index.ts';
import { dealStats, PIECE_SHARES } from '../../../explain/deal-stats.ts';

interface Share {
  piece: string;
  /** Percentages. */
  dealt: number;
  cartridge: number;
}

/** Deals so many of DX's pieces from a seed, and sets their shares beside the published ones. */
export function dealShares(seed: number, count: number): Share[] {
  return dealStats(RULE_SETS.dx, seed, count).pieces.map(({ piece, share }, id) => ({
    piece,
    dealt: share,
    cartridge: PIECE_SHARES.cartridge[id],
  }));
}
