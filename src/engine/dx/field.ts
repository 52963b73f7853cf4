import { copyList } from '../copy.ts';
import { COLUMNS } from '../rule-set.ts';
import { PIECE_LETTERS, pieceCells, pieceLetter } from './pieces.ts';

/** The 18 visible rows and the hidden row 0 on top. */
export const ROWS = 19;

/**
 * First a mask for each column and for the walls, with bit y set where row y is blocked. Then, at
 * `SOLID`, a mask of the solid rows of 40 Lines. Then, from `KINDS` on, what each row's blocks are,
 * at three bits a cell. It is a plain array because a copy of a typed one costs several times as much.
 */
export type Field = number[];

/** As far as a box can overhang a wall, one move from where it fits. So no test needs the edges. */
const WALL = 4;
const RIGHT_WALL = WALL + COLUMNS;
const SOLID = RIGHT_WALL + WALL;
const KINDS = SOLID + 1;
const KIND_LETTERS = `${PIECE_LETTERS}X`;

const EVERY_ROW = -1;
const UNDER_FLOOR = EVERY_ROW << ROWS;

const EMPTY_FIELD: Field = Array.from({ length: KINDS + ROWS }, (_, at) => {
  if (at >= SOLID) return 0;
  return at >= WALL && at < RIGHT_WALL ? UNDER_FLOOR : EVERY_ROW;
});

/** For each rotation of each piece, its cells at four bits each: two for x, and two for y. */
const SHAPES = Int32Array.from({ length: PIECE_LETTERS.length * 4 }, (_, at) =>
  pieceCells(pieceLetter(at >> 2), at & 3).reduce((bits, [x, y]) => (bits << 4) | (y << 2) | x, 0),
);

export function hasRow(rows: number, y: number): boolean {
  return ((rows >> y) & 1) === 1;
}

function setBlock(field: Field, x: number, y: number, kind: number): void {
  field[WALL + x] |= 1 << y;
  field[KINDS + y] |= kind << (3 * x);
}

/** A field with these rows at its bottom. */
export function parseField(rows: readonly string[]): Field {
  const field = EMPTY_FIELD.slice();
  for (let y = ROWS - rows.length, at = 0; y < ROWS; y++, at++) {
    const solid = rows[at][0] === '=';
    if (solid) field[SOLID] |= 1 << y;
    for (let x = 0; x < COLUMNS; x++) {
      const kind = solid ? 0 : KIND_LETTERS.indexOf(rows[at][x]);
      if (kind >= 0) setBlock(field, x, y, kind);
    }
  }
  return field;
}

export function emptyField(field: Field): void {
  copyList(EMPTY_FIELD, field);
}

export function isBlocked(field: Field, x: number, y: number): boolean {
  return hasRow(field[WALL + x], y);
}

/** A column's lowest set bit is its top block, or else the floor. */
export function columnHeight(field: Field, x: number): number {
  const column = field[WALL + x];
  return ROWS - (31 - Math.clz32(column & -column));
}

/** A row's blocks, with the left column in bit 0. Solid floor has one more, past the last column. */
export function blocksOf(field: Field, y: number): number {
  let blocks = (field[SOLID] >> y) & 1;
  for (let at = RIGHT_WALL - 1; at >= WALL; at--) blocks = (blocks << 1) | ((field[at] >> y) & 1);
  return blocks;
}

export function letterAt(field: Field, x: number, y: number): string {
  if (hasRow(field[SOLID], y)) return '=';
  return isBlocked(field, x, y) ? KIND_LETTERS[(field[KINDS + y] >> (3 * x)) & 7] : '.';
}

export function makeBoard(field: Field): string[] {
  const board: string[] = [];
  for (let y = 0; y < ROWS; y++) {
    let row = '';
    if (blocksOf(field, y) === 0) row = '..........';
    else for (let x = 0; x < COLUMNS; x++) row += letterAt(field, x, y);
    board.push(row);
  }
  return board;
}

/** A mask of each y at which this box would overlap something. It answers for a whole fall. */
export function blockedRows(field: Field, piece: number, x: number, rotation: number): number {
  const cells = SHAPES[piece * 4 + rotation];
  const left = WALL + x;
  return (
    (field[left + (cells & 3)] >> ((cells >> 2) & 3)) |
    (field[left + ((cells >> 4) & 3)] >> ((cells >> 6) & 3)) |
    (field[left + ((cells >> 8) & 3)] >> ((cells >> 10) & 3)) |
    (field[left + ((cells >> 12) & 3)] >> (cells >> 14))
  );
}

/** A box may not rise above the hidden row. */
export function fitsRow(blocked: number, y: number): boolean {
  return y >= 0 && ((blocked >> y) & 1) === 0;
}

export function fits(field: Field, piece: number, x: number, y: number, rotation: number): boolean {
  return fitsRow(blockedRows(field, piece, x, rotation), y);
}

/** A mask of the rows that would clear. The solid floor of 40 Lines never does. */
export function fullRows(field: Field): number {
  let rows = ~(UNDER_FLOOR | field[SOLID]);
  for (let at = WALL; at < RIGHT_WALL; at++) rows &= field[at];
  return rows;
}

/** Writes a piece into the field, and gives the number of rows that are then full. */
export function writePiece(
  field: Field,
  piece: number,
  x: number,
  y: number,
  rotation: number,
): number {
  for (let cells = SHAPES[piece * 4 + rotation], left = 4; left > 0; left--, cells >>= 4) {
    setBlock(field, x + (cells & 3), y + ((cells >> 2) & 3), piece);
  }
  let count = 0;
  // Each round takes away the lowest bit that is set.
  for (let rows = fullRows(field); rows !== 0; rows &= rows - 1) count++;
  return count;
}

/** The solid floor lies under every row that can clear, so it stays where it is. */
function removeRow(field: Field, y: number): void {
  const above = (1 << y) - 1;
  const below = EVERY_ROW << (y + 1);
  for (let at = WALL; at < RIGHT_WALL; at++) {
    field[at] = ((field[at] & above) << 1) | (field[at] & below);
  }
  for (let row = y; row > 0; row--) field[KINDS + row] = field[KINDS + row - 1];
  field[KINDS] = 0;
}

export function removeFullRows(field: Field): void {
  const full = fullRows(field);
  for (let y = 0; y < ROWS; y++) if (hasRow(full, y)) removeRow(field, y);
}

/** Pushes a row of garbage in from below, and tells whether a block left the field at the top. */
export function raiseRow(field: Field, hole: number): boolean {
  const lost = blocksOf(field, 0) !== 0;
  for (let y = 1; y < ROWS; y++) field[KINDS + y - 1] = field[KINDS + y];
  field[KINDS + ROWS - 1] = 0;
  for (let x = 0; x < COLUMNS; x++) {
    field[WALL + x] = ((field[WALL + x] & ~UNDER_FLOOR) >> 1) | UNDER_FLOOR;
    if (x !== hole) setBlock(field, x, ROWS - 1, KIND_LETTERS.indexOf('X'));
  }
  return lost;
}
