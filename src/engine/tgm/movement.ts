import type { ActivePiece } from '../game.ts';
import { fits } from './field.ts';
import { gravityAt } from './modes.ts';
import { pieceId } from './pieces.ts';
import type { TgmState } from './state.ts';

/** The piece takes the gravity of the game's level, so set that first. */
export function setActive(game: TgmState, { piece, ...position }: ActivePiece): void {
  Object.assign(game, position);
  game.piece = pieceId(piece);
  game.phase = 'falling';
  game.timer = 0;
  game.gravity = gravityAt(game.config.mode, game.level);
}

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
  let left = rows;
  while (left > 0 && tryMove(game, 0, 1, game.rotation)) left--;
  if (left < rows) game.tell?.('fall');
}

export function rests(game: TgmState): boolean {
  return !fits(game.field, game.piece, game.x, game.y + 1, game.rotation);
}
