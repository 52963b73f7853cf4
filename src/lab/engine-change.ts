// One timing value changed on the engine's side alone, so that a divergence can be seen. It is
// kept in the replay's `meta`, and so travels in files and links without changing the game there.

import * as v from 'valibot';
import { isSoloDx } from '../../rom-harness/lockstep/solo.ts';
import { DELAY_KEYS, type DxTiming, TOP_SPEED_LEVEL } from '../engine/dx/timing.ts';
import { type Replay, resolveReplay } from '../replay/replay.ts';
import { integer, object, oneOf } from '../replay/schema.ts';

export type TimingKey = keyof DxTiming;

export interface EngineChange {
  key: TimingKey;
  /** Which of the gravities. */
  level?: number;
  value: number;
}

const schema = object({
  key: oneOf([...DELAY_KEYS, 'gravity']),
  level: v.optional(integer(0, TOP_SPEED_LEVEL)),
  value: integer(1, 255),
});

/** `meta` is free, so anything else under this key is no error. */
export function engineChangeOf(replay: Replay): EngineChange | undefined {
  const parsed = v.safeParse(schema, replay.meta?.engineOnly);
  return parsed.success && isSoloDx(replay) ? parsed.output : undefined;
}

export function withEngineChange(replay: Replay, change: EngineChange | undefined): Replay {
  const { engineOnly: _, ...others } = replay.meta ?? {};
  const meta = { ...others, ...(change && { engineOnly: change }) };
  return resolveReplay({ ...replay, meta: Object.keys(meta).length > 0 ? meta : undefined });
}

export function timingValue(
  timing: DxTiming,
  { key, level = 0 }: Omit<EngineChange, 'value'>,
): number {
  return key === 'gravity' ? timing.gravity[level] : timing[key];
}

export function changedTiming(timing: DxTiming, { key, level = 0, value }: EngineChange): DxTiming {
  return { ...timing, [key]: key === 'gravity' ? timing.gravity.with(level, value) : value };
}

/** The set-up that the engine's side plays. */
export function engineSetup(replay: Replay): Replay {
  const change = engineChangeOf(replay);
  if (!change || !isSoloDx(replay)) return replay;
  return resolveReplay({ ...replay, timing: changedTiming(replay.timing, change) });
}
