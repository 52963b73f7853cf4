import type { PieceLetter } from '../game.ts';

/** A piece's id is its place in this string, which is the randomizer's order. */
export const PIECE_LETTERS = 'IZSJLOT';

export const SPAWN_X = 3;

/**
 * Each pair of digits is a cell's x and y in the box. The cells stand in reading order, which the
 * centre-column rule depends on. Pieces with fewer than four shapes repeat them.
 */
const SHAPES: Record<PieceLetter, readonly string[]> = {
  I: ['01 11 21 31', '20 21 22 23'],
  Z: ['01 11 12 22', '20 11 21 12'],
  S: ['11 21 02 12', '00 01 11 12'],
  J: ['01 11 21 22', '10 11 02 12', '01 02 12 22', '10 20 11 12'],
  L: ['01 11 21 02', '00 10 11 12', '21 02 12 22', '10 11 12 22'],
  O: ['11 21 12 22'],
  T: ['01 11 21 12', '10 01 11 12', '11 02 12 22', '10 11 21 12'],
};

export function pieceId(letter: string): number {
  return PIECE_LETTERS.indexOf(letter);
}

export function pieceLetter(id: number): PieceLetter {
  return PIECE_LETTERS.charAt(id) as PieceLetter;
}

/** The four cells of a piece, as x and y within its box. */
export function pieceCells(piece: PieceLetter, rotation: number): [x: number, y: number][] {
  const shapes = SHAPES[piece];
  return shapes[rotation % shapes.length].split(' ').map(([x, y]) => [Number(x), Number(y)]);
}
