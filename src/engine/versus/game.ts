import { givenMask } from '../button.ts';
import { letterAt } from '../dx/field.ts';
import { kickPlan } from '../dx/movement.ts';
import { DX } from '../dx/rule-set.ts';
import type { DxState } from '../dx/state.ts';
import type { Game } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { RuleSet, Turn } from '../rule-set.ts';
import type { KickPlan } from '../turns.ts';
import { saveState, type VersusSavedState } from './save.ts';
import type { VersusState } from './state.ts';
import { step } from './step.ts';
import { type VersusView, viewState } from './view.ts';

export type VersusGame = Game<VersusView, VersusSavedState>;

export class VersusLiveGame extends LiveGame<VersusState, VersusView, VersusSavedState> {
  readonly kind = 'versus';

  get ruleSet(): RuleSet {
    return DX;
  }

  get side(): DxState {
    return this.state.sides[0].game;
  }

  get score(): number {
    return this.side.score >>> 0;
  }

  step(buttons?: number, opponentButtons?: number): void {
    step(this.state, givenMask(buttons), givenMask(opponentButtons));
  }

  view(): VersusView {
    return viewState(this.state);
  }

  save(): VersusSavedState {
    return saveState(this.state);
  }

  clone(): VersusLiveGame {
    return new VersusLiveGame(this.state.clone());
  }

  protected letterAt(x: number, y: number): string {
    return letterAt(this.side.field, x, y);
  }

  protected kickPlan(turn: Turn): KickPlan {
    return kickPlan(this.side, turn);
  }
}
