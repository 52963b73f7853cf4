// The active piece as users see it: a letter and a position, and only in `falling`.

import type { ActivePiece } from '../game.ts';
import { pieceId, pieceLetter } from './pieces.ts';
import type { DxState } from './state.ts';

export function getActive(game: DxState): ActivePiece | null {
  if (game.phase !== 'falling') return null;
  return { piece: pieceLetter(game.piece), x: game.x, y: game.y, rotation: game.rotation };
}

export function setActive(game: DxState, active: ActivePiece): void {
  game.phase = 'falling';
  game.piece = pieceId(active.piece);
  game.x = active.x;
  game.y = active.y;
  game.rotation = active.rotation;
}
