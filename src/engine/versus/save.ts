import {
  type DxSavedState,
  restoreState as restoreMarathon,
  saveState as saveMarathon,
} from '../dx/save.ts';
import { SAVED_STATE_VERSION } from '../game.ts';
import { createContestant, VersusState } from './state.ts';

/** A whole match as plain data. */
export interface VersusSavedState {
  version: typeof SAVED_STATE_VERSION;
  rules: 'dx';
  mode: 'versus';
  frame: number;
  round: number;
  /** The level at which each round starts. */
  level: number;
  generator: number;
  /** The player, then the opponent. `holes` has one column for each row that waits to rise. */
  sides: { wins: number; holes: number[]; game: DxSavedState }[];
}

export function saveState(match: VersusState): VersusSavedState {
  return {
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    mode: 'versus',
    frame: match.frame >>> 0,
    round: match.round,
    level: match.level,
    generator: match.generator >>> 0,
    sides: match.sides.map(({ wins, holes, pending, game }) => ({
      wins,
      holes: [...holes.subarray(0, pending)],
      game: saveMarathon(game),
    })),
  };
}

export function restoreState(saved: VersusSavedState): VersusState {
  const sides = saved.sides.map(({ wins, holes, game }) => {
    const side = { ...createContestant(restoreMarathon(game)), wins, pending: holes.length };
    side.holes.set(holes);
    return side;
  });
  const match = new VersusState(sides, saved.level, saved.generator);
  match.frame = saved.frame | 0;
  match.round = saved.round;
  match.roundOver = sides.some(({ game }) => game.phase === 'over');
  return match;
}
