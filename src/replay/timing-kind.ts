import { DEFAULT_TIMING, type DxTiming, sameTiming, TIMING_V1 } from '../engine/dx/timing.ts';

export const TIMING_KINDS = ['published', 'earlier', 'measured'] as const;
/** `earlier` is version 1's. Any that is neither that nor the published one counts as measured. */
export type TimingKind = (typeof TIMING_KINDS)[number];

export function timingKind(timing: DxTiming): TimingKind {
  if (sameTiming(timing, DEFAULT_TIMING)) return 'published';
  return sameTiming(timing, TIMING_V1) ? 'earlier' : 'measured';
}
