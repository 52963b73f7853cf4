// A held direction: the frames between its shifts, and whether it charges between pieces.

import { Button } from '../../src/engine/button.ts';
import type { Baselines } from './baselines.ts';
import { PLAYS_ALIKE, Unmeasurable } from './findings.ts';
import { type ExperimentRig, LONGEST_WAIT } from './rig.ts';

const SHIFTS_TIMED = 5;

/** Holds a direction in mid-air, and gives the frames on which the piece shifts, from 1. */
function shiftFrames(rig: ExperimentRig, direction: number, count: number): number[] {
  const frames: number[] = [];
  for (let frame = 1; frames.length < count; frame++) {
    if (rig.hover(direction) !== 0) frames.push(frame);
    if (frame - (frames.at(-1) ?? 0) >= LONGEST_WAIT) {
      throw new Unmeasurable(`a held direction gave no shift in ${LONGEST_WAIT} frames`);
    }
  }
  return frames;
}

/** For each direction, the frames from one shift to the next. */
export function shiftGaps({ rig, start }: Baselines): number[][] {
  return [Button.Left, Button.Right].map((direction) => {
    rig.restore(start());
    const frames = shiftFrames(rig, direction, SHIFTS_TIMED);
    return frames.slice(1).map((frame, index) => frame - frames[index]);
  });
}

/** It charges if the new piece's shifts depend on how long before its spawn Right went down. */
export function dasCharges(baselines: Baselines): boolean {
  const { rig } = baselines;
  const delay = baselines.inputDelay();
  rig.restore(baselines.start());
  // The well keeps this piece from shifting, where a late press has to come before its lock.
  baselines.placeInWell(4);
  const inWell = rig.save();
  const [toLock, toSpawn] = [rig.untilLock().ticks, rig.untilSpawn().ticks];
  if (toSpawn < 2) throw new Unmeasurable('the ROM hardly reads the joypad between pieces');

  const last = toLock + toSpawn - delay;
  const first = Math.min(toLock + 1, last - 1);
  const patterns = [first, first + 1, last].map((press) => {
    rig.restore(inWell);
    for (let tick = 1; tick <= toLock + toSpawn; tick++) rig.tick(tick < press ? 0 : Button.Right);
    return shiftFrames(rig, Button.Right, 3).join();
  });
  if (new Set(patterns).size > 1) return true;
  if (patterns[0] !== '1,2,3') return false;
  throw new Unmeasurable(`auto-shift has no delay to charge, ${PLAYS_ALIKE}`);
}
