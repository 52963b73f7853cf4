import { expect, test } from 'vitest';
import { cellsOf } from '../../../src/engine/geometry.ts';
import { RULE_SETS, ruleSetOf } from '../../../src/engine/index.ts';
import { createGame } from '../../../src/index.ts';
import { played } from '../../support.ts';

const ace = (start, inputs, mode = 'normal') =>
  played({ rules: 'tgm1', kicks: 'ace', mode, start }, inputs);
const tower = (rows) => Array(rows).fill('XXXXXXXXX.');

test.each([...'IOTLJSZ'])('%s spawns with its top cell 22 rows from the floor', (pieces) => {
  const { active, ruleSet } = ace({ pieces }, '171:.');
  expect(active).toEqual({ piece: pieces, x: 3, y: -2, rotation: 0 });
  expect(ruleSet.spawn(pieces)).toEqual(active);
  expect(ruleSet.rows - cellsOf(ruleSet, active)[0][1]).toBe(22);
});

test('at 20G the spawn drop is still 20 rows, so an I ends a row above the floor', () => {
  expect([171, 172].map((frames) => ace({ pieces: 'I' }, `${frames}:.`, '20g').active.y)).toEqual([
    18, 19,
  ]);
});

test('a piece plays on over a full field, and loses the cells that lock above row 0', () => {
  const { board, phase } = ace({ pieces: 'T', board: tower(20) }, '171:. 1:D').view();
  expect([phase, board[0]]).toEqual(['flash', '....T.....']);
  expect(ace({ pieces: 'TT', board: tower(20) }, '171:. 1:D 31:.').view().result).toBe('topout');
});

test('the highest floor kick can be saved and restored', () => {
  const game = ace({ pieces: 'I', board: tower(21) }, '171:. 1:B');
  expect(game.active).toEqual({ piece: 'I', x: 3, y: -4, rotation: 1 });
  const restored = createGame({ start: { state: game.save() } });
  expect([restored.view(), restored.ruleSet]).toEqual([game.view(), game.ruleSet]);
});

test("the description has ACE's colours, and the other variants keep the arcade's", () => {
  expect(ruleSetOf({ rules: 'tgm1', kicks: 'ace' }).colours).toEqual({
    I: 'cyan',
    O: 'yellow',
    T: 'purple',
    L: 'orange',
    J: 'blue',
    S: 'green',
    Z: 'red',
  });
  expect(ruleSetOf({ rules: 'tgm1', kicks: 'tgm3' }).colours).toEqual(RULE_SETS.tgm1.colours);
  expect(ruleSetOf({ rules: 'dx' })).toBe(RULE_SETS.dx);
});
