// Checks a TGM set-up or saved state, and fills in the defaults.

import * as v from 'valibot';
import { type ActivePiece, SAVED_STATE_VERSION, type Start } from '../engine/game.ts';
import { need } from '../engine/input-error.ts';
import { fits, parseField, ROWS } from '../engine/tgm/field.ts';
import {
  EVERY_TGM_MODE,
  TGM_KICKS,
  TGM_MODE_IDS,
  type TgmKicks,
  type TgmMode,
} from '../engine/tgm/modes.ts';
import { pieceId } from '../engine/tgm/pieces.ts';
import type { TgmSavedState } from '../engine/tgm/save.ts';
import type { TgmSetup } from '../engine/tgm/setup.ts';
import { TGM_PHASES } from '../engine/tgm/state.ts';
import {
  exactly,
  integer,
  letters,
  list,
  notNewerThan,
  object,
  oneOf,
  partial,
  type Schema,
} from './schema.ts';
import * as is from './values.ts';
import { checkProgress, needFit, needStateAlone } from './values.ts';
import { upgradedVersion } from './versions.ts';

/** The set-up keys of a TGM game. All but `rules` have a default; see docs/formats.md. */
export interface TgmOptions {
  rules: 'tgm1';
  mode?: TgmMode;
  /** 0 to 2³² − 1. */
  seed?: number;
  /** 0–998. */
  level?: number;
  kicks?: TgmKicks;
  start?: Partial<Start> & { state?: TgmSavedState };
}

/** TGM's counters neither wrap nor stop. */
const counter = integer(0, Number.MAX_SAFE_INTEGER);

const tgmState: Schema<TgmSavedState> = notNewerThan(
  SAVED_STATE_VERSION,
  object({
    version: upgradedVersion,
    rules: oneOf(['tgm1']),
    mode: oneOf(TGM_MODE_IDS),
    kicks: oneOf(TGM_KICKS),
    frame: is.uint32,
    clock: is.uint32,
    phase: oneOf(TGM_PHASES),
    result: is.result,
    timer: is.uint8,
    level: integer(0, EVERY_TGM_MODE.lastLevel),
    score: counter,
    lines: counter,
    combo: is.uint16,
    count: is.uint16,
    rest: integer(0, EVERY_TGM_MODE.lockDelay - 1),
    soft: is.uint16,
    floorKicked: is.boolean,
    dealt: is.uint16,
    das: integer(0, EVERY_TGM_MODE.dasDelay),
    board: list(letters(/^[.ITZSJLOX]{10}$/i, '10 cells of ., X or a piece letter'), ROWS, ROWS),
    gates: list(is.boolean, 3, 3),
    // A floor kick can lift a piece two rows above the highest start.
    active: v.nullable(is.activeBetween(-4, ROWS - 1)),
    next: is.piece,
    pieces: is.pieces,
    held: is.heldButtons('LRDABC'),
    direction: oneOf(['L', '.', 'R']),
    randomizer: object({
      state: is.uint32,
      history: letters(/^[ITZSJLO]{4}$/i, 'four piece letters'),
      started: is.boolean,
    }),
  }),
);

export const tgmSetupEntries = {
  rules: oneOf(['tgm1']),
  mode: oneOf(TGM_MODE_IDS),
  seed: is.uint32,
  level: integer(0, EVERY_TGM_MODE.lastLevel - 1),
  height: exactly(0),
  kicks: oneOf(TGM_KICKS),
  start: partial({
    board: list(is.startRow, 0, ROWS),
    pieces: is.pieces,
    active: is.activeBetween(-2, ROWS - 1),
    score: is.uint32,
    lines: is.startLines,
    state: tgmState,
  }),
};

function checkFits(key: string, board: readonly string[], at?: ActivePiece | null): void {
  if (at) needFit(fits(parseField(board), pieceId(at.piece), at.x, at.y, at.rotation), key, at);
}

/** Completes options whose single values have passed `tgmSetupEntries`. */
export function resolveTgmSetup(options: Partial<TgmOptions>): TgmSetup {
  const { state, ...position } = options.start ?? {};
  const {
    mode = state?.mode ?? 'normal',
    kicks = state?.kicks ?? 'tgm1',
    seed = 0,
    level = 0,
  } = options;
  const setup = { rules: 'tgm1', mode, seed, level, kicks } as const;
  if (!state) {
    const start = { board: [], pieces: '', score: 0, lines: 0, ...position };
    checkFits('start.active', start.board, start.active);
    return { ...setup, start };
  }

  needStateAlone(position);
  checkProgress('start.state', state);
  checkFits('start.state.active', state.board, state.active);
  const { phase } = state;
  need(
    state.level < EVERY_TGM_MODE.lastLevel || phase === 'over',
    `start.state.level is ${state.level} only in phase over`,
  );
  need(
    ['flash', 'clearing', 'over'].includes(phase) || state.board.every((row) => row.includes('.')),
    `start.state.board must have no full row in phase ${phase}`,
  );
  return { ...setup, start: { state: { ...state, mode, kicks } } };
}
