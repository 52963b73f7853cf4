// The points for clears and soft drops, and where the score stops.

import { Button } from '../../../src/engine/button.ts';
import { countClear, SCORE_CAP, TOP_LEVEL } from '../../../src/engine/dx/counters.ts';
import { startState } from '../../../src/engine/dx/setup.ts';
import { resolveDxSetup } from '../../../src/replay/dx-setup.ts';
import { grouped } from '../../../src/text/numbers.ts';
import type { Finding } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { attempt, finding, type Outcome, Unmeasurable } from './findings.ts';
import { MID_AIR } from './rig.ts';

const CLEARS = [1, 2, 3, 4];
/** The engine's cap takes about 400. */
const MOST_TETRISES = 1000;

function enginePoints(level: number, rows: number): number {
  const game = startState(resolveDxSetup({ level }));
  countClear(game, rows);
  return game.score;
}

/** The same drop with no clear is taken off, so that points for the drop itself cancel. */
function clearPoints(baselines: Baselines, level: number): number[] {
  const [none, ...scores] = [0, ...CLEARS].map((rows) => {
    baselines.rig.restore(baselines.level(level));
    baselines.clear(rows);
    return baselines.rig.memory.read().score;
  });
  return scores.map((score) => (score - none) | 0);
}

/** Two drops of different lengths part the points for a row from any for the piece. */
function softDropPoints(baselines: Baselines): Outcome {
  const { rig } = baselines;
  const [long, short] = [MID_AIR.y, MID_AIR.y + 5].map((from) => {
    rig.restore(baselines.start());
    rig.placeInMidAir('O', 0);
    // Down must act before the first fall, which would otherwise be gravity's.
    for (let tick = baselines.inputDelay(); tick > 0; tick--) rig.hover(Button.Down);
    const { score } = rig.memory.read();
    rig.move(MID_AIR.x, from);
    rig.untilLock(Button.Down);
    const rows = rig.memory.active().y - from;
    rig.untilSpawn();
    return { rows, points: (rig.memory.read().score - score) | 0 };
  });
  if (long.rows === short.rows) throw new Unmeasurable('the piece did not fall to the floor');
  const measured = (long.points - short.points) / (long.rows - short.rows);
  const extra = long.points - measured * long.rows;
  if (extra === 0) return { measured };
  return { measured, differs: true, note: `and ${extra} more for each piece` };
}

function scoreCap(baselines: Baselines): Outcome {
  const { rig } = baselines;
  const shown = (): number => {
    const { shownScore } = rig.memory.read();
    if (typeof shownScore === 'number') return shownScore;
    throw new Unmeasurable(`the shown score read ${shownScore}, which is not BCD`);
  };
  rig.restore(baselines.level(Math.max(baselines.startLevel, ...baselines.levels())));
  for (let tetrises = 0; ; tetrises++) {
    const before = shown();
    if (before > SCORE_CAP || tetrises === MOST_TETRISES) {
      return { atLeast: before, note: 'it was still rising there' };
    }
    const failure = attempt(() => baselines.clear(4));
    if (failure instanceof Unmeasurable) return { atLeast: before, note: failure.message };
    if (shown() === before) return { measured: before };
    if (shown() < before) {
      return { measured: 'wraps', note: `it went from ${grouped(before)} to ${grouped(shown())}` };
    }
  }
}

export function* measureScoring(baselines: Baselines): Generator<Finding, void> {
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const engine = CLEARS.map((rows) => enginePoints(level, rows)).join(' ');
    yield finding(`points.${level}`, `Points for 1–4 lines at level ${level}`, engine, () =>
      clearPoints(baselines, level).join(' '),
    );
  }
  yield finding('points.softDrop', 'Points for a row of soft drop', 1, () =>
    softDropPoints(baselines),
  );
  yield finding('scoreCap', 'The shown score stops at', SCORE_CAP, () => scoreCap(baselines));
}
