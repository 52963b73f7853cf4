import { departures, type Tuning } from '../engine/dx/handling.ts';
import { DEFAULT_TIMING, sameTiming, TIMING_V1 } from '../engine/dx/timing.ts';

export const TIMING_KINDS = ['published', 'earlier', 'measured'] as const;
/** Today's default, version 1's default, or any other, which a handling makes of every timing. */
export type TimingKind = (typeof TIMING_KINDS)[number];

export function timingKind({ timing, handling }: Tuning): TimingKind {
  if (departures(handling)) return 'measured';
  if (sameTiming(timing, DEFAULT_TIMING)) return 'published';
  return sameTiming(timing, TIMING_V1) ? 'earlier' : 'measured';
}
