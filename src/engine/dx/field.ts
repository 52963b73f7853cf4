import { COLUMNS } from '../rule-set.ts';
import { PIECE_LETTERS, pieceCells, pieceLetter } from './pieces.ts';

/** The 18 visible rows and the hidden row 0 on top. */
export const ROWS = 19;

/** A cell holds an index into this string. */
export const CELL_LETTERS = `.${PIECE_LETTERS}X=`;
const EMPTY = 0;
const SOLID = CELL_LETTERS.indexOf('=');

/**
 * The cells, row by row, inside a solid border. The border is as thick as a box can overhang
 * after one move from a place where its piece fits, so `fits` needs no test for walls or floor.
 */
export type Field = Uint8Array;
const BORDER = 3;
const STRIDE = COLUMNS + 2 * BORDER;

export function cellIndex(x: number, y: number): number {
  return y * STRIDE + x + BORDER;
}

/** Each shape's cells as distances from its box's corner: four a rotation, sixteen a piece. */
const OFFSETS = Uint8Array.from(
  Array.from({ length: PIECE_LETTERS.length * 4 }, (_, shape) =>
    pieceCells(pieceLetter(shape >> 2), shape & 3).map(([x, y]) => y * STRIDE + x),
  ).flat(),
);

/** A field with these rows at its bottom. */
export function parseField(rows: readonly string[]): Field {
  const field = new Uint8Array((ROWS + BORDER + 1) * STRIDE).fill(SOLID);
  const top = ROWS - rows.length;
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      field[cellIndex(x, y)] = y < top ? EMPTY : CELL_LETTERS.indexOf(rows[y - top][x]);
    }
  }
  return field;
}

export function letterAt(field: Field, x: number, y: number): string {
  return CELL_LETTERS[field[cellIndex(x, y)]];
}

export function makeBoard(field: Field): string[] {
  const board: string[] = [];
  const codes: number[] = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) codes[x] = CELL_LETTERS.charCodeAt(field[cellIndex(x, y)]);
    board.push(String.fromCharCode(...codes));
  }
  return board;
}

export function fits(field: Field, piece: number, x: number, y: number, rotation: number): boolean {
  if (y < 0) return false;
  const corner = cellIndex(x, y);
  const shape = piece * 16 + rotation * 4;
  return (
    (field[corner + OFFSETS[shape]] |
      field[corner + OFFSETS[shape + 1]] |
      field[corner + OFFSETS[shape + 2]] |
      field[corner + OFFSETS[shape + 3]]) ===
    EMPTY
  );
}

export function place(field: Field, piece: number, x: number, y: number, rotation: number): void {
  const corner = cellIndex(x, y);
  const shape = piece * 16 + rotation * 4;
  for (let cell = 0; cell < 4; cell++) field[corner + OFFSETS[shape + cell]] = piece + 1;
}

/** The solid floor of 40 Lines never counts as full. */
export function isRowFull(field: Field, y: number): boolean {
  for (let x = 0; x < COLUMNS; x++) {
    const cell = field[cellIndex(x, y)];
    if (cell === EMPTY || cell === SOLID) return false;
  }
  return true;
}

export function countFullRows(field: Field): number {
  let count = 0;
  for (let y = 0; y < ROWS; y++) if (isRowFull(field, y)) count++;
  return count;
}

export function removeFullRows(field: Field): void {
  for (let y = 0; y < ROWS; y++) {
    if (!isRowFull(field, y)) continue;
    field.copyWithin(STRIDE, 0, y * STRIDE);
    field.fill(EMPTY, cellIndex(0, 0), cellIndex(COLUMNS, 0));
  }
}
