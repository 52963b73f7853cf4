// What cuts short the wait before a new piece's first fall.

import { Button } from '../../../src/engine/button.ts';
import type { Finding } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { exact, finding, Unmeasurable } from './findings.ts';

const MOVES = { 'a shift': Button.Right, 'a turn': Button.A };

/** A move on the first frame that it can act, at the level where gravity alone would gain most. */
function moveCuts(baselines: Baselines, level: number, button: number): boolean {
  const { rig } = baselines;
  const actsOn = baselines.inputDelay() + 1;
  const hang = baselines.hang(level);
  if (actsOn >= hang) throw new Unmeasurable('the wait is over before a press can act');

  rig.restore(baselines.level(level));
  // An O may not turn at all.
  rig.swapFor('T');
  const before = rig.memory.active();
  baselines.pressOn(actsOn, button);
  const { x, y, rotation } = rig.memory.active();
  if (x === before.x && rotation === before.rotation) {
    throw new Unmeasurable('the piece cannot be steered in the wait');
  }
  return y > before.y || actsOn + rig.untilFall().ticks < hang;
}

function downCuts(baselines: Baselines): boolean {
  const { rig } = baselines;
  const level = baselines.levelWithMost((each) =>
    heldBack(baselines, each) ? baselines.hang(each) : 0,
  );
  const hang = baselines.hang(level);
  rig.restore(baselines.level(level));
  if (rig.untilFall(Button.Down).ticks < hang) return true;
  const slowest = baselines.levelWithMost((each) => Number(baselines.gravity(each)));
  rig.restore(baselines.level(slowest));
  const softDrop = exact(baselines.framesARow(Button.Down), 'the soft drop');
  if (softDrop < Math.min(hang, Number(baselines.gravity(slowest)))) return false;
  throw new Unmeasurable('a soft drop is too slow to tell whether Down ends the wait');
}

/** How much later than gravity alone a new piece falls. */
function heldBack(baselines: Baselines, level: number): number {
  return Math.max(0, baselines.hang(level) - exact(baselines.gravity(level), 'gravity'));
}

export function firstFallCancel(baselines: Baselines): Finding {
  return finding('firstFall.cancel', 'The first-fall wait is cut short by', 'Down', () => {
    const level = baselines.levelWithMost((each) => heldBack(baselines, each));
    if (heldBack(baselines, level) === 0) throw new Unmeasurable('there is no such wait');
    const moves = Object.entries(MOVES).filter(([, button]) => moveCuts(baselines, level, button));
    const cuts = [...(downCuts(baselines) ? ['Down'] : []), ...moves.map(([name]) => name)];
    return cuts.join(', ') || 'nothing';
  });
}
