// Every value of a timing, each defined as the engine defines it.

import { Button } from '../../../src/engine/button.ts';
import { TOP_LEVEL } from '../../../src/engine/dx/counters.ts';
import { COLUMNS, ROWS } from '../../../src/engine/dx/field.ts';
import {
  DELAY_KEYS,
  type DxTiming,
  gravityAt,
  TIMING_V1,
  TOP_SPEED_LEVEL,
} from '../../../src/engine/dx/timing.ts';
import type { Moment } from '../../emulators/rewindable-wasmboy.ts';
import type { Finding } from '../report.ts';
import { exact, finding, type Outcome, once, steady, Unmeasurable } from './findings.ts';
import { MID_AIR, PATIENCE, type Rig, type Span } from './rig.ts';
import { rowsFrom, type Survey } from './survey.ts';

const LONGEST_DELAY = 255;
const SHIFTS_TIMED = 5;

/** Holds a direction in mid-air, and gives the frames on which the piece shifts, from 1. */
export function shiftFrames(rig: Rig, direction: number, count: number): number[] {
  const frames: number[] = [];
  for (let frame = 1; frames.length < count; frame++) {
    if (rig.hover(direction) !== 0) frames.push(frame);
    if (frame - (frames.at(-1) ?? 0) >= PATIENCE) {
      throw new Unmeasurable(`a held direction gave no shift in ${PATIENCE} frames`);
    }
  }
  return frames;
}

/** For each direction, the frames from one shift to the next. */
function shiftGaps({ rig, start }: Survey): number[][] {
  return [Button.Left, Button.Right].map((direction) => {
    rig.restore(start());
    const frames = shiftFrames(rig, direction, SHIFTS_TIMED);
    return frames.slice(1).map((frame, index) => frame - frames[index]);
  });
}

/** A soft drop shows its own speed only where gravity is slower. */
function softDrop(survey: Survey): Outcome {
  let bound = 0;
  for (let level: number | undefined = survey.startLevel; level !== undefined; ) {
    bound = exact(survey.gravity(level), 'gravity');
    survey.rig.restore(survey.level(level));
    const measured = survey.framesARow(Button.Down);
    if (measured !== bound) return { measured };
    level = survey.slowerThan(bound);
  }
  return { atLeast: bound, note: 'no level falls more slowly than it does with Down held' };
}

/** Lets an O fall on to a floor at this row, and leaves it on the frame of its landing. */
function land(rig: Rig, from: Moment, floor: number): void {
  rig.restore(from);
  rig.summon('O', 0);
  rig.paint(rowsFrom(floor, COLUMNS - 1));
  rig.move(MID_AIR.x, floor - 4);
  rig.untilFall();
}

/** The lock delay at a level, on the bare floor. */
export function restFrames(survey: Survey, level: number): number {
  land(survey.rig, survey.level(level), ROWS);
  return survey.rig.memory.phase === 'falling' ? survey.rig.untilLock().ticks : 0;
}

/** The first level, the last that has a speed of its own, and one between. */
function someLevels(survey: Survey): number[] {
  const levels = [...survey.levels()].filter(
    (level) => level <= Math.max(TOP_SPEED_LEVEL, survey.startLevel),
  );
  return [...new Set([levels[0], levels[levels.length >> 1], levels[levels.length - 1]])];
}

/** From lock to spawn with no clear: at several levels and heights, and with and without Down. */
function entrySpans(survey: Survey): Span[] {
  const { rig } = survey;
  return someLevels(survey).flatMap((level) =>
    [ROWS, 13, 7].map((floor, index) => {
      land(rig, survey.level(level), floor);
      if (rig.memory.phase === 'falling') rig.untilLock(index === 1 ? Button.Down : 0);
      return rig.untilSpawn();
    }),
  );
}

function clearSpans(survey: Survey): Span[] {
  return someLevels(survey).flatMap((level) =>
    [1, 2, 3, 4].map((rows) => {
      survey.rig.restore(survey.level(level));
      return survey.clear(rows);
    }),
  );
}

/** A delay counts every video frame, unless frames dropped now and then make that unsteady. */
function duration(spans: readonly Span[]): { measured: number | string; note?: string } {
  const frames = steady(spans.map((span) => span.frames));
  const ticks = steady(spans.map((span) => span.ticks));
  if (typeof frames === 'number' || typeof ticks !== 'number') return { measured: frames };
  return { measured: ticks, note: 'without frames that the ROM dropped now and then' };
}

function lineClearDelay(entries: readonly Span[], clears: readonly Span[]): Outcome {
  exact(duration(entries).measured, 'the entry delay');
  const beyondEntry = (clear: Span): Span[] =>
    entries.map((entry) => ({
      frames: clear.frames - entry.frames,
      ticks: clear.ticks - entry.ticks,
    }));
  return duration(clears.flatMap(beyondEntry));
}

function risesPastTopSpeed(survey: Survey): boolean {
  const at = (level: number): number => exact(survey.gravity(level), `gravity at level ${level}`);
  for (let level = TOP_SPEED_LEVEL + 1; level <= TOP_LEVEL; level++) {
    if (at(level) < at(TOP_SPEED_LEVEL)) return true;
  }
  return false;
}

export function* measureTiming(survey: Survey): Generator<Finding, void> {
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const engine = gravityAt(TIMING_V1, level);
    yield finding(`gravity.${level}`, `Gravity at level ${level}`, engine, () =>
      survey.gravity(level),
    );
  }
  yield finding('gravity.rises', 'Speed rises after level 20', false, () =>
    risesPastTopSpeed(survey),
  );

  const gaps = once(() => shiftGaps(survey));
  const entries = once(() => entrySpans(survey));
  const delay = (key: (typeof DELAY_KEYS)[number], label: string, run: Experiment): Finding =>
    finding(key, label, TIMING_V1[key], run);
  yield delay('dasDelay', 'Auto-shift delay', () => steady(gaps().map(([first]) => first)));
  yield delay('dasRepeat', 'Auto-shift repeat', () =>
    steady(gaps().flatMap((each) => each.slice(1))),
  );
  yield delay('softDrop', 'Soft drop', () => softDrop(survey));
  yield delay('lockDelay', 'Lock delay', () =>
    steady(someLevels(survey).map((level) => restFrames(survey, level))),
  );
  yield delay('entryDelay', 'Entry delay', () => duration(entries()));
  yield delay('lineClearDelay', 'Line-clear delay', () =>
    lineClearDelay(entries(), clearSpans(survey)),
  );
  yield finding('inputDelay', 'Frames before a press acts', 0, survey.inputDelay);
}

type Experiment = Parameters<typeof finding>[3];

/** The values that a replay can take: those measured exactly, and within its range. */
export function timingOf(findings: readonly Finding[]): Partial<DxTiming> {
  const usable = (id: string): number | undefined => {
    const value = findings.find((each) => each.id === id)?.measured;
    return typeof value === 'number' && value >= 1 && value <= LONGEST_DELAY ? value : undefined;
  };
  const timing: Partial<DxTiming> = {};
  const gravity = TIMING_V1.gravity.flatMap((_, level) => usable(`gravity.${level}`) ?? []);
  if (gravity.length === TIMING_V1.gravity.length) timing.gravity = gravity;
  for (const key of DELAY_KEYS) if (usable(key) !== undefined) timing[key] = usable(key);
  return timing;
}
