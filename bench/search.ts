// `placements` against the plain search, in CPU time. Name parts to run only those:
//
//   npm run bench:search -- tas

import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { soloDx } from '../rom-harness/lockstep/solo.ts';
import { DxLiveGame } from '../src/engine/dx/game.ts';
import { startState } from '../src/engine/dx/start.ts';
import { type DxReplay, parseReplay, resolveReplay } from '../src/replay/replay.ts';
import { DEFAULT_EFFORT, fastestFinish } from '../src/search/fastest-finish.ts';
import { placements } from '../src/search/placements.ts';
import { plainSearch } from '../tests/search/plain-search.ts';
import { atLeast, atMost, type Figure, quantile, seeds, shown } from './cpu/figure.ts';
import { runParts } from './parts.ts';

const RUNS = 9;
const EMPTY = resolveReplay({ start: { pieces: 'T' } });
/** With a cave, from which a climb leads on. */
const CLIMB = soloDx(parseReplay(readFileSync('fixtures/solve/climb.json')));

function gameAt(position: DxReplay, level: number): DxLiveGame {
  return new DxLiveGame(startState({ ...position, level }));
}

function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** The peak is the whole process's, so this part has to run first. */
function memory(): Figure[] {
  return [1, 6].flatMap((tap) => {
    const { ms } = timed(() => {
      for (const position of [EMPTY, CLIMB]) placements(gameAt(position, 0), { tap });
    });
    return [
      atMost(`Level 0, tap ${tap}: peak MB`, process.resourceUsage().maxRSS / 1024, 256),
      shown('  ms for both positions', ms),
    ];
  });
}

function ratio(position: DxReplay): Figure[] {
  const game = gameAt(position, 9);
  const runs = seeds(RUNS).map(() => timed(() => placements(game)));
  const ms = quantile(
    runs.map((run) => run.ms),
    0.5,
  );
  const plain = timed(() => plainSearch(game));
  const found = runs[0].result.map(({ cells, frames }) => [
    JSON.stringify(cells),
    { frames, presses: 0 },
  ]);
  deepStrictEqual(Object.fromEntries(found), plain.result);
  return [
    atLeast('Level 9: times as fast', plain.ms / ms, 100),
    shown(`  placements, median ms of ${RUNS}`, ms, 1),
    shown('  plain search, ms', plain.ms),
  ];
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

runParts({ memory, empty: () => ratio(EMPTY), climb: () => ratio(CLIMB), tas });
