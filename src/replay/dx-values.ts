// The values that a DX set-up and a saved state both hold.

import { TOP_LEVEL } from '../engine/dx/counters.ts';
import { fits, parseField, ROWS } from '../engine/dx/field.ts';
import { pieceId } from '../engine/dx/pieces.ts';
import {
  DELAY_KEYS,
  DELAYS,
  type DelayKey,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
} from '../engine/dx/timing.ts';
import type { ActivePiece } from '../engine/game.ts';
import { integer, integers, type Schema, someOf } from './schema.ts';
import { activePiece, needFit, uint16, uint32 } from './values.ts';

export const level: Schema<number> = integer(0, TOP_LEVEL);
export const active: Schema<ActivePiece> = activePiece(0, ROWS - 1);

const delays = Object.fromEntries(
  DELAY_KEYS.map((key) => [key, integer(DELAYS[key].least, LONGEST_DELAY)]),
) as Record<DelayKey, Schema<number>>;

export const someTiming: Schema<Partial<DxTiming>> = someOf({
  gravity: integers(1, LONGEST_DELAY, TOP_SPEED_LEVEL + 1),
  ...delays,
});

export const profileEntries = { power: uint16, games: uint32 };

export function checkFits(key: string, board: readonly string[], at: ActivePiece): void {
  needFit(fits(parseField(board), pieceId(at.piece), at.x, at.y, at.rotation), key, at);
}
