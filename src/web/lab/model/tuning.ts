// Reading and changing single values of a timing or a handling, whatever their keys.

import { type Tuning, tuningOf, wholeHandling } from '../../../engine/dx/handling.ts';
import { DELAYS, type DxTiming, sameTiming } from '../../../engine/dx/timing.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';

export type TimingKey = keyof DxTiming;

/** One value of a timing. */
export interface TimingSlot {
  key: TimingKey;
  /** Which of the gravities. */
  level?: number;
}

/** The name and the least value of each key. */
export const TIMING_FIELDS: Record<TimingKey, { label: string; least: number }> = {
  ...DELAYS,
  gravity: { label: 'Gravity', least: 1 },
};
export const TIMING_KEYS = Object.keys(TIMING_FIELDS) as readonly TimingKey[];

export function isTimingKey(key: string): key is TimingKey {
  return key in TIMING_FIELDS;
}

export function timingValue(timing: DxTiming, { key, level = 0 }: TimingSlot): number {
  return key === 'gravity' ? timing.gravity[level] : timing[key];
}

export function changedTiming(
  timing: DxTiming,
  { key, level = 0, value }: TimingSlot & { value: number },
): DxTiming {
  return { ...timing, [key]: key === 'gravity' ? timing.gravity.with(level, value) : value };
}

export function sameTuning(a: Tuning, b: Tuning): boolean {
  const [one, other] = [a, b].map((each) => JSON.stringify(tuningOf(each).handling));
  return sameTiming(a.timing, b.timing) && one === other;
}

/** A DX replay under another tuning. The whole handling is given, to win over a saved state's. */
export function withTuning(replay: Partial<Replay>, { timing, handling }: Tuning): Replay {
  return resolveReplay({ ...replay, timing, handling: wholeHandling(handling) });
}
