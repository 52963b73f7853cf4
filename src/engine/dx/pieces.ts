import type { PieceLetter } from '../game.ts';

/** A piece's id is its place in this string. */
export const PIECE_LETTERS = 'ITZSJLO';
export const NO_PIECE = 255;

/** Each pair of digits is a cell's x and y in the piece's box, for rotations 0 to 3. */
const SHAPES: Record<PieceLetter, readonly string[]> = {
  I: ['01 11 21 31', '20 21 22 23', '02 12 22 32', '10 11 12 13'],
  T: ['10 01 11 21', '10 11 21 12', '01 11 21 12', '10 01 11 12'],
  Z: ['00 10 11 21', '20 11 21 12', '01 11 12 22', '10 01 11 02'],
  S: ['10 20 01 11', '10 11 21 22', '11 21 02 12', '00 01 11 12'],
  J: ['00 01 11 21', '10 20 11 12', '01 11 21 22', '10 11 02 12'],
  L: ['20 01 11 21', '10 11 12 22', '01 11 21 02', '00 10 11 12'],
  O: ['11 21 12 22', '11 21 12 22', '11 21 12 22', '11 21 12 22'],
};

export const SPAWN_X = 3;
/** By piece id. Every piece's top cells spawn in row 1. */
export const SPAWN_Y: readonly number[] = [0, 0, 1, 1, 0, 0, 0];
export const SPAWN_ROTATION: readonly number[] = [0, 2, 0, 0, 2, 2, 0];

export function pieceId(letter: string): number {
  return PIECE_LETTERS.indexOf(letter);
}

export function pieceLetter(id: number): PieceLetter {
  return PIECE_LETTERS.charAt(id) as PieceLetter;
}

/** The four cells of a piece, as x and y within its box. */
export function pieceCells(piece: PieceLetter, rotation: number): [x: number, y: number][] {
  return SHAPES[piece][rotation].split(' ').map(([x, y]) => [Number(x), Number(y)]);
}
