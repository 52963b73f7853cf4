// One frame of a match, and the garbage that it sends.

import { raiseRow } from '../dx/field.ts';
import { endGame } from '../dx/phases.ts';
import { step as stepMarathon } from '../dx/step.ts';
import { COLUMNS } from '../rule-set.ts';
import { startNextRound } from './setup.ts';
import { type Contestant, drawNumber, MAX_PENDING, type VersusState } from './state.ts';

export function step(match: VersusState, buttons: number, opponentButtons: number): void {
  if (match.phase === 'over') return;
  match.frame = (match.frame + 1) | 0;
  if (match.roundOver) {
    startNextRound(match);
    return;
  }

  // Both play before either attacks, so that neither side gains from coming first.
  const player = match.sides[0];
  const opponent = match.sides[1];
  const cleared = stepSide(player, buttons);
  const opponentCleared = stepSide(opponent, opponentButtons);
  attack(match, opponent, cleared);
  attack(match, player, opponentCleared);

  const lost = player.game.phase === 'over';
  const won = opponent.game.phase === 'over';
  match.roundOver = lost || won;
  if (lost !== won) (won ? player : opponent).wins++;
}

/** Plays one side's frame, and gives the rows that it cleared. */
function stepSide(side: Contestant, buttons: number): number {
  const { game } = side;
  if (game.phase === 'entry' && game.timer === 1) raiseGarbage(side);
  const { lines } = game;
  stepMarathon(game, buttons);
  return (game.lines - lines) & 0xffff;
}

/** Rows sent, by rows cleared. */
export const ATTACK_ROWS: readonly number[] = [0, 0, 1, 2, 4];

/** The rows of one attack share one hole. Attacks never cancel each other. */
export function attack(match: VersusState, receiver: Contestant, cleared: number): void {
  if (ATTACK_ROWS[cleared] === 0) return;
  const from = receiver.pending;
  receiver.pending = Math.min(from + ATTACK_ROWS[cleared], MAX_PENDING);
  receiver.holes.fill((drawNumber(match) >>> 16) % COLUMNS, from, receiver.pending);
}

export function raiseGarbage(side: Contestant): void {
  let lost = false;
  for (let row = 0; row < side.pending; row++) {
    if (raiseRow(side.game.field, side.holes[row])) lost = true;
  }
  side.pending = 0;
  if (lost) endGame(side.game, 'topout');
}
