// Every value of a timing, each defined as the engine defines it.

import { Button } from '../../src/engine/button.ts';
import { TOP_LEVEL } from '../../src/engine/dx/counters.ts';
import { ROWS } from '../../src/engine/dx/field.ts';
import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  DELAYS,
  type DelayKey,
  type DxTiming,
  gravityAt,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
} from '../../src/engine/dx/timing.ts';
import { shiftGaps } from './auto-shift.ts';
import type { Baselines } from './baselines.ts';
import { exact, finding, leftOut, type Outcome, once, steady } from './findings.ts';
import type { Finding, Result } from './report.ts';
import type { Duration } from './rig.ts';
import { softDrop } from './soft-drop.ts';
import { fitWaits, timeWaits } from './waits.ts';

/** The first level, the last that has a speed of its own, and one between. */
function someLevels(baselines: Baselines): number[] {
  const levels = [...baselines.levels()].filter(
    (level) => level <= Math.max(TOP_SPEED_LEVEL, baselines.startLevel),
  );
  return [...new Set([levels[0], levels[levels.length >> 1], levels[levels.length - 1]])];
}

/** From lock to spawn with no clear: at several levels and heights, and with and without Down. */
function entrySpans(baselines: Baselines): Duration[] {
  const { rig } = baselines;
  return someLevels(baselines).flatMap((level) =>
    [ROWS, 13, 7].map((floor, index) => {
      baselines.land(level, floor);
      rig.ticksToLock(index === 1 ? Button.Down : 0);
      return rig.untilSpawn();
    }),
  );
}

function clearSpans(baselines: Baselines): Duration[] {
  return someLevels(baselines).flatMap((level) =>
    [1, 2, 3, 4].map((rows) => {
      baselines.rig.restore(baselines.level(level));
      return baselines.clear(rows);
    }),
  );
}

/** A delay counts every video frame, unless frames dropped now and then make that unsteady. */
function duration(spans: readonly Duration[]): { measured: number | string; note?: string } {
  const frames = steady(spans.map((span) => span.frames));
  const ticks = steady(spans.map((span) => span.ticks));
  if (typeof frames === 'number' || typeof ticks !== 'number') return { measured: frames };
  return { measured: ticks, note: 'without frames that the ROM dropped now and then' };
}

function lineClearDelay(entries: readonly Duration[], clears: readonly Duration[]): Outcome {
  exact(duration(entries).measured, 'the entry delay');
  const beyondEntry = (clear: Duration): Duration[] =>
    entries.map((entry) => ({
      frames: clear.frames - entry.frames,
      ticks: clear.ticks - entry.ticks,
    }));
  return duration(clears.flatMap(beyondEntry));
}

function risesPastTopSpeed(baselines: Baselines): boolean {
  for (let level = TOP_SPEED_LEVEL + 1; level <= TOP_LEVEL; level++) {
    if (baselines.exactGravity(level) < baselines.exactGravity(TOP_SPEED_LEVEL)) return true;
  }
  return false;
}

export function* measureTiming(baselines: Baselines): Generator<Finding, void> {
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const engine = gravityAt(DEFAULT_TIMING, level);
    yield finding(`gravity.${level}`, `Gravity at level ${level}`, engine, () =>
      baselines.gravity(level),
    );
  }
  yield finding('gravity.rises', 'Speed rises after level 20', false, () =>
    risesPastTopSpeed(baselines),
  );

  const gaps = once(() => shiftGaps(baselines));
  const entries = once(() => entrySpans(baselines));
  const waits = once(() => fitWaits(timeWaits(baselines), baselines.reachesEverySpeed));
  const experiments: Record<DelayKey, () => Outcome | Result> = {
    dasDelay: () => steady(gaps().map(([first]) => first)),
    dasRepeat: () => steady(gaps().flatMap((each) => each.slice(1))),
    softDrop: () => softDrop(baselines),
    lockDelay: () => waits().lockDelay(),
    entryDelay: () => duration(entries()),
    lineClearDelay: () => lineClearDelay(entries(), clearSpans(baselines)),
    firstFall: () => waits().firstFall(),
    gravityMargin: () => waits().gravityMargin(),
  };
  for (const key of DELAY_KEYS) {
    yield finding(key, DELAYS[key].label, DEFAULT_TIMING[key], experiments[key]);
  }
  yield finding('inputDelay', 'Frames before a press acts', 0, baselines.inputDelay);
}

function usable(findings: readonly Finding[], id: string, least: number): number | undefined {
  const value = findings.find((each) => each.id === id)?.measured;
  return typeof value === 'number' && value >= least && value <= LONGEST_DELAY ? value : undefined;
}

/** The values that were measured exactly, and are within a replay's range. */
export function timingOf(findings: readonly Finding[]): Partial<DxTiming> {
  const timing: Partial<DxTiming> = {};
  const { gravity: levels } = DEFAULT_TIMING;
  const gravity = levels.flatMap((_, level) => usable(findings, `gravity.${level}`, 1) ?? []);
  if (gravity.length === levels.length) timing.gravity = gravity;
  for (const key of DELAY_KEYS) {
    const value = usable(findings, key, DELAYS[key].least);
    if (value !== undefined) timing[key] = value;
  }
  return timing;
}

/** Why the timing does not hold this result, if it does not and the engine would need it. */
function whyLeftOut(finding: Finding, timing: Partial<DxTiming>): string | undefined {
  const { id, measured, verdict } = finding;
  const key = DELAY_KEYS.find((each) => each === id);
  if (key) {
    const range = `${DELAYS[key].least} to ${LONGEST_DELAY}`;
    return key in timing ? undefined : `it takes one exact number from ${range}`;
  }
  const [, level] = /^gravity\.(\d+)$/.exec(id) ?? [];
  if (level !== undefined) {
    if (!timing.gravity)
      return `it needs every level up to ${TOP_SPEED_LEVEL}, each from 1 to ${LONGEST_DELAY}`;
    if (measured === timing.gravity[Math.min(Number(level), TOP_SPEED_LEVEL)]) return undefined;
    return `later levels fall as level ${TOP_SPEED_LEVEL} does`;
  }
  return id === 'gravity.rises' && verdict === 'differs' ? 'it has no key for this' : undefined;
}

/** The findings, with a note on each whose result cannot go into the timing. */
export function withLeftOutNoted(findings: readonly Finding[]): Finding[] {
  const timing = timingOf(findings);
  return findings.map((finding) => {
    const reason = whyLeftOut(finding, timing);
    return reason === undefined ? finding : leftOut(finding, 'timing', reason);
  });
}
