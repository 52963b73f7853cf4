// The soft drop: its pace, what starts and stops it, and when it locks and scores.

import { Button } from '../../src/engine/button.ts';
import { ROWS } from '../../src/engine/dx/field.ts';
import { DEFAULT_TIMING, LONGEST_DELAY } from '../../src/engine/dx/timing.ts';
import { counted } from '../../src/text/numbers.ts';
import type { SaveState } from '../emulators/emulator.ts';
import type { Baselines } from './baselines.ts';
import { exact, type Outcome, Unmeasurable } from './findings.ts';
import { LONGEST_DESCENT, LOW, MID_AIR } from './rig.ts';

const { Down, Right, A } = Button;

/**
 * For a drop that locks on its next step, which is due later than any lock delay. The frames that
 * a piece hung before it came to rest count towards that step, so a new one hangs longer and longer.
 */
function paceOfSlowLock(baselines: Baselines): Outcome {
  const { rig, hang, rest } = baselines;
  const level = baselines.levelWithMost((each) => hang(each) + rest(each));
  const lockFrame = (turnsOn: number, down: number): number => {
    rig.restore(baselines.level(level));
    rig.swapFor('T');
    baselines.hoverUpTo(turnsOn, A | down);
    // A T that turns here, from either rotation in which pieces spawn, stands on the floor.
    rig.move(MID_AIR.x, ROWS - 3);
    return turnsOn - 1 + rig.untilLock(A | down).ticks;
  };
  let least = rest(level);
  for (let turnsOn = baselines.inputDelay() + 1; turnsOn < hang(level); turnsOn++) {
    const [dropped, left] = [lockFrame(turnsOn, Down), lockFrame(turnsOn, 0)];
    if (dropped < left) return { measured: dropped };
    least = left;
  }
  const measured = Math.min(Math.max(least, hang(level)), LONGEST_DELAY);
  return {
    measured,
    note: 'or more, which would show only at the end of the longest wait and rest',
  };
}

/** It shows where gravity is slower, or else in the first wait, or else in when it locks. */
export function softDrop(baselines: Baselines): Outcome {
  const { hang, rest } = baselines;
  let bound = 0;
  for (let level: number | undefined = baselines.startLevel; level !== undefined; ) {
    bound = baselines.exactGravity(level);
    const measured = baselines.framesARow(level, Down);
    if (measured !== bound) return { measured };
    level = baselines.slowerThan(bound);
  }
  const longestHang = baselines.levelWithMost(hang);
  const dropHang = baselines.dropHang(longestHang);
  if (dropHang < hang(longestHang)) return { measured: dropHang };
  const longestRest = baselines.levelWithMost(rest);
  const toLock = baselines.landAndLock(longestRest, Down);
  if (toLock > 1 && toLock < rest(longestRest)) return { measured: toLock };
  if (!baselines.reachesEverySpeed) {
    return { atLeast: bound, note: 'no level falls more slowly than it does with Down held' };
  }
  if (toLock > 1) return paceOfSlowLock(baselines);
  const measured = Math.max(dropHang, DEFAULT_TIMING.softDrop);
  return { measured, note: `any of ${dropHang} or more would play alike` };
}

/** The soft drop's frames a row, for an experiment that builds on them. */
export function dropPace(baselines: Baselines): { frames: number; isBound: boolean } {
  const outcome = softDrop(baselines);
  if ('atLeast' in outcome) return { frames: outcome.atLeast, isBound: true };
  return { frames: exact(outcome.measured, 'the soft drop'), isBound: outcome.note !== undefined };
}

export function dropLock(baselines: Baselines): string {
  const level = baselines.levelWithMost(baselines.rest, 2);
  const lockDelay = baselines.rest(level);
  if (lockDelay < 2)
    throw baselines.alike('a piece locks as soon as it rests, with Down or without');
  const toLock = baselines.landAndLock(level, Down);
  const { frames, isBound } = dropPace(baselines);
  if (toLock === 1) {
    const mayBeOne = isBound ? baselines.slowerThan(1) === undefined : frames === 1;
    if (mayBeOne) throw baselines.alike('its next step may be due as soon as the piece rests');
    return 'rest';
  }
  const step = Math.min(frames, lockDelay);
  if (toLock === step || (isBound && toLock > step)) return 'step';
  return `${counted(toLock, 'frame')} after landing`;
}

/** Whether adding Down to these buttons changes when a piece locks, or what it scores. */
function downActs({ rig }: Baselines, spawn: SaveState, others: number): boolean {
  const [withDown, without] = [others | Down, others].map((buttons) => {
    rig.restore(spawn);
    rig.move(MID_AIR.x, LOW - 2);
    // In some games a direction that is held against a wall keeps a piece from ever locking.
    let ticks = 0;
    for (; rig.memory.phase === 'falling' && ticks < LONGEST_DESCENT; ticks++) rig.tick(buttons);
    rig.untilSpawn(buttons);
    return [ticks, rig.memory.read().score].join();
  });
  return withDown !== without;
}

function needSoftDrop(baselines: Baselines): void {
  if (!downActs(baselines, baselines.start(), 0)) throw new Unmeasurable('Down does nothing');
}

export function dropAnew(baselines: Baselines): boolean {
  const { rig } = baselines;
  needSoftDrop(baselines);
  baselines.landAndLock(baselines.startLevel, Down);
  rig.untilSpawn(Down);
  rig.paint();
  return !downActs(baselines, rig.save(), 0);
}

export function dropWhileShifting(baselines: Baselines): boolean {
  needSoftDrop(baselines);
  return downActs(baselines, baselines.start(), Right);
}

export function dropPoints(baselines: Baselines): string {
  const { rig } = baselines;
  const rows = baselines.inputDelay() + 2;
  rig.restore(baselines.start());
  const { score } = rig.memory.read();
  const hasScored = (): boolean => rig.memory.read().score !== score;
  for (let row = 0; row < rows; row++) rig.untilFall(Down);
  if (hasScored()) return 'row';
  rig.move(MID_AIR.x, LOW);
  rig.untilLock(Down);
  rig.untilSpawn();
  return hasScored() ? 'lock' : 'never';
}
