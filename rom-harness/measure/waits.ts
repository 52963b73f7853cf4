// The lock delay and the first-fall wait may grow with the level's gravity. This finds the values
// of `lockDelay`, `firstFall` and `gravityMargin` that give what was timed at every level.

import { DEFAULT_TIMING, DELAYS, LONGEST_DELAY, lengthened } from '../../src/engine/dx/timing.ts';
import type { Baselines } from './baselines.ts';
import { attempt, type Outcome, steady, Unmeasurable } from './findings.ts';
import { holdsDownBack } from './first-fall.ts';

type WaitKey = 'lockDelay' | 'firstFall' | 'gravityMargin';

/** One level's frames a row, from landing to lock, and from spawn to first fall. */
export interface Timed {
  gravity: number;
  rest: number;
  hang: number;
  /** The first-fall wait itself, where it shows by keeping back a soft drop. */
  wait?: number;
}

const valuesOf = (key: WaitKey): number[] =>
  Array.from({ length: LONGEST_DELAY + 1 }, (_, value) => value).slice(DELAYS[key].least);

function lockDelays(levels: readonly Timed[], margin: number): number[] {
  return valuesOf('lockDelay').filter((delay) =>
    levels.every(({ gravity, rest }) => lengthened(delay, gravity, margin) === rest),
  );
}

/** A wait that is no longer than gravity's own cannot be seen in a free fall. */
function firstFalls(levels: readonly Timed[], margin: number): number[] {
  return valuesOf('firstFall').filter((delay) =>
    levels.every(({ gravity, hang, wait }) => {
      const frames = lengthened(delay, gravity, margin);
      return Math.max(frames, gravity) === hang && frames === (wait ?? frames);
    }),
  );
}

/** The margins that explain both waits, or else the lock delay, or else the first fall. */
function margins(levels: readonly Timed[]): number[] {
  const [ofLock, ofFall] = [lockDelays, firstFalls].map((fitting) =>
    valuesOf('gravityMargin').filter((margin) => fitting(levels, margin).length > 0),
  );
  const ofBoth = ofLock.filter((margin) => ofFall.includes(margin));
  return [ofBoth, ofLock, ofFall].find((found) => found.length > 0) ?? [];
}

/** Of values that fit equally well, the engine's, or else the least. */
function preferred(key: WaitKey, fitting: readonly number[]): number {
  return fitting.includes(DEFAULT_TIMING[key]) ? DEFAULT_TIMING[key] : fitting[0];
}

/** @param everySpeed Whether the levels leave no gravity of a timing unseen. */
export function fitWaits(
  levels: readonly Timed[],
  everySpeed: boolean,
): Record<WaitKey, () => Outcome> {
  const outcome = (key: WaitKey, fitting: readonly number[]): Outcome => {
    const measured = preferred(key, fitting);
    if (fitting.length === 1) return { measured };
    const range = `any of ${steady(fitting)}`;
    if (everySpeed) return { measured, note: `${range} would play alike` };
    const note = `${range} fits the levels that were reached`;
    if (measured === DEFAULT_TIMING[key]) throw new Unmeasurable(note);
    return { measured, note };
  };
  const fittingMargins = margins(levels);
  const margin = preferred('gravityMargin', fittingMargins) ?? 0;
  const wait = (key: WaitKey, fitting: readonly number[], time: 'rest' | 'hang'): Outcome => {
    if (fitting.length > 0) return outcome(key, fitting);
    const measured = steady(levels.map((level) => level[time]));
    // As text, so that it stays out of the timing even where it is the same at every level.
    return { measured: String(measured), note: 'no value gives this at every level' };
  };
  return {
    lockDelay: () => wait('lockDelay', lockDelays(levels, margin), 'rest'),
    firstFall: () => wait('firstFall', firstFalls(levels, margin), 'hang'),
    gravityMargin: () => {
      if (fittingMargins.length > 0) return outcome('gravityMargin', fittingMargins);
      throw new Unmeasurable('neither wait follows gravity by any margin');
    },
  };
}

export function timeWaits(baselines: Baselines): Timed[] {
  // A wait that gravity hides has no margin, and so is the same at every level.
  const slowest = baselines.levelWithMost(baselines.exactGravity);
  const isHeld = attempt(() => holdsDownBack(baselines)(slowest)) === true;
  return [...baselines.levels()].map((level) => ({
    gravity: baselines.exactGravity(level),
    rest: baselines.rest(level),
    hang: baselines.hang(level),
    wait: isHeld && level === slowest ? baselines.dropHang(level) : undefined,
  }));
}
