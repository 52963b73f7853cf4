import { step as stepMarathon } from '../dx/step.ts';
import { attack, raiseGarbage } from './garbage.ts';
import { startNextRound } from './start.ts';
import type { Contestant, VersusState } from './state.ts';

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
