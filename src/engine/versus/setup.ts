import { emptyField, parseField } from '../dx/field.ts';
import { beginEntry, dealPreview } from '../dx/phases.ts';
import { NO_PIECE } from '../dx/pieces.ts';
import { createRandomizer } from '../dx/randomizer.ts';
import { type DxSetup, type DxStart, startState as startMarathon } from '../dx/setup.ts';
import { type DxConfig, DxState } from '../dx/state.ts';
import { restoreState, type VersusSavedState } from './save.ts';
import { createContestant, drawNumber, VersusState } from './state.ts';

/** A checked set-up. Both sides get the level in every round, and the position in the first. */
export interface VersusSetup extends Omit<DxSetup, 'mode' | 'start'> {
  mode: 'versus';
  start: DxStart | { state: VersusSavedState };
}

/** Only its counters are read. */
const BLANK = new DxState({} as DxConfig, parseField([]), createRandomizer(0));

/** A match's state before its first input. */
export function startState(setup: VersusSetup): VersusState {
  const { start } = setup;
  if ('state' in start) return restoreState(start.state);
  const match = { generator: setup.seed };
  const game = startMarathon({ ...setup, mode: 'marathon', seed: drawNumber(match), start });
  return new VersusState([game, game.clone()].map(createContestant), setup.level, match.generator);
}

export function startNextRound(match: VersusState): void {
  const seed = drawNumber(match);
  match.round++;
  match.roundOver = false;
  for (let side = 0; side < 2; side++) {
    match.sides[side].pending = 0;
    restart(match.sides[side].game, seed, match.level);
  }
}

/** Makes a new Marathon out of the old one's memory, since a step must not allocate. */
function restart(game: DxState, seed: number, level: number): void {
  emptyField(game.field);
  game.copyCounters(BLANK);
  game.level = level;
  // `start.pieces` belong to the first round.
  game.dealt = game.config.pieces.length;
  const { randomizer } = game;
  randomizer.state = seed;
  randomizer.pieceCount = randomizer.rerollCount = 0;
  randomizer.lastPiece = NO_PIECE;
  dealPreview(game);
  beginEntry(game);
}
