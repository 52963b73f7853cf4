import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pieceCells as dxCells } from '../../src/engine/dx/pieces.ts';
import { pieceCells as tgmCells } from '../../src/engine/tgm/pieces.ts';
import { createGame, InputError, makeReplay, parseReplay } from '../../src/index.ts';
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

test('copyFrom leaves nothing of the game that it overwrites, and shares nothing', () => {
  const kindOf = ({ rules, mode }) => rules ?? mode === 'versus';
  const property = fc.property(setups, setups, masks, masks, (setup, other, before, after) => {
    fc.pre(kindOf(setup) === kindOf(other));
    const game = play(createGame(setup), before);
    const copy = play(createGame(other), after);
    copy.copyFrom(game);
    // The whole state, and not only what is saved: some of it is remembered for speed.
    expect(copy.state).toEqual(game.state);
    expect(game.clone().state).toEqual(game.state);
    const state = game.save();
    play(copy, after);
    expect(game.save()).toEqual(state);
    expect(copy.save()).toEqual(play(game, after).save());
  });
  fc.assert(property, SEEDED);
});

test('what a bot reads is what the trace says', () => {
  const property = fc.property(setups, masks, (setup, frames) => {
    const game = play(createGame(setup), frames);
    const { level, score, lines, next, piece, x, y, rotation, board } = game.view();
    const active = piece === null ? null : { piece, x, y, rotation };
    const cells = board.map((row, y) => [...row].map((_, x) => game.cell(x, y)).join(''));
    expect([game.level, game.score, game.lines, game.next, game.active, cells]).toEqual([
      ...[level, score, lines, next, active, board],
    ]);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['a cell left of the field', (game) => game.cell(-1, 0)],
  ['a cell under the floor', (game) => game.cell(0, 19)],
  ['half a cell', (game) => game.cell(0.5, 0)],
  ['a copy of another kind of game', (game) => game.copyFrom(createGame({ rules: 'tgm1' }))],
  ['a copy of nothing', (game) => game.copyFrom(null)],
])('%s is refused', (_, call) => {
  expect(() => call(createGame())).toThrow(InputError);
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

test.each(['dx', 'versus', 'tgm1'])('step and copyFrom allocate nothing in %s', (kind) => {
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
