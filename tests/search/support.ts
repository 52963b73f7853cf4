import { expect } from 'vitest';
import { Button, parseInputs } from '../../src/index.ts';
import { placements } from '../../src/search/index.ts';
import { lockedCells, plainSearch } from './plain-search.ts';

/** Plays a placement's inputs, which must keep to `tap` and lock on their last frame alone. */
export function expectToLock(start, { cells, frames, inputs }, tap) {
  const game = start.clone();
  const locks = [];
  let lastPress = -Infinity;
  for (const [frame, buttons] of [...parseInputs(inputs)].entries()) {
    const before = game.clone();
    if (buttons & ~game.side.held) {
      if (frame - lastPress < tap) expect.fail(`${inputs} presses too soon`);
      lastPress = frame;
    }
    if (buttons & Button.Left && buttons & Button.Right) expect.fail(`${inputs} holds both ways`);
    game.step(buttons);
    locks.push(lockedCells(before, game));
  }
  expect(locks).toEqual([...Array(frames - 1).fill(undefined), cells]);
}

/** Gives the number of placements. */
export function expectExact(game, tap, label = '', lastFrame = Infinity) {
  const before = game.save();
  const found = placements(game, { tap }).filter(({ frames }) => frames <= lastFrame);
  expect(game.save()).toEqual(before);
  const frames = found.map(({ cells, frames }) => [JSON.stringify(cells), frames]);
  const plain = plainSearch(game, tap, lastFrame);
  expect(Object.fromEntries(frames), `${label} with tap ${tap}`).toEqual(plain);
  expect(found).toHaveLength(Object.keys(plain).length);
  for (const placement of found) expectToLock(game, placement, tap);
  return found.length;
}
