import { expect } from 'vitest';
import { Button, parseInputs } from '../../src/index.ts';
import { placements } from '../../src/search/index.ts';
import { countPresses, lockedCells, plainSearch } from './plain-search.ts';

/**
 * Plays a placement's inputs, which must keep to `tap` and `wait`, lock on their last frame alone,
 * and leave the `wait` that it gives. Counts their presses.
 */
export function expectToLock(start, placement, { tap = 1, wait = 0 } = {}) {
  const { cells, frames, inputs } = placement;
  const game = start.clone();
  const locks = [];
  let [left, presses] = [wait, 0];
  for (const buttons of parseInputs(inputs)) {
    const before = game.clone();
    const pressed = countPresses(game.side.held, buttons);
    if (pressed > 0 && left > 0) expect.fail(`${inputs} presses too soon`);
    left = pressed > 0 ? tap - 1 : Math.max(0, left - 1);
    presses += pressed;
    if (buttons & Button.Left && buttons & Button.Right) expect.fail(`${inputs} holds both ways`);
    game.step(buttons);
    locks.push(lockedCells(before, game));
  }
  expect(locks, inputs).toEqual([...Array(frames - 1).fill(undefined), cells]);
  expect(placement.wait, inputs).toBe(left);
  return presses;
}

/** Compares the whole list, and then each placement as a target. Gives their number. */
export function expectExact(game, { lastFrame = Infinity, ...options }, label = '') {
  const before = game.save();
  const costsOf = (list) =>
    list.map((placement) => {
      const presses = expectToLock(game, placement, options);
      const cost = {
        frames: placement.frames,
        presses: options.fewest === 'presses' ? presses : 0,
      };
      return [JSON.stringify(placement.cells), cost];
    });
  const found = placements(game, options).filter(({ frames }) => frames <= lastFrame);
  expect(game.save()).toEqual(before);
  const plain = plainSearch(game, { ...options, lastFrame });
  const name = `${label} with ${JSON.stringify(options)}`;
  expect(Object.fromEntries(costsOf(found)), name).toEqual(plain);
  expect(found).toHaveLength(Object.keys(plain).length);
  const targeted = found.flatMap(({ cells }) => placements(game, { ...options, target: cells }));
  expect(costsOf(targeted), name).toEqual(costsOf(found));
  return found.length;
}
