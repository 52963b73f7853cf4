// The answers to the open questions, which this browser keeps.

import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../../../rom-harness/measure/report.ts';
import { LONGEST_DELAY } from '../../../engine/dx/timing.ts';
import { exactly, integer, object, type Schema, text } from '../../../replay/schema.ts';
import { Stored } from '../../shared/stored.ts';
import { type Answers, QUESTION_IDS, type QuestionId } from '../model/questions.ts';
import { type Answer, RULE_QUESTIONS } from '../model/rule-questions.ts';
import { isTimingKey, TIMING_FIELDS } from '../model/tuning.ts';

const VERSION = 1;

function answerTo(id: QuestionId): Schema<Answer> {
  return isTimingKey(id)
    ? integer(TIMING_FIELDS[id].least, LONGEST_DELAY)
    : v.union(RULE_QUESTIONS[id].answers.map(([value]) => v.literal(value)));
}

/** `played` says what they were seen on. */
type StoredAnswers = Answers & { version: number; played?: string };

// Each answer is a key of its own, so that two tabs never undo each other's.
const schema = object({
  version: exactly(VERSION),
  played: v.optional(text(MAX_NAME_LENGTH)),
  ...Object.fromEntries(QUESTION_IDS.map((id) => [id, v.optional(answerTo(id))])),
}) as Schema<StoredAnswers>;

export const storedAnswers = new Stored('tdx-lockstep answers', schema, { version: VERSION });
for (const type of ['storage', 'pageshow']) addEventListener(type, () => storedAnswers.catchUp());

/** Those that are given, in the order of the questions. */
export function givenAnswers(): Answers {
  const stored = storedAnswers.current;
  return Object.fromEntries(
    QUESTION_IDS.filter((id) => stored[id] !== undefined).map((id) => [id, stored[id]]),
  );
}
