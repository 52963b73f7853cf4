// The values that a DX set-up and a saved state both hold.

import { TOP_LEVEL } from '../engine/dx/counters.ts';
import { fits, parseField, ROWS } from '../engine/dx/field.ts';
import { pieceId } from '../engine/dx/pieces.ts';
import { TOP_SPEED_LEVEL } from '../engine/dx/timing.ts';
import type { ActivePiece } from '../engine/game.ts';
import { integer, list, type Schema } from './schema.ts';
import { activePiece, needFit, uint16, uint32 } from './values.ts';

export const level: Schema<number> = integer(0, TOP_LEVEL);
export const active: Schema<ActivePiece> = activePiece(0, ROWS - 1);

const delay: Schema<number> = integer(1, 255);
export const timingEntries = {
  gravity: list(delay, TOP_SPEED_LEVEL + 1, TOP_SPEED_LEVEL + 1),
  dasDelay: delay,
  dasRepeat: delay,
  softDrop: delay,
  lockDelay: delay,
  entryDelay: delay,
  lineClearDelay: delay,
};

export const profileEntries = { power: uint16, games: uint32 };

export function checkFits(key: string, board: readonly string[], at: ActivePiece): void {
  needFit(fits(parseField(board), pieceId(at.piece), at.x, at.y, at.rotation), key, at);
}
