import type { Habits } from '../../src/cpu/index.ts';
import { PlayCounts, playDx, playMatch, ROUND_LIMIT } from '../../tests/cpu/games.ts';
import { type Figure, presses, seeds, shown } from '../figures.ts';

const TOLERANCE = 0.15;

function pace(label: string, counts: PlayCounts, wanted: number): Figure {
  const measured = counts.perMinute(counts.pieces);
  return {
    ...shown(`${label}: pieces a minute`, measured, 1),
    target: `${wanted} ± 15%`,
    met: Math.abs(measured / wanted - 1) <= TOLERANCE,
  };
}

export function imitation(): Figure[] {
  const figures: Figure[] = [];
  const sideCounts: PlayCounts[] = [];
  /** Five games, each to its end or for as long as a round may last. */
  const alone = (habits: Habits, level: number): PlayCounts => {
    const counts = new PlayCounts();
    for (const seed of seeds(5)) {
      playDx({ seed, level }, habits, counts, ({ frame }) => frame >= ROUND_LIMIT);
    }
    sideCounts.push(counts);
    return counts;
  };

  for (const level of [0, 9]) {
    for (const piecesPerMinute of [10, 20, 35, 50, 70]) {
      const counts = alone({ piecesPerMinute, tetrisShare: 0.3 }, level);
      figures.push(pace(`Alone from level ${level}`, counts, piecesPerMinute));
    }
    for (const [name, piecesPerMinute] of Object.entries({ slowest: 5, fastest: 200 })) {
      const counts = alone({ piecesPerMinute, tetrisShare: 0.3 }, level);
      figures.push(shown(`  at its ${name}`, counts.perMinute(counts.pieces), 1));
    }
  }

  for (const level of [0, 9]) {
    for (const piecesPerMinute of [10, 35, 70]) {
      const habits = { piecesPerMinute, tetrisShare: 0.3 };
      const counts = new PlayCounts();
      for (const seed of seeds(2))
        playMatch(seed, level, [habits, habits], [counts, new PlayCounts()]);
      figures.push(pace(`Against its like from level ${level}`, counts, piecesPerMinute));
      sideCounts.push(counts);
    }
  }

  let last: number | undefined;
  for (const tetrisShare of [0, 0.25, 0.5, 0.75]) {
    const share = alone({ piecesPerMinute: 35, tetrisShare }, 0).tetrisShare;
    const figure = shown(`Share of lines from Tetrises, for a profile's ${tetrisShare}`, share, 2);
    const target = `over ${last?.toFixed(2)}`;
    figures.push(last === undefined ? figure : { ...figure, target, met: share > last });
    last = share;
  }
  return [...figures, presses(sideCounts)];
}
