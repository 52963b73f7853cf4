import { describe, expect, test } from 'vitest';
import { pieceCells } from '../../../src/engine/tgm/pieces.ts';
import { played } from '../../support.ts';

const cellsAt = (piece, rotation, x, y) =>
  pieceCells(piece, rotation).map(([dx, dy]) => `${x + dx},${y + dy}`);
const boardOf = (isBlock) =>
  Array.from({ length: 21 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => (isBlock(`${x},${y}`) ? 'X' : '.')).join(''),
  );
const position = (game) => {
  const { x, y, rotation } = game.view();
  return [x, y, rotation];
};

/** Turns a piece whose box is at 3, 10 among blocks, given as x and y in the box. */
function turn(piece, rotation, inputs, blocks, kicks = 'tgm1') {
  const cells = blocks
    .split(' ')
    .filter(Boolean)
    .map((cell) => /(-?\d)(-?\d)/.exec(cell))
    .map(([, x, y]) => `${3 + Number(x)},${10 + Number(y)}`);
  const start = {
    board: boardOf((cell) => cells.includes(cell)),
    active: { piece, x: 3, y: 10, rotation },
  };
  const [x, y, after] = position(played({ rules: 'tgm1', kicks, start }, inputs));
  return after === rotation ? 'refused' : `${x - 3},${y - 10}`;
}

test.each([
  ['I', '....|####|....|....', '..#.|..#.|..#.|..#.'],
  ['O', '....|.##.|.##.|....'],
  ['T', '....|###.|.#..|....', '.#..|##..|.#..|....', '....|.#..|###.|....', '.#..|.##.|.#..|....'],
  ['L', '....|###.|#...|....', '##..|.#..|.#..|....', '....|..#.|###.|....', '.#..|.#..|.##.|....'],
  ['J', '....|###.|..#.|....', '.#..|.#..|##..|....', '....|#...|###.|....', '.##.|.#..|.#..|....'],
  ['S', '....|.##.|##..|....', '#...|##..|.#..|....'],
  ['Z', '....|##..|.##.|....', '..#.|.##.|.#..|....'],
])('%s has its shapes, in reading order', (piece, ...pictures) => {
  for (let rotation = 0; rotation < 4; rotation++) {
    const cells = pictures[rotation % pictures.length]
      .split('|')
      .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [[x, y]] : [])));
    expect(pieceCells(piece, rotation)).toEqual(cells);
  }
});

