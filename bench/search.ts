// The searches, in CPU time. Name parts to run only those, or another built checkout to compare with:
//
//   npm run bench:search -- tas
//   npm run bench:search -- --against ../old

import { startState } from '../src/engine/dx/start.ts';
import { startGame } from '../src/engine/index.ts';
import { resolveReplay } from '../src/replay/replay.ts';
import { DEFAULT_EFFORT, fastestFinish } from '../src/search/fastest-finish.ts';
import { FEWEST, placements } from '../src/search/placements.ts';
import { atLeast, atMost, type Figure, quantile, seeds, shown, timed } from './cpu/figure.ts';
import { printFigures, runParts } from './parts.ts';
import { compareWith } from './search/against.ts';
import { ordinaryPositions, TAPS } from './search/positions.ts';

const PIECES = 20;

function calls(): Figure[] {
  const games = ordinaryPositions(PIECES).map((state) =>
    startGame(resolveReplay({ start: { state } })),
  );
  return FEWEST.flatMap((fewest) => {
    const times = games.flatMap((game) =>
      TAPS.map((tap) => timed(() => placements(game, { tap, fewest })).ms),
    );
    return [
      shown(`Fewest ${fewest}, median ms of ${times.length} calls`, quantile(times, 0.5), 1),
      shown('  the slowest', quantile(times, 1)),
    ];
  });
}

function finishFrames(seed: number): number {
  const start = startState(resolveReplay({ mode: '40lines', level: 9, height: 5, seed }));
  const search = fastestFinish(start, { tap: 1, effort: DEFAULT_EFFORT });
  for (;;) {
    const round = search.next();
    if (round.done) return round.value?.length ?? Infinity;
  }
}

function tas(): Figure[] {
  const runs = seeds(9).map((seed) => timed(() => finishFrames(seed)));
  const frames = runs.map(({ result }) => result);
  return [
    ...frames.map((count, at) => shown(`Seed ${at + 1}, frames`, count)),
    atLeast('Finishes', frames.filter(Number.isFinite).length, runs.length),
    atMost('Median frames', quantile(frames, 0.5), 2250),
    shown('Longest search, seconds', Math.max(...runs.map(({ ms }) => ms)) / 1000),
  ];
}

const [flag, other] = process.argv.slice(2);
if (flag === '--against' && other) printFigures('against', await compareWith(other));
else runParts({ calls, tas });
