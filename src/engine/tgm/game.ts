import { type Game, type Rules, RunningGame } from '../game.ts';
import { saveState, type TgmSavedState } from './save.ts';
import type { TgmSetup } from './setup.ts';
import { startState } from './start.ts';
import type { TgmState } from './state.ts';
import { step } from './step.ts';
import { type TgmView, viewState } from './view.ts';

export type TgmGame = Game<TgmView, TgmSavedState>;

const RULES: Rules<TgmState, TgmView, TgmSavedState> = { step, view: viewState, save: saveState };

export function createTgmGame(setup: TgmSetup): TgmGame {
  return new RunningGame(RULES, startState(setup));
}
