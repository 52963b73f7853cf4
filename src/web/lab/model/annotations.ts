// A replay's title and notes, which it carries in its `meta`.

import * as v from 'valibot';
import type { Replay } from '../../../replay/replay.ts';

const MAX_NOTES = 100;

const annotations = v.object({
  title: v.fallback(v.optional(v.string()), undefined),
  /** The speed at which it is best watched. */
  speed: v.fallback(v.optional(v.number()), undefined),
  notes: v.fallback(
    v.pipe(
      v.array(v.object({ frame: v.pipe(v.number(), v.integer()), text: v.string() })),
      v.maxLength(MAX_NOTES),
    ),
    [],
  ),
});

type Annotations = v.InferOutput<typeof annotations>;

/** Any replay may carry them. `meta` is free, so what does not fit is passed over. */
export function annotationsOf(replay: Replay): Annotations {
  return v.parse(annotations, replay.meta ?? {});
}

/** The replay with these keys of its `meta` set, or taken out where they are `undefined`. */
export function withMeta(replay: Replay, changes: Record<string, unknown>): Replay {
  const entries = Object.entries({ ...replay.meta, ...changes });
  const kept = entries.filter(([, value]) => value !== undefined);
  return { ...replay, meta: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** The replay without the notes from a frame on, which an edit there would make untrue. */
export function withNotesBefore(replay: Replay, frame: number): Replay {
  const { notes } = annotationsOf(replay);
  if (notes.every((note) => note.frame < frame)) return replay;
  const kept = notes.filter((note) => note.frame < frame);
  return withMeta(replay, { expect: undefined, notes: kept.length > 0 ? kept : undefined });
}
