import { fits } from './field.ts';
import type { TgmState } from './state.ts';

/** Moves and turns the active piece if it fits there. Any change of row restarts the lock delay. */
export function tryMove(game: TgmState, dx: number, dy: number, rotation: number): boolean {
  if (!fits(game.field, game.piece, game.x + dx, game.y + dy, rotation)) return false;
  game.x += dx;
  game.y += dy;
  game.rotation = rotation;
  if (dy !== 0) game.rest = 0;
  return true;
}

export function drop(game: TgmState, rows: number): void {
  for (let left = rows; left > 0 && tryMove(game, 0, 1, game.rotation); left--);
}

export function rests(game: TgmState): boolean {
  return !fits(game.field, game.piece, game.x, game.y + 1, game.rotation);
}
