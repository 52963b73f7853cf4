// One timing value changed on the engine's side alone, so that a divergence can be seen. It is
// kept in the replay's `meta`, and so travels in files and links without changing the game there.

import * as v from 'valibot';
import { isSoloDx } from '../../../../rom-harness/lockstep/solo.ts';
import {
  DELAYS,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../../../engine/dx/timing.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { integer, object, oneOf } from '../../../replay/schema.ts';
import { withMeta } from './annotations.ts';

export type TimingKey = keyof DxTiming;

export interface EngineChange {
  key: TimingKey;
  /** Which of the gravities. */
  level?: number;
  value: number;
}

/** One value of a timing. */
export type TimingSlot = Omit<EngineChange, 'value'>;

/** The name and the least value of each key. */
export const TIMING_FIELDS: Record<TimingKey, { label: string; least: number }> = {
  ...DELAYS,
  gravity: { label: 'Gravity', least: 1 },
};
export const TIMING_KEYS = Object.keys(TIMING_FIELDS) as readonly TimingKey[];

const schema = v.pipe(
  object({
    key: oneOf(TIMING_KEYS),
    level: v.optional(integer(0, TOP_SPEED_LEVEL)),
    value: integer(0, LONGEST_DELAY),
  }),
  v.check(({ key, value }) => value >= TIMING_FIELDS[key].least),
);

/** `meta` is free, so anything else under this key is no error. */
export function engineChangeOf(replay: Replay): EngineChange | undefined {
  const parsed = v.safeParse(schema, replay.meta?.engineOnly);
  return parsed.success && isSoloDx(replay) ? parsed.output : undefined;
}

export function withEngineChange(replay: Replay, change: EngineChange | undefined): Replay {
  return withMeta(replay, { engineOnly: change });
}

export function timingValue(timing: DxTiming, { key, level = 0 }: TimingSlot): number {
  return key === 'gravity' ? timing.gravity[level] : timing[key];
}

export function changedTiming(timing: DxTiming, { key, level = 0, value }: EngineChange): DxTiming {
  return { ...timing, [key]: key === 'gravity' ? timing.gravity.with(level, value) : value };
}

/** The nearest other value that plays differently at this level, where a margin may hide some. */
export function nearestChange(timing: DxTiming, slot: TimingSlot, level: number): EngineChange {
  const own = timingValue(timing, slot);
  const waitsWith = (value: number): string => {
    const changed = changedTiming(timing, { ...slot, value });
    return [changed.lockDelay, changed.firstFall]
      .map((delay) => waitAt(changed, level, delay))
      .join();
  };
  const isWait = ['lockDelay', 'firstFall', 'gravityMargin'].includes(slot.key);
  for (let value = own + 1; value <= LONGEST_DELAY; value++)
    if (!isWait || waitsWith(value) !== waitsWith(own)) return { ...slot, value };
  return { ...slot, value: own < LONGEST_DELAY ? own + 1 : own - 1 };
}

/** The set-up that the engine's side plays. */
export function engineSetup(replay: Replay): Replay {
  const change = engineChangeOf(replay);
  if (!change || !isSoloDx(replay)) return replay;
  return resolveReplay({ ...replay, timing: changedTiming(replay.timing, change) });
}
