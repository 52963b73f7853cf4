import { MINUTE, PlayCounts, playTgm } from '../../tests/cpu/games.ts';
import { atLeast, type Figure, presses, quantile, seeds, shown } from './figure.ts';

const GAMES = 20;

export function tgm(): Figure[] {
  const counts = new PlayCounts();
  const figures = (['normal', '20g'] as const).flatMap((mode) => {
    const games = seeds(GAMES).map((seed) => playTgm({ mode, seed }, counts));
    const finished = games.filter((game) => game.result === 'finished');
    const masters = games.filter((game) => game.gates.every(Boolean));
    const scores = games.map((game) => game.score);
    const minutes = games.map((game) => game.clock / MINUTE);
    return [
      atLeast(`Mode ${mode}, ${GAMES} seeds: games that reach 999`, finished.length, 0.8 * GAMES),
      atLeast('  games that earn GM', masters.length, 0.8 * GAMES),
      shown('  median score', quantile(scores, 0.5)),
      shown('  median minutes', quantile(minutes, 0.5), 1),
    ];
  });
  return [...figures, presses([counts])];
}
