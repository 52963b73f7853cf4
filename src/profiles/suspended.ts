import * as v from 'valibot';
import type { Habits } from '../cpu/index.ts';
import { InputError } from '../engine/input-error.ts';
import { type Replay, readReplayObject, withHead } from '../replay/replay.ts';
import {
  type Checked,
  exactly,
  mustBe,
  notNewerThan,
  object,
  oneOf,
  type Schema,
} from '../replay/schema.ts';
import { date, id, storedName } from './records.ts';

export type Opponent = 'easy' | 'normal' | 'hard' | (Habits & { imitated: string });

const amountMessage = mustBe('a number from 0 to 3,600');
const amount = v.pipe(
  v.number(amountMessage),
  v.minValue(0, amountMessage),
  v.maxValue(3600, amountMessage),
);
const imitation = object({ piecesPerMinute: amount, tetrisShare: amount, imitated: storedName });
const strength = oneOf(['easy', 'normal', 'hard']);

/** A replay inside another record. It is read by its own version, and given the present one. */
export const embeddedReplay: Schema<Replay> = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return withHead(readReplayObject(dataset.value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ message: `is not a good replay: ${error.message}` });
      return NEVER;
    }
  }),
);

/** Who plays a match between two people. The second may have no profile. */
const pair = object({
  firstName: storedName,
  second: v.nullable(object({ profileId: id, name: storedName })),
});

/** A game in progress. It is a replay, so resuming plays its inputs, and the whole game is kept. */
export const storedSuspension = notNewerThan(
  1,
  object({
    version: exactly(1),
    id,
    profileId: id,
    date,
    /** The computer's style, where it plays. */
    opponent: v.nullable(
      v.lazy((input): Schema<Opponent> => (typeof input === 'string' ? strength : imitation)),
    ),
    pair: v.optional(pair),
    replay: embeddedReplay,
  }),
);

export type Pair = Checked<typeof pair>;
export type SuspendedGame = Checked<typeof storedSuspension>;
