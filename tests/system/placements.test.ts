import { expect, test } from 'vitest';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import { randomDxGame, randomTgmGame } from '../search/positions.ts';
import { expectExact } from '../search/support.ts';

const LEVELS = [90, 120, 170, 236, 251, 300, 500];

test.each([
  ['DX', 84, (seed) => randomDxGame(seed, 5)],
  ['TGM', 28, (seed) => randomTgmGame(seed, LEVELS, TGM.kicks)],
])('%s placements are those of the plain search', { timeout: 900_000 }, (_, games, gameOf) => {
  let total = 0;
  for (let seed = 100; seed < 100 + games; seed++) {
    for (const tap of [1, 2 + (seed % 5)]) total += expectExact(gameOf(seed), tap, `seed ${seed}`);
  }
  expect(total).toBeGreaterThan(10 * games);
});
