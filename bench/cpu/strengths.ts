import type { Style } from '../../src/cpu/index.ts';
import {
  MINUTE,
  PlayCounts,
  playDx,
  playMatch,
  playTgm,
  ROUND_LIMIT,
} from '../../tests/cpu/games.ts';
import { atLeast, atMost, type Figure, presses, quantile, seeds, shown } from '../figures.ts';

const MOST_LINES = 5000;
const MATCHES = 50;
const TGM_GAMES = 20;

export function solo(): Figure[] {
  const hard = new PlayCounts();
  const lines = seeds(20).map((seed) => {
    const game = playDx({ seed, level: 9 }, 'hard', hard, ({ lines }) => lines >= MOST_LINES);
    return Math.min(game.lines, MOST_LINES);
  });
  const mean = lines.reduce((a, b) => a + b) / lines.length;
  const figures = [
    atLeast('Hard from level 9, 20 seeds to 5,000 lines: mean lines', mean, 1000),
    shown('  fewest lines', Math.min(...lines)),
    shown('  games that reached 5,000', lines.filter((count) => count === MOST_LINES).length),
  ];

  const sideCounts = [hard];
  for (const level of [0, 9]) {
    const easy = new PlayCounts();
    const games = seeds(20).map((seed) =>
      playDx({ seed, level }, 'easy', easy, ({ frame }) => frame >= 3 * ROUND_LIMIT),
    );
    const fastest = Math.max(...games.map((game) => (game.lines * MINUTE) / game.frame));
    const minutes = games.map((game) => game.frame / MINUTE);
    figures.push(
      atMost(
        `Easy from level ${level}, 20 seeds: lines a minute`,
        easy.perMinute(easy.lines),
        12,
        1,
      ),
      atMost('  in its fastest game', fastest, 12, 1),
      shown('  median minutes until it tops out unaided', quantile(minutes, 0.5), 1),
    );
    sideCounts.push(easy);
  }
  return [...figures, presses(sideCounts)];
}

/** The two change sides with each match, and the start level runs through 0–9. */
function winsOver(styles: Style[], sideCounts: PlayCounts[]): number {
  return seeds(MATCHES).filter((seed) => {
    const side = seed % 2;
    const inOrder = <Item>(pair: Item[]): Item[] => (side === 0 ? pair : pair.toReversed());
    return playMatch(seed, (seed >> 1) % 10, inOrder(styles), inOrder(sideCounts))[side] === 3;
  }).length;
}

export function matches(): Figure[] {
  const sideCounts = { Easy: new PlayCounts(), Normal: new PlayCounts(), Hard: new PlayCounts() };
  const { Easy, Normal, Hard } = sideCounts;
  const needed = 0.8 * MATCHES;
  return [
    atLeast('Hard beats Normal, of 50', winsOver(['hard', 'normal'], [Hard, Normal]), needed),
    atLeast('Normal beats Easy, of 50', winsOver(['normal', 'easy'], [Normal, Easy]), needed),
    atLeast('Hard: rows sent a line', Hard.rowsSent / Hard.lines, 0.4, 2),
    atMost('Easy: lines a minute', Easy.perMinute(Easy.lines), 12, 1),
    ...Object.entries(sideCounts).flatMap(([name, counts]) => [
      shown(`${name}: pieces a minute`, counts.perMinute(counts.pieces), 1),
      shown('  rows sent a minute', counts.perMinute(counts.rowsSent), 1),
      shown('  share of lines from Tetrises', counts.tetrisShare, 2),
    ]),
    presses([Easy, Normal, Hard]),
  ];
}

export function tgm(): Figure[] {
  const counts = new PlayCounts();
  const figures = (['normal', '20g'] as const).flatMap((mode) => {
    const games = seeds(TGM_GAMES).map((seed) => playTgm({ mode, seed }, counts));
    const finished = games.filter((game) => game.result === 'finished');
    const masters = games.filter((game) => game.gates.every(Boolean));
    const scores = games.map((game) => game.score);
    const minutes = games.map((game) => game.clock / MINUTE);
    return [
      atLeast(
        `Mode ${mode}, ${TGM_GAMES} seeds: games that reach 999`,
        finished.length,
        0.8 * TGM_GAMES,
      ),
      atLeast('  games that earn GM', masters.length, 0.8 * TGM_GAMES),
      shown('  median score', quantile(scores, 0.5)),
      shown('  median minutes', quantile(minutes, 0.5), 1),
    ];
  });
  return [...figures, presses([counts])];
}
