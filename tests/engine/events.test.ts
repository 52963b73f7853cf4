import { expect, test } from 'vitest';
import { listenTo } from '../../src/engine/events.ts';
import { createGame, parseInputs } from '../../src/index.ts';

const at = (piece, x, y, rotation, board = []) => ({ board, active: { piece, x, y, rotation } });
const WELL = Array(4).fill('XXXXXXXXX.');
const TGM = { rules: 'tgm1' };

test.each([
  [{}, '4:.', 'spawn'],
  [{ start: { board: Array(18).fill('....X.....') } }, '4:.', ''],
  [{ start: at('T', 3, 5, 2) }, '1:LA', 'turn shift'],
  [
    { start: at('T', 3, 5, 2), handling: { order: ['shift', 'turn', 'fall'] } },
    '1:LA',
    'shift turn',
  ],
  [{ start: at('T', -1, 5, 1) }, '1:A', 'kick'],
  [{ start: at('I', 7, 15, 1, WELL) }, '1:RA', 'refusedTurn refusedShift'],
  [{ start: at('T', 3, 5, 2), level: 20 }, '2:.', 'fall'],
  [{ start: at('T', 3, 5, 2) }, '2:D', 'softDrop fall'],
  [{ start: at('I', 7, 15, 1, WELL) }, '1:D', 'softDrop lock tetris'],
  [{ start: at('O', 3, 16, 0), level: 9 }, '32:.', 'lock'],
  [{ ...TGM, mode: '20g', start: { pieces: 'T' } }, '171:A', 'initialRotation spawn fall'],
  [{ ...TGM, start: at('T', -1, 5, 3) }, '1:B', 'kick'],
  [{ ...TGM, start: at('I', 7, 17, 1, WELL) }, '1:RA', 'refusedTurn refusedShift landing'],
  [{ ...TGM, start: at('I', 7, 16, 1, WELL.slice(2)) }, '1:D', 'softDrop fall lock double'],
])('%j tells of %s: %s', (setup, inputs, told) => {
  const game = createGame(setup);
  const heard = listenTo(game.side);
  for (const buttons of parseInputs(inputs)) game.step(buttons);
  expect(heard().join(' ')).toBe(told);
  expect(heard()).toEqual([]);
});

test('each listener hears all, and none hears a copy', () => {
  const game = createGame({ start: at('T', 3, 5, 2) });
  const listeners = [listenTo(game.side), listenTo(game.side)];
  const copy = createGame({});
  copy.copyFrom(game);
  for (const each of [game.clone(), copy, game]) each.step(1);
  expect(listeners.map((heard) => heard())).toEqual([['shift'], ['shift']]);
});
