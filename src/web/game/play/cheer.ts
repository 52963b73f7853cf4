import { type GameRecord, placeOf } from '../../../profiles/records.ts';

/** The words of the celebration that a game has earned, if any, among its profile's games. */
export function cheerFor(game: GameRecord, games: readonly GameRecord[]): string | undefined {
  const isBest = placeOf(game, games) === 1;
  if (game.kind === 'tgm' && game.grade === 'GM') return 'GRAND MASTER';
  if (game.kind === 'versus') return game.result === 'finished' ? 'YOU WIN!' : undefined;
  // Anyone's first game is their best, so a record also needs some play behind it.
  if (isBest && game.lines >= 10) return 'NEW RECORD!';
  const isGood = game.kind === 'tgm' ? game.result === 'finished' : game.score >= 100_000;
  return isGood ? 'WELL PLAYED!' : undefined;
}
