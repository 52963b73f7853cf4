import { type DxView, viewState as viewMarathon } from '../dx/view.ts';
import { type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import type { VersusPhase, VersusState } from './state.ts';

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
