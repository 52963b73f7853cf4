import { COLUMNS } from '../rule-set.ts';
import { PIECE_LETTERS, pieceCells, pieceLetter } from './pieces.ts';

/** The 20 visible rows and the hidden row 0 on top. */
export const ROWS = 21;

/** A cell holds an index into this string. */
const CELL_LETTERS = `.${PIECE_LETTERS}X`;
const EMPTY = 0;

/** The cells, row by row. */
export type Field = number[];

/** Each shape's cells: four a rotation, sixteen a piece. */
const CELLS = Array.from({ length: PIECE_LETTERS.length * 4 }, (_, shape) =>
  pieceCells(pieceLetter(shape >> 2), shape & 3),
).flat();
const CELL_X = Uint8Array.from(CELLS, ([x]) => x);
const CELL_Y = Uint8Array.from(CELLS, ([, y]) => y);

/** A field with these rows at its bottom. */
export function parseField(rows: readonly string[]): Field {
  const cells = rows.join('').padStart(ROWS * COLUMNS, '.');
  return Array.from(cells, (cell) => CELL_LETTERS.indexOf(cell));
}

export function letterAt(field: Field, x: number, y: number): string {
  return CELL_LETTERS[field[y * COLUMNS + x]];
}

export function makeBoard(field: Field): string[] {
  const cells = Array.from(field, (cell) => CELL_LETTERS[cell]).join('');
  return Array.from({ length: ROWS }, (_, y) => cells.slice(y * COLUMNS, (y + 1) * COLUMNS));
}

/** The walls go on above row 0, and all is free between them there. */
function isBlocked(field: Field, x: number, y: number): boolean {
  if (x < 0 || x >= COLUMNS || y >= ROWS) return true;
  return y >= 0 && field[y * COLUMNS + x] !== EMPTY;
}

export const NOT_BLOCKED = -1;

/** The box column of the piece's first blocked cell in reading order, or `NOT_BLOCKED`. */
export function blockedColumn(
  field: Field,
  piece: number,
  x: number,
  y: number,
  rotation: number,
): number {
  const shape = piece * 16 + rotation * 4;
  for (let cell = shape; cell < shape + 4; cell++) {
    if (isBlocked(field, x + CELL_X[cell], y + CELL_Y[cell])) return CELL_X[cell];
  }
  return NOT_BLOCKED;
}

export function fits(field: Field, piece: number, x: number, y: number, rotation: number): boolean {
  return blockedColumn(field, piece, x, y, rotation) === NOT_BLOCKED;
}

/** Deliberate: cells above row 0 are lost. */
export function writePiece(
  field: Field,
  piece: number,
  x: number,
  y: number,
  rotation: number,
): void {
  const shape = piece * 16 + rotation * 4;
  for (let cell = shape; cell < shape + 4; cell++) {
    if (y + CELL_Y[cell] >= 0) field[(y + CELL_Y[cell]) * COLUMNS + x + CELL_X[cell]] = piece + 1;
  }
}

function blocksInRow(field: Field, y: number): number {
  let blocks = 0;
  for (let x = 0; x < COLUMNS; x++) if (field[y * COLUMNS + x] !== EMPTY) blocks++;
  return blocks;
}

/** How many rows have exactly so many blocks. */
export function countRows(field: Field, blocks: number): number {
  let rows = 0;
  for (let y = 0; y < ROWS; y++) if (blocksInRow(field, y) === blocks) rows++;
  return rows;
}

export function removeFullRows(field: Field): void {
  for (let y = 0; y < ROWS; y++) {
    if (blocksInRow(field, y) < COLUMNS) continue;
    field.copyWithin(COLUMNS, 0, y * COLUMNS);
    field.fill(EMPTY, 0, COLUMNS);
  }
}
