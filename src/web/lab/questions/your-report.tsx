import type { JSX } from 'preact';
import {
  MAX_NAME_LENGTH,
  type ParsedReport,
  parseReport,
} from '../../../../rom-harness/cartridge/report.ts';
import { download } from '../../shared/files.ts';
import { reportOfAnswers } from '../model/answers-report.ts';
import { QUESTION_IDS } from '../model/questions.ts';
import { givenAnswers, storedAnswers } from '../page/answers.ts';
import type { LabProps } from '../page/lab.ts';
import { applyReport } from '../page/reports.ts';
import { TextField } from '../parts/form-fields.tsx';
import { TableButtons } from '../parts/report-buttons.tsx';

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
              length > MAX_NAME_LENGTH ? `Use at most ${MAX_NAME_LENGTH} characters` : undefined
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
