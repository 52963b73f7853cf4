// The plain search cannot bear slow gravity, where the bounds and the pauses do most. There the
// witness is the same search without them.

import { expect, test } from 'vitest';
import { createGame } from '../../src/index.ts';
import { DX_PRUNER } from '../../src/search/dx-pruning.ts';
import { placements } from '../../src/search/index.ts';
import { LockSearch } from '../../src/search/lock-search.ts';
import { turnBound } from '../../src/search/pruning.ts';
import { TGM_PRUNER } from '../../src/search/tgm-pruning.ts';
import { randomHandledGame, randomOptions, randomTgmGame } from './positions.ts';
import { expectToLock } from './support.ts';

const NO_BOUND = { ...turnBound(1), turn: 0, perWait: 0 };

function bluntCosts(game, options) {
  const pruner = game.kind === 'dx' ? DX_PRUNER : TGM_PRUNER;
  const forPiece = (...given) =>
    Object.assign(pruner.forPiece(...given), { bounds: [NO_BOUND], mayPause: () => false });
  return new LockSearch({ ...pruner, forPiece }, game.state).run(game.state, options);
}

test.each([
  ['DX', 40, (seed) => randomHandledGame(seed, 20)],
  ['TGM', 14, (seed) => randomTgmGame(seed, [0, 35, 60, 70, 100, 140], 6)],
])('in %s, bounds and pauses change no answer', (_, games, gameOf) => {
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    const [game, options] = [gameOf(seed), randomOptions(seed)];
    const costOf = ({ frames, presses }) =>
      [frames, options.fewest === 'presses' && presses].join();
    const found = placements(game, options).map((placement) =>
      costOf({ ...placement, presses: expectToLock(game, placement, options) }),
    );
    expect(found.sort(), `seed ${seed}`).toEqual(bluntCosts(game, options).map(costOf).sort());
    total += found.length;
  }
  expect(total).toBeGreaterThan(5 * games);
});

test('in TGM at level 0, a tuck waits for gravity to land the piece', () => {
  const start = { board: ['XXXX......', '..........', '..........'], pieces: 'O' };
  const game = createGame({ rules: 'tgm1', start });
  const target = [3, 4].flatMap((x) => [19, 20].map((y) => [x, y]));
  const [tuck] = placements(game, { target });
  expectToLock(game, tuck);
  // The spawn, 17 rows by hand and one by gravity, a shift, and the lock.
  expect(tuck.frames).toBe(171 + 17 + 64 + 1 + 1);
});
