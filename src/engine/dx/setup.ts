import type { Start } from '../game.ts';
import { COLUMNS } from '../rule-set.ts';
import { SCORE_CAP } from './counters.ts';
import { parseField } from './field.ts';
import type { Tuning } from './handling.ts';
import { setActive } from './movement.ts';
import { beginEntry, dealPreview } from './phases.ts';
import { createRandomizer } from './randomizer.ts';
import { type DxSavedState, restoreState } from './save.ts';
import { type DxMode, type DxProfile, DxState } from './state.ts';

export interface DxStart extends Start {
  softDrop: number;
}

/** A checked set-up with every default filled in. */
export interface DxSetup extends Tuning {
  rules: 'dx';
  mode: DxMode;
  seed: number;
  level: number;
  /** Pairs of solid rows in 40 Lines. */
  height: number;
  profile: DxProfile;
  start: DxStart | { state: DxSavedState };
}

/** The starting board with the solid floor of 40 Lines under it. */
export function boardOnFloor(board: readonly string[], height: number): readonly string[] {
  return height === 0 ? board : [...board, ...Array(height * 2).fill('='.repeat(COLUMNS))];
}

/** A game's state before its first input. */
export function startState(setup: DxSetup): DxState {
  const { mode, timing, handling, profile, start } = setup;
  if ('state' in start) return restoreState(start.state);

  const game = new DxState(
    { mode, timing, handling, profile, pieces: start.pieces },
    parseField(boardOnFloor(start.board, setup.height)),
    createRandomizer(setup.seed),
  );
  game.level = setup.level;
  game.score = start.score | 0;
  game.shownScore = Math.min(start.score, SCORE_CAP);
  game.lines = start.lines & 0xffff;
  game.cappedLines = start.lines;
  game.softDrop = start.softDrop;
  dealPreview(game);
  if (start.active) setActive(game, start.active);
  else beginEntry(game);
  return game;
}
