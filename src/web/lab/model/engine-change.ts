// One value of a tuning changed on the engine's side alone, so that a divergence can be seen. It is
// kept in the replay's `meta`, and so travels in files and links without changing the game there.

import * as v from 'valibot';
import {
  type DxHandling,
  HANDLING,
  HANDLING_KEYS,
  type HandlingKey,
  type HandlingRow,
} from '../../../engine/dx/handling.ts';
import { KICK_TURNS } from '../../../engine/dx/kicks.ts';
import {
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../../../engine/dx/timing.ts';
import { handlingValue } from '../../../replay/dx-values.ts';
import { isSoloDx, type Replay } from '../../../replay/replay.ts';
import { integer, object, oneOf } from '../../../replay/schema.ts';
import { withMeta } from './annotations.ts';
import {
  changedTiming,
  isTimingKey,
  TIMING_FIELDS,
  TIMING_KEYS,
  type TimingSlot,
  timingValue,
  withTuning,
} from './tuning.ts';

type TimingChange = TimingSlot & { value: number };
type HandlingChange = { key: HandlingKey; value: DxHandling[HandlingKey] };
export type EngineChange = TimingChange | HandlingChange;

export function isTimingChange(change: EngineChange): change is TimingChange {
  return isTimingKey(change.key);
}

const schema = v.union([
  v.pipe(
    object({
      key: oneOf(TIMING_KEYS),
      level: v.optional(integer(0, TOP_SPEED_LEVEL)),
      value: integer(0, LONGEST_DELAY),
    }),
    v.check(({ key, value }) => value >= TIMING_FIELDS[key].least),
  ),
  ...HANDLING_KEYS.map((key) => object({ key: oneOf([key]), value: handlingValue(HANDLING[key]) })),
]);

/** `meta` is free, so anything else under this key is no error. */
export function engineChangeOf(replay: Replay): EngineChange | undefined {
  const parsed = v.safeParse(schema, replay.meta?.engineOnly);
  return parsed.success && isSoloDx(replay) ? (parsed.output as EngineChange) : undefined;
}

export function withEngineChange(replay: Replay, change: EngineChange | undefined): Replay {
  return withMeta(replay, { engineOnly: change });
}

/** The nearest other value that plays differently at this level, where a margin may hide some. */
export function nearestChange(timing: DxTiming, slot: TimingSlot, level: number): TimingChange {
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

/** The value that is furthest from the handling's own, and so the likeliest to show in play. */
export function oppositeChange(handling: DxHandling, key: HandlingKey): HandlingChange {
  const row: HandlingRow = HANDLING[key];
  const own = handling[key];
  const opposite = (): unknown => {
    if (row.form === 'choice') return row.values.find((value) => value !== own);
    if (row.form === 'kicks') {
      const none = KICK_TURNS.map(({ name }) => [name, null]);
      return Object.keys(own).length > 0 ? {} : Object.fromEntries(none);
    }
    const words = own as readonly string[];
    if (row.form === 'order') return words.toReversed();
    return row.values.filter((word) => !words.includes(word));
  };
  return { key, value: opposite() as HandlingChange['value'] };
}

/** The set-up that the engine's side plays. */
export function engineSetup(replay: Replay): Replay {
  const change = engineChangeOf(replay);
  if (!change || !isSoloDx(replay)) return replay;
  const { timing, handling } = replay;
  return withTuning(
    replay,
    isTimingChange(change)
      ? { timing: changedTiming(timing, change), handling }
      : { timing, handling: { ...handling, [change.key]: change.value } },
  );
}
