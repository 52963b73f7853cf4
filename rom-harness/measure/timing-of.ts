// From findings to the timing that a replay can take.

import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  DELAYS,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
} from '../../src/engine/dx/timing.ts';
import { leftOut } from './findings.ts';
import type { Finding } from './report.ts';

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
