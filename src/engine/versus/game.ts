import { givenMask } from '../button.ts';
import { letterAt } from '../dx/field.ts';
import { type DxView, viewState as viewMarathon } from '../dx/game.ts';
import { kickPlan } from '../dx/movement.ts';
import { DX } from '../dx/rule-set.ts';
import type { DxState } from '../dx/state.ts';
import { type Game, type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { KickPlan, RuleSet, Turn } from '../rule-set.ts';
import { saveState, type VersusSavedState } from './save.ts';
import type { VersusPhase, VersusState } from './state.ts';
import { step } from './step.ts';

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

  kickPlan(turn: Turn): KickPlan {
    return kickPlan(this.side, turn);
  }
}

/**
 * One side's trace line. `result` is `finished` for a round's winner and `topout` for its loser.
 * Versus has no power, so those two stay `null`.
 */
export interface VersusSideView extends GameView<VersusPhase>, Omit<DxView, 'phase'> {}

export interface VersusView extends VersusSideView {
  opponent: VersusSideView;
  /** From 1. A drawn round counts. */
  round: number;
  /** Rounds won, and rows of garbage waiting to rise: the player's, then the opponent's. */
  wins: number[];
  pending: number[];
}

export function viewState(match: VersusState): VersusView {
  const [player, opponent] = match.sides.map(({ game }): VersusSideView => {
    // Changed in place: the page asks for a view on every frame, and copies of it are slow.
    const line: VersusSideView = viewMarathon(game);
    line.frame = match.frame >>> 0;
    if (!match.roundOver) return line;
    const ending = { phase: match.phase, result: game.result ?? 'finished' } as const;
    return { ...line, ...NO_ACTIVE_PIECE, ...ending, power: null, profilePower: null };
  });
  return Object.assign(player, {
    opponent,
    round: match.round,
    wins: match.sides.map(({ wins }) => wins),
    pending: match.sides.map(({ pending }) => pending),
  });
}
