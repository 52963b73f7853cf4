// Checks a saved DX state: first each value, then that together they are a state of the rules.

import * as v from 'valibot';
import { directionOf, makeButtons, parseButtons } from '../engine/button.ts';
import { ULTRA_FRAMES } from '../engine/dx/clock.ts';
import { SCORE_CAP } from '../engine/dx/counters.ts';
import { isRowFull, parseField, ROWS } from '../engine/dx/field.ts';
import { REROLL_LIMIT } from '../engine/dx/randomizer.ts';
import { type DxSavedState, SAVED_STATE_VERSION } from '../engine/dx/save.ts';
import { DX_PHASES } from '../engine/dx/state.ts';
import * as dx from './dx-values.ts';
import { InputError } from './errors.ts';
import {
  exactly,
  integer,
  letters,
  list,
  mustBe,
  notNewerThan,
  object,
  oneOf,
  type Schema,
} from './schema.ts';

const FLOOR_ROW = '==========';

export const savedState: Schema<DxSavedState> = notNewerThan(
  SAVED_STATE_VERSION,
  object({
    version: exactly(SAVED_STATE_VERSION),
    rules: oneOf(['dx']),
    mode: dx.mode,
    timing: object(dx.timingEntries),
    profile: object(dx.profileEntries),
    frame: dx.uint32,
    phase: oneOf(DX_PHASES),
    result: v.nullable(oneOf(['topout', 'finished'])),
    timer: dx.uint8,
    board: list(
      letters(/^([.ITZSJLOX]{10}|={10})$/i, '10 cells of ., X or a piece letter, or 10 of ='),
      ROWS,
      ROWS,
    ),
    level: dx.level,
    score: dx.uint32,
    shownScore: integer(0, SCORE_CAP),
    lines: dx.uint16,
    cappedLines: dx.cappedLines,
    softDrop: dx.uint16,
    clears: list(dx.uint16, 4, 4),
    active: v.nullable(dx.active),
    next: dx.piece,
    pieces: dx.pieces,
    dealt: dx.uint16,
    held: v.pipe(
      letters(/^(\.|[LRDAB]{1,5})$/i, 'some of the buttons L R D A B, or "."'),
      v.transform((held) => makeButtons(parseButtons(held))),
    ),
    armed: v.boolean(mustBe('true or false')),
    das: dx.uint8,
    fall: integer(0, 254),
    rest: dx.uint8,
    randomizer: object({
      state: dx.uint32,
      pieceCount: integer(0, 6),
      lastPiece: v.nullable(dx.piece),
      rerollCount: integer(0, REROLL_LIMIT - 1),
    }),
    power: v.nullable(dx.uint16),
    profilePower: v.nullable(dx.uint16),
  }),
);

function need(holds: boolean, complaint: string): void {
  if (!holds) throw new InputError(`start.state.${complaint}`);
}

/** Refuses a state for which the rules do not say what happens next. */
export function checkSavedState(state: DxSavedState): void {
  const { phase } = state;
  const over = phase === 'over';
  for (const key of ['result', 'power', 'profilePower'] as const) {
    need((state[key] !== null) === over, `${key} must be set in phase over, and null otherwise`);
  }
  need(
    (state.active !== null) === (phase === 'falling'),
    'active must be set in phase falling, and null otherwise',
  );
  need(
    state.timer > 0 || over || phase === 'falling',
    `timer must be at least 1 in phase ${phase}`,
  );
  need(
    state.das > 0 || directionOf(parseButtons(state.held)) === 0,
    'das must be at least 1 while a direction is held',
  );
  need(
    state.dealt <= state.pieces.length,
    `dealt must be at most ${state.pieces.length}, the length of its pieces`,
  );
  need(
    over || state.mode !== 'ultra' || state.frame < ULTRA_FRAMES,
    'frame must be below 10,800 in an Ultra game that is not over',
  );
  checkBoard(state);
  if (state.active) {
    const { lockDelay } = state.timing;
    need(state.rest < lockDelay, `rest must be below the lock delay, ${lockDelay}`);
    dx.checkFits('start.state.active', state.board, state.active);
  }
}

function checkBoard({ board, phase }: DxSavedState): void {
  const floor = board.indexOf(FLOOR_ROW);
  need(
    floor < 0 || (floor >= ROWS - 10 && board.slice(floor).every((row) => row === FLOOR_ROW)),
    'board may have solid floor only at its bottom, in up to 10 rows',
  );
  const field = parseField(board);
  const full = [...board.keys()].filter((y) => isRowFull(field, y));
  if (full.length === 0) {
    need(phase !== 'clearing', 'board must have a full row in phase clearing');
    return;
  }
  need(phase === 'clearing' || phase === 'over', `board must have no full row in phase ${phase}`);
  need(full[full.length - 1] - full[0] < 4, 'board must have its full rows within four rows');
}
