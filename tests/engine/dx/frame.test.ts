import { describe, expect, test } from 'vitest';
import { played } from '../../support.ts';

const IN_THE_AIR = { active: { piece: 'T', x: 4, y: 2, rotation: 0 } };
const ON_THE_FLOOR = { active: { piece: 'T', x: 4, y: 17, rotation: 0 } };
const wellOf = (rows) => ({
  board: Array(rows).fill('XXXXXXXXX.'),
  active: { piece: 'I', x: 7, y: 15, rotation: 1 },
});
const view = (setup, inputs) => played(setup, inputs).view();

test.each(
  [52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2].map(
    (frames, level) => ({ level: level > 20 ? 30 : level, frames }),
  ),
)('level $level falls on frame $frames', ({ level, frames }) => {
  expect(view({ level, start: IN_THE_AIR }, `${frames - 1}:.`).y).toBe(2);
  expect(view({ level, start: IN_THE_AIR }, `${frames}:.`).y).toBe(3);
});

describe('auto-shift', () => {
  test.each([
    ['1:L', 3],
    ['9:L', 3],
    ['10:L', 2],
    ['12:L', 2],
    ['13:L', 1],
    ['20:LR', 4],
    ['9:L 1:LR 9:L', 2],
    ['1:L 1:R', 4],
  ])('%s ends in column %i', (inputs, x) => expect(view({ start: IN_THE_AIR }, inputs).x).toBe(x));

  test('charges between pieces, and drops the shifts asked for there', () => {
    const setup = { start: { pieces: 'T' } };
    expect(view(setup, '9:L').x).toBe(3);
    expect(view(setup, '10:L').x).toBe(2);
  });
});

describe('soft drop', () => {
  test.each([
    ['1:D', 2, 0],
    ['2:D', 3, 1],
    ['6:D', 5, 3],
    ['5:. 1:D', 3, 1],
    ['6:DL', 2, 0],
    ['2:DLR', 3, 1],
  ])('%s ends in row %i with %i points', (inputs, y, points) => {
    expect(view({ start: IN_THE_AIR }, inputs)).toMatchObject({
      y,
      score: points,
      softDrop: points,
    });
  });

  test('locks a resting piece at once, and must be pressed anew for the next', () => {
    const start = { ...ON_THE_FLOOR, pieces: 'T' };
    expect(view({ start }, '1:D').phase).toBe('entry');
    expect(view({ start }, '20:D').y).toBe(0);
    expect(view({ start }, '1:D 1:. 5:D').y).toBe(1);
  });
});

describe('delays', () => {
  test.each([
    ['lock', ON_THE_FLOOR, '55:.', 'falling', 'entry'],
    [
      'lock, despite a shift and a plain turn',
      { active: { piece: 'O', x: 4, y: 16, rotation: 0 } },
      '9:. 1:LA 45:.',
      'falling',
      'entry',
    ],
    ['entry', ON_THE_FLOOR, '1:D 3:.', 'entry', 'falling'],
    ['line clear', wellOf(1), '1:D 49:.', 'clearing', 'entry'],
  ])('%s', (_, start, inputs, before, on) => {
    expect([view({ start }, inputs).phase, view({ start }, `${inputs} 1:.`).phase]).toEqual([
      before,
      on,
    ]);
  });

  test('come from the timing', () => {
    const setup = { start: ON_THE_FLOOR, timing: { lockDelay: 255, entryDelay: 1 } };
    expect(['254:.', '255:.', '256:.'].map((inputs) => view(setup, inputs).phase)).toEqual([
      'falling',
      'entry',
      'falling',
    ]);
  });
});

describe('clears', () => {
  test.each([
    [1, 0, 40],
    [2, 0, 100],
    [3, 0, 300],
    [4, 0, 1200],
    [4, 9, 12_000],
    [4, 20, 25_200],
    [4, 30, 25_200],
  ])('%i rows at level %i score %i', (rows, level, score) => {
    expect(view({ level, start: wellOf(rows) }, '1:D')).toMatchObject({ score, lines: rows });
  });

  test('rows that are apart go, and what was above them comes down', () => {
    const board = ['J.........', 'XXXXXXXXX.', 'S.SSSSSSS.', 'XXXXXXXXX.', '.LLLLLLLL.'];
    const after = view({ start: { ...wellOf(0), board } }, '1:D 50:.').board;
    expect(after.slice(-4)).toEqual(['..........', 'J.........', 'S.SSSSSSSI', '.LLLLLLLLI']);
  });

  test.each([
    [0, 8, 0],
    [0, 9, 1],
    [9, 98, 9],
    [9, 99, 10],
    [0, 500, 1],
    [29, 299, 30],
    [30, 999, 30],
  ])('a single at level %i with %i lines gives level %i', (level, lines, after) => {
    expect(view({ level, start: { ...wellOf(1), lines } }, '1:D').level).toBe(after);
  });
});

describe('counters', () => {
  test.each([
    [{ score: 9_999_960 }, { score: 10_000_000, shownScore: 9_999_999 }],
    [{ score: 2 ** 32 - 1 }, { score: 39, shownScore: 9_999_999 }],
    [{ lines: 65_535 }, { lines: 0, shownLines: 65_536 }],
    [{ lines: 99_999 }, { lines: 34_464, shownLines: 0 }],
    [{ lines: 999_999 }, { lines: 16_960, shownLines: 99_999 }],
  ])('a single from %o gives %o', (counters, expected) => {
    expect(view({ start: { ...wellOf(1), ...counters } }, '1:D')).toMatchObject(expected);
  });

  test('the tally wraps', () => {
    expect(view({ start: { ...IN_THE_AIR, softDrop: 65_535 } }, '2:D').softDrop).toBe(0);
  });
});

describe('ends', () => {
  test('a blocked spawn is not written, deals a preview, and freezes the game', () => {
    const setup = { start: { board: Array(18).fill('....X.....'), pieces: 'IO' } };
    const game = played(setup, '4:.');
    expect(game.view()).toMatchObject({ phase: 'over', result: 'topout', next: 'O', power: 0 });
    expect(game.view().board[1]).toBe('....X.....');
    expect(played(setup, '4:. 50:LAD').save()).toEqual(game.save());
  });

  test('Ultra ends on frame 10,800', () => {
    const setup = { mode: 'ultra', timing: { gravity: Array(21).fill(255) } };
    expect(view(setup, '10799:.').result).toBe(null);
    expect(view(setup, '20000:.')).toMatchObject({ frame: 10_800, result: 'finished' });
  });

  test('40 Lines ends on the lock, and its full rows stay', () => {
    expect(view({ mode: '40lines', start: { ...wellOf(1), lines: 38 } }, '1:D').phase).toBe(
      'clearing',
    );
    const end = view({ mode: '40lines', start: { ...wellOf(1), lines: 39 } }, '1:D 60:.');
    expect(end).toMatchObject({ frame: 1, result: 'finished' });
    expect(end.board[18]).toBe('XXXXXXXXXI');
  });

  test('the floor of 40 Lines bears the board and never clears', () => {
    const start = { board: ['XXXXXXXXX.'], active: { piece: 'I', x: 7, y: 13, rotation: 1 } };
    const { board, lines } = view({ mode: '40lines', height: 1, start }, '1:D 50:.');
    expect([lines, ...board.slice(-3)]).toEqual([1, '.........I', '==========', '==========']);
  });
});