describe('kicks', () => {
  // Piece, rotation and button, then blocks that force a kick right, that force one left, and
  // that stop both. `null` stands where no blocks can.
  test.each([
    ['T', 0, 'B', null, null, null],
    ['T', 0, 'A', null, null, null],
    ['T', 1, 'B', '02', '22', '21 02'],
    ['T', 1, 'A', null, '21', '-11 21'],
    ['T', 2, 'B', null, '21', '00 21'],
    ['T', 2, 'A', '01', null, '20 01'],
    ['T', 3, 'B', '01', null, '01 31'],
    ['T', 3, 'A', '02', '22', '01 22'],
    ['L', 0, 'B', '00', null, '00 10'],
    ['L', 0, 'A', null, '22', '00 22'],
    ['L', 1, 'B', '21', '22', '31 02'],
    ['L', 1, 'A', '02', '21', '-11 21'],
    ['L', 2, 'B', null, null, null],
    ['L', 2, 'A', '00', null, '00 10'],
    ['L', 3, 'B', '02', '21', '-11 21'],
    ['L', 3, 'A', '21', '21 31', '31 02'],
    ['J', 0, 'B', '02', null, '20 02'],
    ['J', 0, 'A', null, '20', '00 20'],
    ['J', 1, 'B', '01', '22', '-11 22'],
    ['J', 1, 'A', '22', '21', '-11 21'],
    ['J', 2, 'B', null, '20', '00 20'],
    ['J', 2, 'A', null, null, null],
    ['J', 3, 'B', '22', '21', '-11 21'],
    ['J', 3, 'A', '01', '22', '-11 22'],
    ['S', 0, 'B', '00', '00 10', '10 01'],
    ['S', 0, 'A', '00', '00 10', '10 01'],
    ['S', 1, 'B', '02', '21', '21 -12'],
    ['S', 1, 'A', '02', '21', '21 -12'],
    ['S', 2, 'B', '00', '00 10', '10 01'],
    ['S', 2, 'A', '00', '00 10', '10 01'],
    ['S', 3, 'B', '02', '21', '21 -12'],
    ['S', 3, 'A', '02', '21', '21 -12'],
    ['Z', 0, 'B', '20', '21', '10 21'],
    ['Z', 0, 'A', '20', '21', '10 21'],
    ['Z', 1, 'B', '01', '22', '-11 22'],
    ['Z', 1, 'A', '01', '22', '-11 22'],
    ['Z', 2, 'B', '20', '21', '10 21'],
    ['Z', 2, 'A', '20', '21', '10 21'],
    ['Z', 3, 'B', '01', '22', '-11 22'],
    ['Z', 3, 'A', '01', '22', '-11 22'],
  ])('%s from %i with %s', (piece, rotation, button, right, left, neither) => {
    for (const kicks of piece === 'T' ? ['tgm1'] : ['tgm1', 'tgm3']) {
      const outcome = (blocks) =>
        blocks === null ? null : turn(piece, rotation, `1:${button}`, blocks, kicks);
      expect(['', right, left, neither].map(outcome)).toEqual([
        '0,0',
        right && '1,0',
        left && '-1,0',
        neither && 'refused',
      ]);
    }
  });

  test.each([0, 1, 2, 3].flatMap((rotation) => ['A', 'B'].map((button) => [rotation, button])))(
    'I from %i with %s never kicks, and O always turns',
    (rotation, button) => {
      expect(turn('I', rotation, `1:${button}`, '')).toBe('0,0');
      expect(turn('I', rotation, `1:${button}`, rotation % 2 ? '01' : '22')).toBe('refused');
      expect(turn('O', rotation, `1:${button}`, '01 31 10 13')).toBe('0,0');
    },
  );

  test.each([
    ['left', -1, 3, [0, 10, 0]],
    ['right', 8, 1, [7, 10, 2]],
  ])('a T kicks off the %s wall', (_, x, rotation, after) => {
    expect(
      position(
        played({ rules: 'tgm1', start: { active: { piece: 'T', x, y: 10, rotation } } }, '1:B'),
      ),
    ).toEqual(after);
  });

  test.each([
    ['A', 3],
    ['C', 3],
    ['B', 1],
    ['AC', 0],
    ['AB', 0],
    ['ABC', 0],
  ])('pressing %s gives rotation %i', (buttons, rotation) => {
    const start = { active: { piece: 'T', x: 3, y: 10, rotation: 0 } };
    expect(played({ rules: 'tgm1', start }, `3:${buttons}`).view().rotation).toBe(rotation);
  });
});

describe('the centre column', () => {
  test.each([
    ['T', 0, '10', 'refused', 'refused'],
    ['T', 2, '10', 'refused', 'refused'],
    ['L', 0, '10', 'refused', 'refused'],
    ['L', 0, '12', 'refused', 'refused'],
    ['L', 2, '10', 'refused', 'refused'],
    ['L', 2, '11', 'refused', 'refused'],
    ['J', 0, '10', 'refused', 'refused'],
    ['J', 0, '12', 'refused', 'refused'],
    ['J', 2, '10', 'refused', 'refused'],
    ['J', 2, '11', 'refused', 'refused'],
    // A block that comes earlier in reading order, off the centre, lets the kick through.
    ['L', 0, '00 12', '1,0', 'refused'],
    ['J', 0, '20 12', 'refused', '-1,0'],
  ])('%s in rotation %i with blocks at %s: B %s, A %s', (piece, rotation, blocks, ...expected) => {
    expect(['1:B', '1:A'].map((inputs) => turn(piece, rotation, inputs, blocks))).toEqual(expected);
  });

  test('does not bind S and Z, nor a turn into rotation 0 or 2', () => {
    expect(turn('Z', 1, '1:B', '01')).toBe('1,0');
    expect(turn('L', 3, '1:B', '01')).toBe('1,0');
    expect(turn('S', 0, '1:B', '00')).toBe('1,0');
  });
});

