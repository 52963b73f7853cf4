// Checks a saved DX state: first each value, then that together they are a state of the rules.

import * as v from 'valibot';
import { directionOf, parseButtons } from '../engine/button.ts';
import { ULTRA_FRAMES } from '../engine/dx/counters.ts';
import { fullRows, hasRow, parseField, ROWS } from '../engine/dx/field.ts';
import { REROLL_LIMIT } from '../engine/dx/randomizer.ts';
import {
  type Counter,
  type DxSavedState,
  SAVED_FIELDS,
  type WrittenFields,
} from '../engine/dx/save.ts';
import { DX_MODES, DX_PHASES } from '../engine/dx/state.ts';
import { type DxTiming, waitAt } from '../engine/dx/timing.ts';
import { SAVED_STATE_VERSION } from '../engine/game.ts';
import { need } from '../engine/input-error.ts';
import * as dx from './dx-values.ts';
import { integer, letters, list, notNewerThan, object, oneOf, type Schema } from './schema.ts';
import * as is from './values.ts';
import { checkProgress } from './values.ts';
import { type Version, version, wholeTiming } from './versions.ts';

const FLOOR_ROW = '==========';

/** A saved state of any version. */
export interface StoredDxState extends Omit<DxSavedState, 'version' | 'timing'> {
  version: Version;
  timing: Partial<DxTiming>;
}

const written: { [Name in keyof WrittenFields]: Schema<WrittenFields[Name]> } = {
  phase: oneOf(DX_PHASES),
  result: is.result,
  board: list(
    letters(/^([.ITZSJLOX]{10}|={10})$/i, '10 cells of ., X or a piece letter, or 10 of ='),
    ROWS,
    ROWS,
  ),
  clears: list(is.uint16, 4, 4),
  active: v.nullable(dx.active),
  next: is.piece,
  pieces: is.pieces,
  held: is.heldButtons('LRDAB'),
  armed: is.boolean,
  randomizer: object({
    state: is.uint32,
    pieceCount: integer(0, 6),
    lastPiece: v.nullable(is.piece),
    rerollCount: integer(0, REROLL_LIMIT - 1),
  }),
  power: v.nullable(is.uint16),
  profilePower: v.nullable(is.uint16),
};

function counter({ most, optional }: Counter): Schema<number | undefined> {
  return optional ? v.optional(integer(0, most)) : integer(0, most);
}

const fields = Object.entries(SAVED_FIELDS).map(([name, row]) => [
  name,
  'most' in row ? counter(row) : written[name as keyof WrittenFields],
]);

export const dxState = notNewerThan(
  SAVED_STATE_VERSION,
  object({
    version,
    rules: oneOf(['dx']),
    mode: oneOf(DX_MODES),
    timing: dx.someTiming,
    handling: v.optional(dx.someHandling),
    profile: object(dx.profileEntries),
    ...Object.fromEntries(fields),
  }),
) as Schema<StoredDxState>;

export function upgradeDxState(state: StoredDxState): DxSavedState {
  // Version 1 had no first-fall wait, and gave no meaning to the timer of a falling piece.
  const timer = state.version === 1 && state.phase === 'falling' ? 0 : state.timer;
  const timing = wholeTiming(state.version, state.timing);
  return { ...state, version: SAVED_STATE_VERSION, timing, timer };
}

/** Refuses a state for which the rules do not say what happens next. */
export function checkDxState(key: string, state: DxSavedState): void {
  checkProgress(key, state);
  const over = state.phase === 'over';
  for (const name of ['power', 'profilePower'] as const) {
    need(
      (state[name] !== null) === over,
      `${key}.${name} must be set in phase over, and null otherwise`,
    );
  }
  need(
    state.das > 0 || directionOf(parseButtons(state.held)) === 0,
    `${key}.das must be at least 1 while a direction is held`,
  );
  need(
    over || state.mode !== 'ultra' || state.frame < ULTRA_FRAMES,
    `${key}.frame must be below 10,800 in an Ultra game that is not over`,
  );
  checkBoard(`${key}.board`, state);
  if (state.active) {
    const lockDelay = waitAt(state.timing, state.level, state.timing.lockDelay);
    need(state.rest < lockDelay, `${key}.rest must be below the lock delay, ${lockDelay}`);
    dx.checkFits(`${key}.active`, state.board, state.active);
  }
}

function checkBoard(key: string, { board, phase, mode }: DxSavedState): void {
  const floor = board.indexOf(FLOOR_ROW);
  if (floor >= 0) {
    need(
      mode === '40lines' &&
        floor >= ROWS - 10 &&
        board.slice(floor).every((row) => row === FLOOR_ROW),
      `${key} may have solid floor only in mode 40lines, in up to 10 rows at its bottom`,
    );
  }
  const rows = fullRows(parseField(board));
  const full = [...board.keys()].filter((y) => hasRow(rows, y));
  if (full.length === 0) {
    need(phase !== 'clearing', `${key} must have a full row in phase clearing`);
    return;
  }
  need(phase === 'clearing' || phase === 'over', `${key} must have no full row in phase ${phase}`);
  need(full[full.length - 1] - full[0] < 4, `${key} must have its full rows within four rows`);
}
