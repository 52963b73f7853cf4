import type { Game } from '../game.ts';
import { type DxSavedState, saveState } from './save.ts';
import type { DxSetup } from './setup.ts';
import { startState } from './start.ts';
import type { DxPhase, DxState } from './state.ts';
import { step } from './step.ts';
import { type DxView, viewState } from './view.ts';

export type DxGame = Game<DxView, DxSavedState>;

class RunningGame implements DxGame {
  readonly #state: DxState;

  constructor(state: DxState) {
    this.#state = state;
  }

  get frame(): number {
    return this.#state.frame >>> 0;
  }

  get phase(): DxPhase {
    return this.#state.phase;
  }

  step(buttons: number): void {
    step(this.#state, buttons);
  }

  view(): DxView {
    return viewState(this.#state);
  }

  save(): DxSavedState {
    return saveState(this.#state);
  }

  clone(): DxGame {
    return new RunningGame(this.#state.clone());
  }
}

export function createDxGame(setup: DxSetup): DxGame {
  return new RunningGame(startState(setup));
}
