// The answers, which this browser keeps, and the report that they make.

import type { JSX } from 'preact';
import * as v from 'valibot';
import {
  MAX_ROM_NAME_LENGTH,
  type ParsedReport,
  parseReport,
} from '../../../../rom-harness/measure/report.ts';
import { LONGEST_DELAY } from '../../../engine/dx/timing.ts';
import { exactly, integer, object, type Schema, text } from '../../../replay/schema.ts';
import { download } from '../../shared/browser.ts';
import { Stored } from '../../shared/stored.ts';
import { TextField } from '../../shared/widgets/fields.tsx';
import { isTimingKey, TIMING_FIELDS } from '../model/tuning.ts';
import type { LabProps } from '../page/lab.ts';
import { applyReport } from '../page/opening.ts';
import { TableButtons } from '../workspace/buttons.tsx';
import { type Answers, QUESTION_IDS, type QuestionId, reportOfAnswers } from './questions.ts';
import { type Answer, RULE_QUESTIONS } from './rule-questions.ts';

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
  played: v.optional(text(MAX_ROM_NAME_LENGTH)),
  ...Object.fromEntries(QUESTION_IDS.map((id) => [id, v.optional(answerTo(id))])),
}) as Schema<StoredAnswers>;

export const storedAnswers = new Stored('tdx-lockstep answers', schema, { version: VERSION });
storedAnswers.followOtherTabs();

/** Those that are given, in the order of the questions. */
export function givenAnswers(): Answers {
  const stored = storedAnswers.current;
  return Object.fromEntries(
    QUESTION_IDS.filter((id) => stored[id] !== undefined).map((id) => [id, stored[id]]),
  );
}

function reportText(): string {
  const report = reportOfAnswers(givenAnswers(), storedAnswers.current.played);
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** As its file would be read, so that the lab plays what the game and the command will. */
function parsedReport(): ParsedReport {
  return parseReport(reportText());
}

export function YourReport({ lab }: LabProps): JSX.Element {
  const answered = Object.keys(givenAnswers()).length;
  return (
    <section class="panel stack" aria-label="Your report">
      <h3>
        Your report: {answered} of {QUESTION_IDS.length} answered
      </h3>
      {storedAnswers.problem && (
        <p class="problem">Answers are not being saved: {storedAnswers.problem}.</p>
      )}
      <p class="muted" translate>
        Your answers stay in this browser, and one is enough for a report. It is marked as observed
        by eye. The game’s Settings and{' '}
        <code translate={false}>tdx verify --cartridge ROM --timing REPORT</code> take it as they
        take a measured one.
      </p>
      {answered > 0 && (
        <>
          <TextField
            label="What you played on, such as a Game Boy Color or Switch Online"
            value={storedAnswers.current.played ?? ''}
            check={({ length }) =>
              length > MAX_ROM_NAME_LENGTH
                ? `Use at most ${MAX_ROM_NAME_LENGTH} characters`
                : undefined
            }
            onChange={(text) => storedAnswers.change({ played: text.trim() || undefined })}
          />
          <div class="row">
            <button
              type="button"
              class="primary"
              onClick={() => download('observed-report.json', reportText())}
            >
              Download the report
            </button>
            <button
              type="button"
              onClick={() => lab.attempt(() => applyReport(lab, parsedReport()))}
            >
              Use it in the lab
            </button>
            <TableButtons report={parsedReport} />
          </div>
        </>
      )}
    </section>
  );
}
