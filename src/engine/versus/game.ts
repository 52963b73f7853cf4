import { type Game, type Rules, RunningGame } from '../game.ts';
import { saveState, type VersusSavedState } from './save.ts';
import type { VersusSetup } from './setup.ts';
import { startState } from './start.ts';
import type { VersusState } from './state.ts';
import { step } from './step.ts';
import { type VersusView, viewState } from './view.ts';

export type VersusGame = Game<VersusView, VersusSavedState>;

const RULES: Rules<VersusState, VersusView, VersusSavedState> = {
  step,
  view: viewState,
  save: saveState,
};

export function createVersusGame(setup: VersusSetup): VersusGame {
  return new RunningGame(RULES, startState(setup));
}
