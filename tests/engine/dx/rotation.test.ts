import { describe, expect, test } from 'vitest';
import { pieceCells } from '../../../src/engine/dx/pieces.ts';
import { played } from '../../support.ts';

const position = (game) => {
  const { x, y, rotation } = game.view();
  return [x, y, rotation];
};
const cellsAt = (piece, rotation, x, y) =>
  pieceCells(piece, rotation).map(([dx, dy]) => `${x + dx},${y + dy}`);

/** A field that is solid around the piece but for these cells. */
function hollow(free) {
  return Array.from({ length: 19 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => (x === 0 || free.includes(`${x},${y}`) ? '.' : 'X')).join(
      '',
    ),
  );
}

/** The rules' own account of a turn: a quarter turn of each cell about a centre. */
function turned(piece, rotation, clockwise, [offsetX, offsetY]) {
  const middle = piece === 'I' ? 1.5 : 1;
  const [cx, cy] = [middle + offsetX, middle + offsetY];
  const sign = clockwise ? 1 : -1;
  return pieceCells(piece, rotation).map(
    ([x, y]) => `${4 + cx - sign * (y - cy)},${8 + cy + sign * (x - cx)}`,
  );
}

// The alternate centre lies above the ordinary one in rotation 0, and travels round.
const ALTERNATE = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const TURNS = [...'ITZSJL'].flatMap((piece) =>
  [0, 1, 2, 3].flatMap((rotation) => ['A', 'B'].map((button) => ({ piece, rotation, button }))),
);

describe.each(TURNS)(
  '$piece from rotation $rotation with $button',
  ({ piece, rotation, button }) => {
    const own = cellsAt(piece, rotation, 4, 8);
    const outcome = (free) => {
      const start = { board: hollow([...own, ...free]), active: { piece, x: 4, y: 8, rotation } };
      const view = played({ start }, `1:${button}`).view();
      return cellsAt(piece, view.rotation, view.x, view.y).sort();
    };
    const plain = turned(piece, rotation, button === 'A', [0, 0]).sort();
    const kicked = turned(piece, rotation, button === 'A', ALTERNATE[rotation]).sort();

    test('prefers the ordinary centre', () =>
      expect(outcome([...plain, ...kicked])).toEqual(plain));
    test('falls back on the alternate centre', () => expect(outcome(kicked)).toEqual(kicked));
    test('stays when neither fits', () => expect(outcome([])).toEqual(own.toSorted()));
  },
);

test('the O piece counts its rotation', () => {
  const start = { active: { piece: 'O', x: 3, y: 5, rotation: 0 } };
  expect(position(played({ start }, '1:B'))).toEqual([3, 5, 3]);
});

test('A wins over B, and a held button turns once', () => {
  const start = { active: { piece: 'T', x: 3, y: 5, rotation: 0 } };
  expect(position(played({ start }, '9:AB'))).toEqual([3, 5, 1]);
});

test('no kick lifts a box above row 0', () => {
  const turn = (y) =>
    position(played({ start: { active: { piece: 'T', x: -1, y, rotation: 1 } } }, '1:A'));
  expect(turn(1)).toEqual([0, 0, 2]);
  expect(turn(0)).toEqual([-1, 0, 1]);
});

test.each([
  ['I', 3, 0, 0],
  ['T', 3, 0, 2],
  ['Z', 3, 1, 0],
  ['S', 3, 1, 0],
  ['J', 3, 0, 2],
  ['L', 3, 0, 2],
  ['O', 3, 0, 0],
])('%s spawns at %i, %i in rotation %i, whatever is held', (pieces, ...expected) => {
  expect(position(played({ start: { pieces } }, '3:. 1:AL'))).toEqual(expected);
});
