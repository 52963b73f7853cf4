import { type Game, type Rules, RunningGame } from '../game.ts';
import { type DxSavedState, saveState } from './save.ts';
import type { DxSetup } from './setup.ts';
import { startState } from './start.ts';
import type { DxState } from './state.ts';
import { step } from './step.ts';
import { type DxView, viewState } from './view.ts';

export type DxGame = Game<DxView, DxSavedState>;

const RULES: Rules<DxState, DxView, DxSavedState> = { step, view: viewState, save: saveState };

export function createDxGame(setup: DxSetup): DxGame {
  return new RunningGame(RULES, startState(setup));
}
