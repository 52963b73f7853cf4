import { givenMask } from '../button.ts';
import { activePiece, type Game, type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import { LiveGame } from '../live-game.ts';
import type { KickPlan, RuleSet, Turn } from '../rule-set.ts';
import { shownLines } from './counters.ts';
import { letterAt, makeBoard } from './field.ts';
import { kickPlan } from './movement.ts';
import { PIECE_LETTERS, pieceLetter } from './pieces.ts';
import { DX } from './rule-set.ts';
import { type DxSavedState, saveState } from './save.ts';
import type { DxPhase, DxState } from './state.ts';
import { step } from './step.ts';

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

/** One line of a DX trace. `score` and `lines` are the internal, wrapping counters. */
export interface DxView extends GameView<DxPhase> {
  /** The soft-drop tally. */
  softDrop: number;
  /** The two numbers as the screen shows them. */
  shownScore: number;
  shownLines: number;
  /** The game's power and the profile's new one, in full; `null` until the game is over. */
  power: number | null;
  profilePower: number | null;
}

export function viewState(game: DxState): DxView {
  const over = game.phase === 'over';
  const { piece, x, y, rotation } = activePiece(game, PIECE_LETTERS) ?? NO_ACTIVE_PIECE;
  return {
    frame: game.frame >>> 0,
    phase: game.phase,
    level: game.level,
    piece,
    x,
    y,
    rotation,
    next: pieceLetter(game.next),
    board: makeBoard(game.field),
    score: game.score >>> 0,
    lines: game.lines,
    result: game.result,
    softDrop: game.softDrop,
    shownScore: game.shownScore,
    shownLines: shownLines(game.cappedLines),
    power: over ? game.power : null,
    profilePower: over ? game.profilePower : null,
  };
}
