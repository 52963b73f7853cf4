import { expect, onTestFinished, test, vi } from 'vitest';
import { TGM_PRUNER } from '../../src/search/tgm-pruning.ts';
import {
  randomDxGame,
  randomHandledGame,
  randomOptions,
  randomTgmGame,
} from '../search/positions.ts';
import { expectExact } from '../search/support.ts';

const LEVELS = [0, 120, 170, 236, 251, 300, 500];

test.each([
  ['DX', 14, (seed) => randomDxGame(seed, 4, 13), Infinity],
  ['TGM in a well at 20G', 1, (seed) => randomTgmGame(seed, [500], 4), Infinity],
  ['the first frames of TGM', 14, (seed) => randomTgmGame(seed, LEVELS, 10), 8],
])(
  '%s: placements are those of the plain search',
  { timeout: 1_800_000 },
  (_, games, gameOf, lastFrame) => {
    let total = 0;
    for (let seed = 0; seed < games; seed++) {
      for (const tap of [1, 2 + (seed % 5)]) {
        total += expectExact(gameOf(seed), { tap, lastFrame }, `seed ${seed}`);
      }
    }
    expect(total).toBeGreaterThan(4 * games);
  },
);

test.each([
  ['DX, under any handling', 60, (seed) => randomHandledGame(seed, 2 + (seed % 5)), Infinity],
  ['TGM in a well', 12, (seed) => randomTgmGame(seed, LEVELS, 4), 8],
])('%s: so they are with any options', { timeout: 1_800_000 }, (_, games, gameOf, lastFrame) => {
  // A later way may have fewer presses, so TGM's time runs out for both searches, as Ultra's does.
  const timeLimit = vi.spyOn(TGM_PRUNER, 'lastFrame').mockReturnValue(lastFrame);
  onTestFinished(() => timeLimit.mockRestore());
  let total = 0;
  for (let seed = 100; seed < 100 + games; seed++) {
    total += expectExact(gameOf(seed), { ...randomOptions(seed), lastFrame }, `seed ${seed}`);
  }
  expect(total).toBeGreaterThan(2 * games);
});
