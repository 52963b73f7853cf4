import type { ActivePiece } from '../game.ts';
import type { TgmSavedState } from './save.ts';
import type { TgmKicks, TgmMode } from './state.ts';

/** A starting position. */
export interface TgmStart {
  /** Rows of ten cells, top first, standing on the floor. */
  board: readonly string[];
  /** Piece letters that are dealt before the randomizer's. */
  pieces: string;
  active?: ActivePiece;
  score: number;
  lines: number;
}

/** A checked set-up with every default filled in. */
export interface TgmSetup {
  rules: 'tgm1';
  mode: TgmMode;
  seed: number;
  level: number;
  kicks: TgmKicks;
  start: TgmStart | { state: TgmSavedState };
}
