import type { Start } from '../game.ts';
import { COLUMNS } from '../rule-set.ts';
import type { Tuning } from './handling.ts';
import type { DxSavedState } from './save.ts';
import type { DxMode, DxProfile } from './state.ts';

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