describe('TGM3 kicks', () => {
  test.each([
    ['I right 1', 'I', 1, '01', '1,0'],
    ['I right 2', 'I', 1, '11', '2,0'],
    ['I left 1', 'I', 1, '31', '-1,0'],
    ['I with no room', 'I', 1, '11 31', 'refused'],
    ['I up 1', 'I', 0, '02 23', '0,-1'],
    ['I up 2', 'I', 0, '22', '0,-2'],
    ['I in mid-air', 'I', 0, '23', 'refused'],
    ['I under a roof', 'I', 0, '22 20', 'refused'],
    ['T up 1', 'T', 1, '02 22', '0,-1'],
    ['T with a side kick first', 'T', 1, '02', '1,0'],
  ])('%s', (name, piece, rotation, blocks, kick) => {
    expect(turn(piece, rotation, '1:B', blocks, 'tgm3')).toBe(kick);
    expect(turn(piece, rotation, '1:B', blocks, 'ace')).toBe(kick);
    expect(turn(piece, rotation, '1:B', blocks, 'tgm1')).toBe(
      name.includes('side') ? kick : 'refused',
    );
  });

  test('a piece gets one floor kick, and the next piece gets its own', () => {
    const setup = {
      rules: 'tgm1',
      kicks: 'tgm3',
      mode: '20g',
      start: { pieces: 'I', active: { piece: 'I', x: 3, y: 19, rotation: 0 } },
    };
    expect(played(setup, '1:B').view().rotation).toBe(1);
    expect(played(setup, '1:B 1:A 1:B').view().rotation).toBe(0);
    expect(played(setup, '1:B 1:A 1:D 31:. 1:B').view()).toMatchObject({ piece: 'I', rotation: 1 });
  });

  test('cells kicked above row 0 are lost when they lock', () => {
    const start = {
      board: Array(20).fill('XXXXXXXXX.'),
      active: { piece: 'I', x: 3, y: -1, rotation: 0 },
    };
    const { board } = played({ rules: 'tgm1', kicks: 'tgm3', start }, '1:BD').view();
    expect(board.slice(0, 2)).toEqual(['.....I....', 'XXXXXXXXX.']);
  });
});

describe.each([...'IOTLJSZ'])('initial rotation of %s', (pieces) => {
  const spawned = (buttons, board = []) =>
    played({ rules: 'tgm1', start: { pieces, board } }, `171:${buttons}`);

  test.each([
    ['B', 1],
    ['A', 3],
    ['C', 3],
    ['AC', 0],
    ['AB', 0],
    ['.', 0],
  ])('with %s held gives %i', (buttons, rotation) => {
    expect(position(spawned(buttons))).toEqual([3, 0, rotation]);
  });

  test.each(
    pieces === 'O'
      ? []
      : [
          ['B', 1],
          ['A', 3],
        ],
  )('blocked with %s held, it spawns unturned and unkicked', (button, rotation) => {
    const own = cellsAt(pieces, 0, 3, 0);
    const block = cellsAt(pieces, rotation, 3, 0).find((cell) => !own.includes(cell));
    expect(
      position(
        spawned(
          button,
          boardOf((cell) => cell === block),
        ),
      ),
    ).toEqual([3, 0, 0]);
  });
});

test('an initial rotation can save a spawn that would top out', () => {
  const start = { pieces: 'I', board: Array(20).fill('...X......') };
  expect(played({ rules: 'tgm1', start }, '171:A').phase).toBe('falling');
  const { result, board } = played({ rules: 'tgm1', start }, '171:.').view();
  expect([result, board[1]]).toEqual(['topout', '...IIII...']);
});
