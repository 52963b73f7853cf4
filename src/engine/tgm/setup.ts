import type { Start } from '../game.ts';
import { parseField } from './field.ts';
import type { TgmKicks, TgmMode } from './modes.ts';
import { setActive } from './movement.ts';
import { dealPreview } from './phases.ts';
import { createRandomizer } from './randomizer.ts';
import { restoreState, type TgmSavedState } from './save.ts';
import { TgmState } from './state.ts';

/** A checked set-up with every default filled in. */
export interface TgmSetup {
  rules: 'tgm1';
  mode: TgmMode;
  seed: number;
  level: number;
  kicks: TgmKicks;
  start: Start | { state: TgmSavedState };
}

/** A game's state before its first input. */
export function startState({ mode, kicks, seed, level, start }: TgmSetup): TgmState {
  if ('state' in start) return restoreState(start.state);
  const config = { mode, kicks, pieces: start.pieces };
  const game = new TgmState(config, parseField(start.board), createRandomizer(seed));
  game.level = level;
  game.score = start.score;
  game.lines = start.lines;
  dealPreview(game);
  if (start.active) setActive(game, start.active);
  return game;
}
