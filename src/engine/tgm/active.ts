// The active piece as users see it: a letter and a position, and only in `falling`.

import type { ActivePiece } from '../game.ts';
import { gravityAt } from './gravity.ts';
import { pieceId, pieceLetter } from './pieces.ts';
import type { TgmState } from './state.ts';

export function getActive({ phase, piece, x, y, rotation }: TgmState): ActivePiece | null {
  return phase === 'falling' ? { piece: pieceLetter(piece), x, y, rotation } : null;
}

/** The piece takes the gravity of the game's level, so set that first. */
export function setActive(game: TgmState, { piece, ...position }: ActivePiece): void {
  Object.assign(game, position);
  game.piece = pieceId(piece);
  game.phase = 'falling';
  game.timer = 0;
  game.gravity = gravityAt(game.config.mode, game.level);
}
