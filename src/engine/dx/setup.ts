import type { ActivePiece } from '../game.ts';
import { COLUMNS } from '../rule-set.ts';
import type { DxSavedState } from './save.ts';
import type { DxTiming } from './timing.ts';

/** In the order of the cartridge's mode byte. */
export const DX_MODES = ['marathon', 'ultra', '40lines'] as const;
export type DxMode = (typeof DX_MODES)[number];

/** The player's standing before this game. */
export interface DxProfile {
  power: number;
  games: number;
}

/** A starting position. */
export interface DxStart {
  /** Rows of ten cells, top first, standing on the floor. */
  board: readonly string[];
  /** Piece letters that are dealt before the randomizer's. */
  pieces: string;
  active?: ActivePiece;
  score: number;
  lines: number;
  softDrop: number;
}

/** A checked set-up with every default filled in. */
export interface DxSetup {
  rules: 'dx';
  mode: DxMode;
  seed: number;
  level: number;
  /** Pairs of solid rows in 40 Lines. */
  height: number;
  timing: DxTiming;
  profile: DxProfile;
  start: DxStart | { state: DxSavedState };
}

/** The starting board with the solid floor of 40 Lines under it. */
export function boardOnFloor(board: readonly string[], height: number): string[] {
  return [...board, ...Array.from({ length: height * 2 }, () => '='.repeat(COLUMNS))];
}
