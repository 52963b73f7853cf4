import { givenMask } from '../button.ts';
import { activePiece, type Game, type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { KickPlan, RuleSet, Turn } from '../rule-set.ts';
import { letterAt, makeBoard } from './field.ts';
import { PIECE_LETTERS, pieceLetter } from './pieces.ts';
import { kickPlan } from './rotation.ts';
import { TGM_VARIANTS } from './rule-set.ts';
import { saveState, type TgmSavedState } from './save.ts';
import { gradeOf } from './scoring.ts';
import type { TgmPhase, TgmState } from './state.ts';
import { step } from './step.ts';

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

/** One line of a TGM trace. */
export interface TgmView extends GameView<TgmPhase> {
  /** Frames on the clock. */
  clock: number;
  /** `9` to `1`, `S1` to `S9`, or `GM`. */
  grade: string;
  /** Whether the GM gates at levels 300, 500 and 999 have been passed. */
  gates: boolean[];
}

export function viewState(game: TgmState): TgmView {
  return {
    frame: game.frame,
    phase: game.phase,
    level: game.level,
    ...(activePiece(game, PIECE_LETTERS) ?? NO_ACTIVE_PIECE),
    next: pieceLetter(game.next),
    board: makeBoard(game.field),
    score: game.score,
    lines: game.lines,
    result: game.result,
    clock: game.clock,
    grade: gradeOf(game.score, game.gates),
    gates: [...game.gates],
  };
}
