// Replays, saved states, reports and settings have two versions each. They differ in what a missing
// timing key stands for.

import * as v from 'valibot';
import { departures, type Tuning } from '../engine/dx/handling.ts';
import {
  DEFAULT_TIMING,
  type DxTiming,
  sameTiming,
  TIMING_V1,
  TIMING_V2,
} from '../engine/dx/timing.ts';
import { SAVED_STATE_VERSION } from '../engine/game.ts';
import { mustBe, type Schema } from './schema.ts';

const TIMINGS = { 1: TIMING_V1, 2: TIMING_V2 } as const;

export type Version = keyof typeof TIMINGS;

export const version: Schema<Version> = v.picklist([1, 2], mustBe('1 or 2'));

/** For a saved state with no timing of its own, whose two versions read alike. */
export const upgradedVersion: Schema<typeof SAVED_STATE_VERSION> = v.pipe(
  version,
  v.transform((): typeof SAVED_STATE_VERSION => SAVED_STATE_VERSION),
);

/** A stored timing with its version's value for each key that it lacks. */
export function wholeTiming(stored: Version, given: Partial<DxTiming> = {}): DxTiming {
  const timing = { ...TIMINGS[stored], ...given };
  timing.gravity = [...timing.gravity];
  return timing;
}

export const TIMING_KINDS = ['published', 'earlier', 'measured'] as const;
/** Today's default, version 1's default, or any other, which a handling makes of every timing. */
export type TimingKind = (typeof TIMING_KINDS)[number];

export function timingKind({ timing, handling }: Tuning): TimingKind {
  if (departures(handling)) return 'measured';
  if (sameTiming(timing, DEFAULT_TIMING)) return 'published';
  return sameTiming(timing, TIMING_V1) ? 'earlier' : 'measured';
}
