// The values that a DX set-up and a saved state both hold.

import { LINES_CAP, TOP_LEVEL } from '../engine/dx/counters.ts';
import { fits, parseField, ROWS } from '../engine/dx/field.ts';
import { PIECE_LETTERS, pieceId } from '../engine/dx/pieces.ts';
import { DX_MODES } from '../engine/dx/setup.ts';
import { TOP_SPEED_LEVEL } from '../engine/dx/timing.ts';
import type { ActivePiece, PieceLetter } from '../engine/game.ts';
import { InputError } from './errors.ts';
import { integer, letters, list, object, oneOf, type Schema, UINT32_MAX } from './schema.ts';

export const uint8: Schema<number> = integer(0, 0xff);
export const uint16: Schema<number> = integer(0, 0xffff);
export const uint32: Schema<number> = integer(0, UINT32_MAX);

export const mode = oneOf(DX_MODES);
export const level: Schema<number> = integer(0, TOP_LEVEL);
export const cappedLines: Schema<number> = integer(0, LINES_CAP);
export const piece: Schema<PieceLetter> = oneOf([...PIECE_LETTERS] as PieceLetter[]);
export const pieces: Schema<string> = letters(
  /^[ITZSJLO]{0,1024}$/i,
  `up to 1,024 of the letters ${PIECE_LETTERS}`,
);

export const active: Schema<ActivePiece> = object({
  piece,
  x: integer(-2, 8),
  y: integer(0, ROWS - 1),
  rotation: integer(0, 3),
});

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
  if (fits(parseField(board), pieceId(at.piece), at.x, at.y, at.rotation)) return;
  throw new InputError(
    `${key} must fit, but ${at.piece} at x ${at.x}, y ${at.y}, rotation ${at.rotation} ` +
      'overlaps a block, a wall or the floor',
  );
}
