import { givenMask } from '../button.ts';
import type { Game } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { RuleSet, Turn } from '../rule-set.ts';
import type { KickPlan } from '../turns.ts';
import { letterAt } from './field.ts';
import { kickPlan } from './movement.ts';
import { DX } from './rule-set.ts';
import { type DxSavedState, saveState } from './save.ts';
import type { DxState } from './state.ts';
import { step } from './step.ts';
import { type DxView, viewState } from './view.ts';

export type DxGame = Game<DxView, DxSavedState>;

export class DxLiveGame extends LiveGame<DxState, DxView, DxSavedState> {
  readonly kind = 'dx';

  get ruleSet(): RuleSet {
    return DX;
  }

  get side(): DxState {
    return this.state;
  }

  get score(): number {
    return this.state.score >>> 0;
  }

  step(buttons?: number): void {
    step(this.state, givenMask(buttons));
  }

  view(): DxView {
    return viewState(this.state);
  }

  save(): DxSavedState {
    return saveState(this.state);
  }

  clone(): DxLiveGame {
    return new DxLiveGame(this.state.clone());
  }

  protected letterAt(x: number, y: number): string {
    return letterAt(this.side.field, x, y);
  }

  kickPlan(turn: Turn): KickPlan {
    return kickPlan(this.side, turn);
  }
}
