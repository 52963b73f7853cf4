import { raiseRow } from '../dx/field.ts';
import { endGame } from '../dx/phases.ts';
import { COLUMNS } from '../rule-set.ts';
import { drawNumber } from './generator.ts';
import { type Contestant, MAX_PENDING, type VersusState } from './state.ts';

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
