import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/engine/index.ts';
import { dealStats, droughtShares } from '../../src/explain/deal-stats.ts';

test.each(Object.values(RULE_SETS))(
  "$name's droughts are the stretches between like pieces",
  (ruleSet) => {
    const deal = ruleSet.dealer(7);
    const letters = Array.from({ length: 3000 }, () => ruleSet.pieceLetters[deal()]).join('');
    const { pieces } = dealStats(ruleSet, 7, letters.length);
    expect(pieces).toHaveLength(7);
    for (const { piece, count, droughts } of pieces) {
      const lengths = letters
        .split(piece)
        .slice(1, -1)
        .map(({ length }) => length);
      const longest = Math.max(...lengths);
      expect({ count, ...droughts }).toEqual({
        count: lengths.length + 1,
        mean: lengths.reduce((sum, length) => sum + length) / lengths.length,
        longest,
        distribution: Array.from(
          { length: longest + 1 },
          (_, n) => lengths.filter((length) => length === n).length,
        ),
      });
    }
  },
);

test('one piece has no drought and no gap', () => {
  const { pieces, gapVariance } = dealStats(RULE_SETS.dx, 1, 1);
  expect(gapVariance).toBe(null);
  for (const { droughts } of pieces) {
    expect(droughts).toEqual({ mean: null, longest: null, distribution: [] });
    expect(droughtShares(droughts)).toEqual([]);
  }
});

test('the shares end with all the long droughts', () => {
  const distribution = Object.assign(Array(31).fill(0), { 0: 1, 19: 1, 20: 1, 30: 1 });
  expect(droughtShares({ distribution })).toEqual([25, ...Array(18).fill(0), 25, 50]);
});
