// Checks a DX set-up and fills in its defaults.

import { ROWS } from '../engine/dx/field.ts';
import { type DxHandling, type Tuning, tuningOf } from '../engine/dx/handling.ts';
import type { DxSavedState } from '../engine/dx/save.ts';
import { boardOnFloor, type DxSetup, type DxStart } from '../engine/dx/setup.ts';
import { DX_MODES, type DxMode, type DxProfile } from '../engine/dx/state.ts';
import type { DxTiming } from '../engine/dx/timing.ts';
import { need } from '../engine/input-error.ts';
import { checkDxState, dxState, type StoredDxState, upgradeDxState } from './dx-state.ts';
import * as dx from './dx-values.ts';
import { integer, list, oneOf, partial, type Schema } from './schema.ts';
import * as is from './values.ts';
import { needStateAlone } from './values.ts';
import { type Version, wholeTiming } from './versions.ts';

interface TuningOptions {
  /** What a missing timing key stands for. */
  version?: Version;
  timing?: Partial<DxTiming>;
  handling?: Partial<DxHandling>;
}

/** The set-up keys of a DX game for one player. Each has a default; see docs/formats.md. */
export interface DxOptions extends TuningOptions {
  rules?: 'dx';
  mode?: DxMode;
  /** 0 to 2³² − 1. */
  seed?: number;
  /** 0–30. */
  level?: number;
  /** 0–5 in 40 Lines: pairs of rows of solid floor. */
  height?: number;
  profile?: Partial<DxProfile>;
  start?: Partial<DxStart> & { state?: StoredDxState };
}

export const dxPositionEntries = {
  board: list(is.startRow, 0, ROWS),
  pieces: is.pieces,
  active: dx.active,
  score: is.uint32,
  lines: is.startLines,
  softDrop: is.uint16,
};

export const dxSetupEntries = {
  rules: oneOf(['dx']),
  // Versus has a schema of its own, and stands here only so that a complaint lists it.
  mode: oneOf([...DX_MODES, 'versus']) as Schema<DxMode>,
  seed: is.uint32,
  level: dx.level,
  height: integer(0, 5),
  timing: dx.someTiming,
  handling: dx.someHandling,
  profile: partial(dx.profileEntries),
  start: partial({ ...dxPositionEntries, state: dxState }),
};

/** Completes options whose single values have passed `dxSetupEntries`. */
export function resolveDxSetup(options: DxOptions): DxSetup {
  const position = options.start ?? {};
  const state = position.state && upgradeDxState(position.state);
  const mode = options.mode ?? state?.mode ?? 'marathon';
  const tuning = resolveTuning(options, state);
  const profile = { power: 0, games: 0, ...state?.profile, ...options.profile };
  const { seed = 0, level = 0, height = 0 } = options;
  need(height === 0 || mode === '40lines', `height must be 0 outside mode 40lines, not ${height}`);
  const start = state
    ? { state: { ...retuned(state, tuning), mode, profile } }
    : resolvePosition(position, height);
  if ('state' in start) {
    needStateAlone(position);
    checkDxState('start.state', start.state);
  }
  const { timing, handling } = tuning;
  const setup: DxSetup = { rules: 'dx', mode, seed, level, height, timing, profile, start };
  return handling ? { ...setup, handling } : setup;
}

/** A set-up's own keys win over its saved state's, and those over its version's. */
export function resolveTuning(options: TuningOptions, saved?: Tuning): Tuning {
  const { version = 2, timing, handling } = options;
  return tuningOf({
    timing: wholeTiming(version, saved ? { ...saved.timing, ...timing } : timing),
    handling: saved ? { ...saved.handling, ...handling } : handling,
  });
}

/** A saved state under another tuning. */
export function retuned(state: DxSavedState, tuning: Tuning): DxSavedState {
  const { handling: _, ...untuned } = state;
  return { ...untuned, ...tuning };
}

function resolvePosition(position: Partial<DxStart>, height: number): DxStart {
  const start = { board: [], pieces: '', score: 0, lines: 0, softDrop: 0, ...position };
  const board = boardOnFloor(start.board, height);
  need(
    board.length <= ROWS,
    `start.board must have at most ${ROWS - height * 2} rows at height ${height}, not ${start.board.length}`,
  );
  if (start.active) dx.checkFits('start.active', board, start.active);
  return start;
}
