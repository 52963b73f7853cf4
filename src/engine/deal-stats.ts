// What a randomizer's pieces come to, counted from what it deals.

import type { RuleSet } from './rule-set.ts';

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
  for (let place = 0; place < count; place++) {
    const tally = tallies[deal()];
    if (tally.dealt++ > 0) {
      const length = place - tally.last - 1;
      while (tally.lengths.length <= length) tally.lengths.push(0);
      tally.lengths[length]++;
    }
    tally.last = place;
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
