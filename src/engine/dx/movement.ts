import type { Direction } from '../button.ts';
import { fits } from './field.ts';
import type { DxState } from './state.ts';

export const CLOCKWISE = 1;
export const ANTICLOCKWISE = 3;
/** Quarter turns clockwise. */
export type Turn = typeof CLOCKWISE | typeof ANTICLOCKWISE;

/** A turn about the alternate centre is the plain turn plus this x and y, by the old rotation. */
const CLOCKWISE_KICKS: readonly (readonly number[])[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const ANTICLOCKWISE_KICKS: readonly (readonly number[])[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** Any change of row restarts all three timers. Infinity follows from this, and is deliberate. */
export function moveToRow(game: DxState, y: number): void {
  game.y = y;
  game.timer = 0;
  game.fall = 0;
  game.rest = 0;
}

/** Turns about the box's centre, or else about the alternate one, or else not at all. */
export function rotate(game: DxState, turn: Turn): void {
  const rotation = (game.rotation + turn) & 3;
  if (!fits(game.field, game.piece, game.x, game.y, rotation)) {
    const kick = (turn === CLOCKWISE ? CLOCKWISE_KICKS : ANTICLOCKWISE_KICKS)[game.rotation];
    if (!fits(game.field, game.piece, game.x + kick[0], game.y + kick[1], rotation)) return;
    game.x += kick[0];
    moveToRow(game, game.y + kick[1]);
  }
  game.rotation = rotation;
}

export function shift(game: DxState, direction: Direction): void {
  if (fits(game.field, game.piece, game.x + direction, game.y, game.rotation)) game.x += direction;
}

export function rests(game: DxState): boolean {
  return !fits(game.field, game.piece, game.x, game.y + 1, game.rotation);
}
