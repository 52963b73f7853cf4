import type { Start } from '../game.ts';
import type { TgmSavedState } from './save.ts';
import type { TgmKicks, TgmMode } from './state.ts';

/** A checked set-up with every default filled in. */
export interface TgmSetup {
  rules: 'tgm1';
  mode: TgmMode;
  seed: number;
  level: number;
  kicks: TgmKicks;
  start: Start | { state: TgmSavedState };
}
