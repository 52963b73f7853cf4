// The report that some answers make. It claims no more than was looked at.

import { observedReport } from '../../../../rom-harness/measure/observed-report.ts';
import type { Finding, ObservedReport } from '../../../../rom-harness/measure/report.ts';
import { type Answers, answeredTuning, nameOf, QUESTION_IDS, studyOf } from './questions.ts';

const keyOf = (id: string): string => id.split('.')[0];

/** What of this key the answers leave unseen, if anything. */
function reserveAbout(key: string, answers: Answers): string | undefined {
  if (key === 'gravity') return 'only level 0 was counted';
  if (key === 'kicks') return 'only one turn of the I was tried';
  const open = QUESTION_IDS.filter(
    (id) =>
      keyOf(id) === key && !(id in answers) && studyOf(id, answers).tellingFrame !== undefined,
  );
  const names = open.map((id) => `“${nameOf(id)}”`).join(', ');
  return names ? `seen in part, with no answer to ${names}` : undefined;
}

/** @param played What the answers were seen on. */
export function reportOfAnswers(answers: Answers, played?: string): ObservedReport {
  const keys = Object.keys(answers).map(keyOf);
  const answered = <Whole extends object>(whole: Whole): Partial<Whole> =>
    Object.fromEntries(Object.entries(whole).filter(([key]) => keys.includes(key))) as Whole;
  const { timing, handling } = answeredTuning(answers);
  const report = observedReport({ timing: answered(timing), handling: answered(handling) }, played);
  const withReserve = (finding: Finding): Finding => {
    const note = reserveAbout(keyOf(finding.id), answers);
    return note ? { ...finding, note } : finding;
  };
  return {
    ...report,
    settled: report.settled.filter((key) => !reserveAbout(key, answers)),
    findings: report.findings.filter(({ id }) => !/^gravity\.[1-9]/.test(id)).map(withReserve),
  };
}
