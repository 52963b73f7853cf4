// What a randomizer's pieces come to, counted from what it deals.

import type { RuleSet, RulesName } from '../engine/rule-set.ts';

/** DX's percentages of I, T, Z, S, J, L and O. */
export const PIECE_SHARES = {
  rules: [12.28, 24.39, 13.96, 12.51, 12.31, 12.28, 12.28],
  cartridge: [12.2, 24.4, 14.1, 11.9, 12.8, 12.5, 12.1],
} as const;

/** What is known of a randomizer. Shares are percentages, by piece id. */
interface PublishedDealing {
  shares: readonly { source: string; percentages: readonly number[]; decimals: number }[];
  /** Of the gap between like pieces. */
  gapVariance?: number;
}

export const PUBLISHED_DEALING: Readonly<Record<RulesName, PublishedDealing>> = {
  dx: {
    shares: [
      { source: 'These rules, with a fair roll', percentages: PIECE_SHARES.rules, decimals: 2 },
      {
        source: 'The cartridge, about 10,000 pieces (Hard Drop wiki)',
        percentages: PIECE_SHARES.cartridge,
        decimals: 1,
      },
    ],
  },
  tgm1: {
    shares: [
      { source: 'These rules, with a fair draw', percentages: Array(7).fill(100 / 7), decimals: 2 },
    ],
    gapVariance: 10.14,
  },
};

/** A drought is the number of other pieces between two of a kind, so a repeat is a drought of 0. */
export interface Droughts {
  /** This and `longest` are `null` for a piece that came less than twice. */
  mean: number | null;
  longest: number | null;
  /** How many droughts had each length, from 0 to the longest. */
  distribution: number[];
}

export interface PieceStats {
  piece: string;
  count: number;
  /** A percentage. */
  share: number;
  droughts: Droughts;
}

export interface DealStats {
  pieces: PieceStats[];
  /** Of the gap between like pieces, over all pieces. It is `null` if none came twice. */
  gapVariance: number | null;
}

/** The sum over all droughts of their lengths to a power. */
function moment(distribution: readonly number[], power: number): number {
  return distribution.reduce((sum, times, length) => sum + times * length ** power, 0);
}

/** @param count At least 1. */
export function dealStats(
  { pieceLetters, dealer }: RuleSet,
  seed: number,
  count: number,
): DealStats {
  const deal = dealer(seed);
  const tallies = Array.from(pieceLetters, () => ({ dealt: 0, last: 0, lengths: [] as number[] }));
  for (let at = 0; at < count; at++) {
    const tally = tallies[deal()];
    if (tally.dealt++ > 0) {
      const length = at - tally.last - 1;
      while (tally.lengths.length <= length) tally.lengths.push(0);
      tally.lengths[length]++;
    }
    tally.last = at;
  }
  const [droughts, sum, squares] = [0, 1, 2].map((power) =>
    tallies.reduce((total, { lengths }) => total + moment(lengths, power), 0),
  );
  return {
    pieces: tallies.map(({ dealt, lengths }, id) => ({
      piece: pieceLetters[id],
      count: dealt,
      share: (dealt / count) * 100,
      droughts: {
        mean: dealt > 1 ? moment(lengths, 1) / (dealt - 1) : null,
        longest: dealt > 1 ? lengths.length - 1 : null,
        distribution: lengths,
      },
    })),
    gapVariance: droughts > 0 ? squares / droughts - (sum / droughts) ** 2 : null,
  };
}

/** Droughts from this length on are rare, and tables and plots show them as one. */
export const LONG_DROUGHT = 20;

/** The percentage of droughts of each length, ending with all the long ones. Empty if none. */
export function droughtShares({ distribution }: Droughts): number[] {
  const total = moment(distribution, 0);
  if (total === 0) return [];
  return Array.from({ length: LONG_DROUGHT + 1 }, (_, length) => {
    const counts = distribution.slice(length, length < LONG_DROUGHT ? length + 1 : undefined);
    return (moment(counts, 0) / total) * 100;
  });
}
