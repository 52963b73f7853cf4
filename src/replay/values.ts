// The values that every rule set's replays and saved states have.

import * as v from 'valibot';
import { makeButtons, parseButtons } from '../engine/button.ts';
import type { ActivePiece, GameResult, PieceLetter } from '../engine/game.ts';
import { need } from '../engine/input-error.ts';
import { grouped, UINT32_MAX } from '../text/numbers.ts';
import { integer, letters, mustBe, object, oneOf, type Schema } from './schema.ts';

export const uint8: Schema<number> = integer(0, 0xff);
export const uint16: Schema<number> = integer(0, 0xffff);
export const uint32: Schema<number> = integer(0, UINT32_MAX);
export const boolean: Schema<boolean> = v.boolean(mustBe('true or false'));

export const startLines: Schema<number> = integer(0, 999_999);
export const result: Schema<GameResult | null> = v.nullable(oneOf(['topout', 'finished']));
export const piece: Schema<PieceLetter> = oneOf(['I', 'T', 'Z', 'S', 'J', 'L', 'O']);
/** The most that `start.pieces` can name. */
export const MAX_PIECES = 1024;
export const pieces: Schema<string> = letters(
  new RegExp(`^[ITZSJLO]{0,${MAX_PIECES}}$`, 'i'),
  `up to ${grouped(MAX_PIECES)} of the letters ITZSJLO`,
);

export const startRow: Schema<string> = v.pipe(
  letters(/^[.ITZSJLOX#]{10}$/i, '10 cells of ., X, # or a piece letter'),
  v.check((cells) => cells.includes('.'), 'is a full row; leave at least one cell empty'),
  v.transform((cells) => cells.replaceAll('#', 'X')),
);

export function activeBetween(minY: number, maxY: number): Schema<ActivePiece> {
  return object({ piece, x: integer(-2, 8), y: integer(minY, maxY), rotation: integer(0, 3) });
}

/** Some of these buttons, put in their usual order. */
export function heldButtons(allowed: string): Schema<string> {
  const pattern = new RegExp(`^(\\.|[${allowed}]{1,${allowed.length}})$`, 'i');
  return v.pipe(
    letters(pattern, `some of the buttons ${allowed}, or "."`),
    v.transform((held) => makeButtons(parseButtons(held))),
  );
}

export function needFit(fits: boolean, key: string, { piece, x, y, rotation }: ActivePiece): void {
  const where = `${piece} at x ${x}, y ${y}, rotation ${rotation}`;
  need(fits, `${key} must fit, but ${where} overlaps a block, a wall or the floor`);
}

export function needStateAlone(position: object): void {
  const other = Object.keys(position).find((key) => key !== 'state');
  need(other === undefined, `start.${other} is not allowed beside start.state`);
}

interface GameStatus {
  phase: string;
  result: GameResult | null;
  active: ActivePiece | null;
  timer: number;
  pieces: string;
  dealt: number;
}

/** What must hold between a saved state's phase and its other values, under any rules. */
export function checkProgress(key: string, state: GameStatus): void {
  const { phase } = state;
  const [over, falling] = [phase === 'over', phase === 'falling'];
  need(
    (state.result !== null) === over,
    `${key}.result must be set in phase over, and null otherwise`,
  );
  need(
    (state.active !== null) === falling,
    `${key}.active must be set in phase falling, and null otherwise`,
  );
  need(state.timer > 0 || over || falling, `${key}.timer must be at least 1 in phase ${phase}`);
  need(
    state.dealt <= state.pieces.length,
    `${key}.dealt must be at most ${state.pieces.length}, the length of its pieces`,
  );
}
