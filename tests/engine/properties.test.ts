import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pieceCells as dxCells } from '../../src/engine/dx/pieces.ts';
import { pieceCells as tgmCells } from '../../src/engine/tgm/pieces.ts';
import { createGame, makeReplay, parseReplay } from '../../src/index.ts';
import { masks, setups } from '../arbitraries.ts';
import { SEEDED } from '../support.ts';

function play(game, frames) {
  for (const [index, mask] of frames.entries()) game.step(mask, frames.at(-1 - index));
  return game;
}

test('a clone and a saved state play on as the game does, and leave it alone', () => {
  const property = fc.property(setups, masks, masks, (setup, before, after) => {
    const game = play(createGame(setup), before);
    const state = game.save();
    const copies = [
      game.clone(),
      createGame({ start: { state: JSON.parse(JSON.stringify(state)) } }),
      createGame(parseReplay(makeReplay({ ...setup, start: { state } }))),
    ].map((copy) => play(copy, after));
    expect(game.save()).toEqual(state);
    play(game, after);
    for (const copy of copies)
      expect([copy.save(), copy.view()]).toEqual([game.save(), game.view()]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test('the piece always fits', () => {
  let seen = 0;
  const property = fc.property(setups, masks, (setup, frames) => {
    const game = createGame(setup);
    const cells = setup.rules === 'tgm1' ? tgmCells : dxCells;
    return frames.every((mask) => {
      game.step(mask);
      const { piece, x, y, rotation, board } = game.view();
      if (piece === null) return true;
      seen++;
      const isFree = ([dx, dy]) =>
        (board[y + dy] ?? (y < 0 && cells === tgmCells ? '..........' : ''))[x + dx] === '.';
      return cells(piece, rotation).every(isFree);
    });
  });
  fc.assert(property, SEEDED);
  expect(seen).toBeGreaterThan(5000);
});

test.each(['dx', 'versus', 'tgm1'])('step allocates nothing in %s', (kind) => {
  // With no optimising compiler, nothing that the source allocates can be optimised away.
  const flags = ['--expose-gc', '--jitless', '--min-semi-space-size=64'];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, 'tests/engine/allocation.js', kind],
    {
      encoding: 'utf8',
    },
  );
  expect(stdout, stderr).not.toBe('');
  const { steps, lines, bytes } = JSON.parse(stdout);
  expect(lines).toBeGreaterThan(100);
  expect(steps).toBeGreaterThan(100_000);
  // Measuring takes a few hundred bytes itself. One object for each clear would take more.
  expect(bytes).toBeLessThan(1500);
});
