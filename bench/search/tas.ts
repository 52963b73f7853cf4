// `tdx tas` at its default effort, in each mode.

import { startGame } from '../../src/engine/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { DEFAULT_EFFORT, type Finish, playWholeGame } from '../../src/search/whole-game.ts';
import { PlayCounts, playDx } from '../../tests/cpu/games.ts';
import {
  atLeast,
  atMost,
  type Figure,
  quantile,
  seeds,
  shown,
  type Timed,
  timed,
} from '../figures.ts';

const NINE_MINUTES = 9 * 60 * 60;

function search(setup: object): Timed<Finish | undefined> {
  const game = startGame(resolveReplay(setup as unknown));
  return timed(() => playWholeGame(game, { tap: 1, effort: DEFAULT_EFFORT }));
}

function longest(runs: Timed<unknown>[]): Figure {
  return shown('  the longest search, seconds', Math.max(...runs.map(({ ms }) => ms)) / 1000);
}

function fortyLines(): Figure[] {
  const runs = seeds(9).map((seed) => search({ mode: '40lines', level: 9, height: 5, seed }));
  const frames = runs.map(({ result }) => result?.game.frame ?? Infinity);
  return [
    ...frames.map((count, at) => atMost(`40 Lines, seed ${at + 1}, frames`, count, 2250)),
    atMost('  the median', quantile(frames, 0.5), 1774),
    longest(runs),
  ];
}

function ultra(): Figure[] {
  const runs = seeds(9).map((seed) => search({ mode: 'ultra', seed }));
  const figures = runs.map(({ result }, at) => {
    const hard = playDx({ mode: 'ultra', seed: at + 1 }, 'hard', new PlayCounts()).score;
    return atLeast(`Ultra, seed ${at + 1}, over Hard's ${hard}`, result?.game.score ?? 0, hard + 1);
  });
  return [...figures, longest(runs)];
}

function master(): Figure[] {
  return seeds(3).flatMap((seed) => {
    const { result, ms } = search({ rules: 'tgm1', seed });
    const view = result?.game.kind === 'tgm' ? result.game.view() : undefined;
    const clock = view?.grade === 'GM' ? view.clock : Infinity;
    return [
      atMost(`TGM, seed ${seed}, ${result?.summary}, frames`, clock, NINE_MINUTES - 1),
      atMost('  the search, seconds', ms / 1000, 300),
    ];
  });
}

export function tas(): Figure[] {
  return [...fortyLines(), ...ultra(), ...master()];
}
