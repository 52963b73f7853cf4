// The Arika rotation system.

import { blockedColumn } from './field.ts';
import { rests, tryMove } from './movement.ts';
import { pieceId } from './pieces.ts';
import type { TgmState } from './state.ts';

const [I, J, L, T] = Array.from('IJLT', pieceId);
const CENTRE_COLUMN = 1;

/** @param turn Quarter turns clockwise. */
export function rotate(game: TgmState, turn: number): void {
  const rotation = (game.rotation + turn) & 3;
  if (tryMove(game, 0, 0, rotation)) return;
  const laterKicks = game.config.kicks === 'tgm3';
  if (game.piece === I) {
    if (laterKicks) kickI(game, rotation);
    return;
  }
  if (isStoppedByCentreColumn(game, rotation)) return;
  // Right before left is the source of the system's famous lean to the right.
  if (tryMove(game, 1, 0, rotation) || tryMove(game, -1, 0, rotation)) return;
  if (laterKicks && game.piece === T && rotation === 2) floorKick(game, 1, rotation);
}

function isStoppedByCentreColumn(game: TgmState, rotation: number): boolean {
  const { piece } = game;
  if ((piece !== L && piece !== J && piece !== T) || (rotation & 1) === 0) return false;
  return blockedColumn(game.field, piece, game.x, game.y, rotation) === CENTRE_COLUMN;
}

function kickI(game: TgmState, rotation: number): boolean {
  if (rotation & 1) {
    return rests(game) && (floorKick(game, 1, rotation) || floorKick(game, 2, rotation));
  }
  return (
    tryMove(game, 1, 0, rotation) || tryMove(game, 2, 0, rotation) || tryMove(game, -1, 0, rotation)
  );
}

function floorKick(game: TgmState, rows: number, rotation: number): boolean {
  if (game.floorKicked) return false;
  game.floorKicked = tryMove(game, 0, -rows, rotation);
  return game.floorKicked;
}
