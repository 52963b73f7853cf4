// Checks a DX set-up and fills in its defaults.

import * as v from 'valibot';
import { ROWS } from '../engine/dx/field.ts';
import type { DxSavedState } from '../engine/dx/save.ts';
import {
  boardOnFloor,
  type DxMode,
  type DxProfile,
  type DxSetup,
  type DxStart,
} from '../engine/dx/setup.ts';
import { copyTiming, type DxTiming, TIMING_V1 } from '../engine/dx/timing.ts';
import { checkSavedState, savedState } from './dx-state.ts';
import * as dx from './dx-values.ts';
import { InputError } from './errors.ts';
import { integer, letters, list, oneOf, type Schema, someOf } from './schema.ts';

/** A replay's set-up keys. Each has a default; see docs/replays.md. */
export interface DxOptions {
  rules?: 'dx';
  mode?: DxMode;
  /** 0 to 2³² − 1. */
  seed?: number;
  /** 0–30. */
  level?: number;
  /** 0–5 in 40 Lines: pairs of rows of solid floor. */
  height?: number;
  timing?: Partial<DxTiming>;
  profile?: Partial<DxProfile>;
  start?: Partial<DxStart> & { state?: DxSavedState };
}

const row: Schema<string> = v.pipe(
  letters(/^[.ITZSJLOX#]{10}$/i, '10 cells of ., X, # or a piece letter'),
  v.check((cells) => cells.includes('.'), 'is a full row; leave at least one cell empty'),
  v.transform((cells) => cells.replaceAll('#', 'X')),
);

export const dxSetupEntries = {
  rules: oneOf(['dx']),
  mode: dx.mode,
  seed: dx.uint32,
  level: dx.level,
  height: integer(0, 5),
  timing: someOf(dx.timingEntries),
  profile: someOf(dx.profileEntries),
  start: someOf({
    board: list(row, 0, ROWS),
    pieces: dx.pieces,
    active: dx.active,
    score: dx.uint32,
    lines: dx.cappedLines,
    softDrop: dx.uint16,
    state: savedState,
  }),
};

/** Completes options whose single values have passed `dxSetupEntries`. */
export function resolveDxSetup(options: DxOptions): DxSetup {
  const { state, ...position } = options.start ?? {};
  const mode = options.mode ?? state?.mode ?? 'marathon';
  const timing = copyTiming({ ...(state?.timing ?? TIMING_V1), ...options.timing });
  const profile = { power: 0, games: 0, ...state?.profile, ...options.profile };
  const { seed = 0, level = 0, height = 0 } = options;
  if (height > 0 && mode !== '40lines') {
    throw new InputError(`height must be 0 outside mode 40lines, not ${height}`);
  }
  const start = state
    ? resolveState({ ...state, mode, timing, profile }, Object.keys(position))
    : resolvePosition(position, height);
  return { rules: 'dx', mode, seed, level, height, timing, profile, start };
}

function resolveState(state: DxSavedState, otherKeys: string[]): DxSetup['start'] {
  if (otherKeys.length > 0) {
    throw new InputError(`start.${otherKeys[0]} is not allowed beside start.state`);
  }
  checkSavedState(state);
  return { state };
}

function resolvePosition(position: Partial<DxStart>, height: number): DxStart {
  const start = { board: [], pieces: '', score: 0, lines: 0, softDrop: 0, ...position };
  const board = boardOnFloor(start.board, height);
  if (board.length > ROWS) {
    throw new InputError(
      `start.board must have at most ${ROWS - height * 2} rows at height ${height}, ` +
        `not ${start.board.length}`,
    );
  }
  if (start.active) dx.checkFits('start.active', board, start.active);
  return start;
}
