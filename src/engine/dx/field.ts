import { COLUMNS } from '../rule-set.ts';
import { PIECE_LETTERS, pieceCells, pieceLetter } from './pieces.ts';

/** The 18 visible rows and the hidden row 0 on top. */
export const ROWS = 19;

/**
 * First a mask of blocks for each row, and for four solid rows under the floor. Then, from `KINDS`
 * on, what each row's blocks are, at three bits a cell. It is a plain array because a copy of a
 * typed one costs several times as much.
 */
export type Field = number[];
const KINDS = ROWS + 4;
const KIND_LETTERS = `${PIECE_LETTERS}X`;

/** As far as a box can overhang a wall, one move from where it fits. So `fits` tests no edge. */
const WALL = 3;
const CELL_BITS = ((1 << COLUMNS) - 1) << WALL;
const FULL_ROW = 0xffff;
const EMPTY_ROW = FULL_ROW & ~CELL_BITS;
/** One bit more than a full row, so that it never counts as one. */
const SOLID_ROW = 0x1ffff;

const EMPTY_FIELD: Field = Array.from({ length: KINDS + ROWS }, (_, at) => {
  if (at < ROWS) return EMPTY_ROW;
  return at < KINDS ? SOLID_ROW : 0;
});

/** The cells of a box as sixteen bits, four a row, for each rotation of each piece. */
const SHAPES = Int32Array.from({ length: PIECE_LETTERS.length * 4 }, (_, at) =>
  pieceCells(pieceLetter(at >> 2), at & 3).reduce((bits, [x, y]) => bits | (1 << (4 * y + x)), 0),
);

function setBlock(field: Field, x: number, y: number, kind: number): void {
  field[y] |= 1 << (x + WALL);
  field[KINDS + y] |= kind << (3 * x);
}

/** A field with these rows at its bottom. */
export function parseField(rows: readonly string[]): Field {
  const field = EMPTY_FIELD.slice();
  for (let y = ROWS - rows.length, at = 0; y < ROWS; y++, at++) {
    if (rows[at][0] === '=') field[y] = SOLID_ROW;
    for (let x = 0; x < COLUMNS; x++) {
      const kind = KIND_LETTERS.indexOf(rows[at][x]);
      if (kind >= 0) setBlock(field, x, y, kind);
    }
  }
  return field;
}

export function emptyField(field: Field): void {
  for (let at = 0; at < field.length; at++) field[at] = EMPTY_FIELD[at];
}

/** A row's blocks, with the left column in bit 0. Solid floor has one more, past the last column. */
export function blocksOf(field: Field, y: number): number {
  return ((field[y] & CELL_BITS) >> WALL) | (field[y] === SOLID_ROW ? 1 << COLUMNS : 0);
}

export function letterAt(field: Field, x: number, y: number): string {
  if (field[y] === SOLID_ROW) return '=';
  return (field[y] >> (x + WALL)) & 1 ? KIND_LETTERS[(field[KINDS + y] >> (3 * x)) & 7] : '.';
}

export function makeBoard(field: Field): string[] {
  const board: string[] = [];
  for (let y = 0; y < ROWS; y++) {
    let row = '';
    if (field[y] === EMPTY_ROW) row = '..........';
    else for (let x = 0; x < COLUMNS; x++) row += letterAt(field, x, y);
    board.push(row);
  }
  return board;
}

export function fits(field: Field, piece: number, x: number, y: number, rotation: number): boolean {
  if (y < 0) return false;
  const left = x + WALL;
  const blocks =
    ((field[y] >> left) & 15) |
    (((field[y + 1] >> left) & 15) << 4) |
    (((field[y + 2] >> left) & 15) << 8) |
    ((field[y + 3] >> left) << 12);
  return (blocks & SHAPES[piece * 4 + rotation]) === 0;
}

/** The solid floor of 40 Lines never counts as full. */
export function isRowFull(field: Field, y: number): boolean {
  return field[y] === FULL_ROW;
}

/** Writes a piece into the field, and gives the number of rows that it has filled. */
export function place(field: Field, piece: number, x: number, y: number, rotation: number): number {
  let filled = 0;
  // Each round takes away the lowest bit that is set.
  for (let cells = SHAPES[piece * 4 + rotation]; cells !== 0; cells &= cells - 1) {
    const cell = 31 - Math.clz32(cells & -cells);
    const row = y + (cell >> 2);
    setBlock(field, x + (cell & 3), row, piece);
    if (field[row] === FULL_ROW) filled++;
  }
  return filled;
}

function copyRow(field: Field, from: number, to: number): void {
  field[to] = field[from];
  field[KINDS + to] = field[KINDS + from];
}

function emptyRow(field: Field, y: number): void {
  field[y] = EMPTY_ROW;
  field[KINDS + y] = 0;
}

export function removeFullRows(field: Field): void {
  let to = ROWS - 1;
  for (let from = to; from >= 0; from--) if (!isRowFull(field, from)) copyRow(field, from, to--);
  while (to >= 0) emptyRow(field, to--);
}

/** Pushes a row of garbage in from below, and tells whether a block left the field at the top. */
export function raiseRow(field: Field, hole: number): boolean {
  const lost = field[0] !== EMPTY_ROW;
  for (let y = 1; y < ROWS; y++) copyRow(field, y, y - 1);
  emptyRow(field, ROWS - 1);
  for (let x = 0; x < COLUMNS; x++) {
    if (x !== hole) setBlock(field, x, ROWS - 1, KIND_LETTERS.indexOf('X'));
  }
  return lost;
}
