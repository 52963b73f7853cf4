import { givenMask } from '../button.ts';
import type { Game } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { RuleSet, Turn } from '../rule-set.ts';
import type { KickPlan } from '../turns.ts';
import { letterAt } from './field.ts';
import { kickPlan } from './rotation.ts';
import { TGM_VARIANTS } from './rule-set.ts';
import { saveState, type TgmSavedState } from './save.ts';
import type { TgmState } from './state.ts';
import { step } from './step.ts';
import { type TgmView, viewState } from './view.ts';

export type TgmGame = Game<TgmView, TgmSavedState>;

export class TgmLiveGame extends LiveGame<TgmState, TgmView, TgmSavedState> {
  readonly kind = 'tgm';

  get ruleSet(): RuleSet {
    return TGM_VARIANTS[this.state.config.kicks];
  }

  get side(): TgmState {
    return this.state;
  }

  get score(): number {
    return this.state.score;
  }

  step(buttons?: number): void {
    step(this.state, givenMask(buttons));
  }

  view(): TgmView {
    return viewState(this.state);
  }

  save(): TgmSavedState {
    return saveState(this.state);
  }

  clone(): TgmLiveGame {
    return new TgmLiveGame(this.state.clone());
  }

  protected letterAt(x: number, y: number): string {
    return letterAt(this.side.field, x, y);
  }

  kickPlan(turn: Turn): KickPlan {
    return kickPlan(this.side, turn);
  }
}
