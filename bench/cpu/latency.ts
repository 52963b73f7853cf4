// How long one call of `buttons()` takes.

import { type Player, tgmPlayer, versusPlayer } from '../../src/cpu/index.ts';
import { step as stepTgm } from '../../src/engine/tgm/step.ts';
import { step as stepVersus } from '../../src/engine/versus/step.ts';
import { newMatch, newTgm, ROUND_LIMIT } from '../../tests/cpu/games.ts';
import { atMost, type Figure, quantile, shown } from '../figures.ts';

const LIMIT_MS = 0.3;
const RUNS = 5;

function timed(player: Player, times: number[]): number {
  const start = performance.now();
  const buttons = player.buttons();
  times.push(performance.now() - start);
  return buttons;
}

/** Against itself, so that garbage comes and the stacks grow ragged. */
function hardMatch(): number[] {
  const times: number[] = [];
  const match = newMatch(1, 9);
  const [player, opponent] = ([0, 1] as const).map((side) => versusPlayer(match, side, 'hard', 1));
  while (match.phase !== 'over' && match.frame < ROUND_LIMIT) {
    stepVersus(match, timed(player, times), opponent.buttons());
  }
  return times;
}

function tgmGame(): number[] {
  const times: number[] = [];
  const game = newTgm({ seed: 1 });
  const player = tgmPlayer(game);
  while (game.phase !== 'over') stepTgm(game, timed(player, times));
  return times;
}

/**
 * The first run includes compiling, collecting garbage and whatever else the machine does. A game
 * is the same each time, so a call's least time over several runs is the call's own work.
 */
export function latency(): Figure[] {
  return Object.entries({ 'Hard in a match': hardMatch, TGM: tgmGame }).flatMap(([name, play]) => {
    const runs = Array.from({ length: RUNS }, play);
    const own = runs[0].map((_, call) => Math.min(...runs.map((times) => times[call])));
    return [
      atMost(`${name}, ms a call: 99th percentile`, quantile(own, 0.99), LIMIT_MS, 3),
      atMost('  worst', quantile(own, 1), LIMIT_MS, 3),
      shown('  99th percentile of the first run alone', quantile(runs[0], 0.99), 3),
      shown('  worst of the first run alone', quantile(runs[0], 1), 3),
    ];
  });
}
