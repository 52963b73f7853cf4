// A report as text for a person.

import { alignColumns } from '../../src/text/columns.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { RomIdentity } from './identity.ts';
import type { Finding, Report, Result, Share, Verdict } from './report.ts';

const VERDICTS: Record<Verdict, string> = {
  agrees: 'agrees',
  differs: 'DIFFERS',
  unmeasurable: 'not measurable',
};

export function romLine({ name, sha1, retail }: RomIdentity): string {
  return `ROM: ${name}, SHA-1 ${sha1}${retail ? '' : '; not the retail game'}`;
}

/** A paragraph in lines of at most 100 characters. */
export function wrapped(text: string): string {
  return text.replace(/(.{1,100})(?: |$)/g, '$1\n').trimEnd();
}

function resultText(result: Result): string {
  if (typeof result === 'boolean') return result ? 'yes' : 'no';
  return Number.isInteger(result) ? grouped(Number(result)) : String(result);
}

function findingRow({ label, measured, atLeast, engine, verdict, note }: Finding): string[] {
  const bound = atLeast === undefined ? '?' : `at least ${grouped(atLeast)}`;
  return [
    label,
    measured === undefined ? bound : resultText(measured),
    resultText(engine),
    VERDICTS[verdict] + (note ? `: ${note}` : ''),
  ];
}

function shareTable(shares: readonly Share[]): string[] {
  const rows = shares.map(({ piece, count, share, low, high, engine }) => [
    piece,
    grouped(count),
    `${share.toFixed(1)}%`,
    `${low.toFixed(1)}–${high.toFixed(1)}%`,
    `${engine.toFixed(1)}%`,
  ]);
  return ['', ...alignColumns([['Piece', 'Count', 'Share', '95% interval', 'Engine'], ...rows])];
}

function leftOutLine(findings: readonly Finding[]): string[] {
  const ids = findings.filter(({ leftOut }) => leftOut).map(({ id }) => id);
  if (ids.length === 0) return [];
  return [
    wrapped(
      `Measured, but not in the report's timing, so the engine keeps its own: ${ids.join(', ')}.`,
    ),
  ];
}

export function formatReport(report: Report): string {
  const { findings, shares = [], start } = report;
  const count = (verdict: Verdict): number =>
    findings.filter((each) => each.verdict === verdict).length;
  return [
    romLine(report.rom),
    `Measured in ${report.emulator}, from ${start.mode} at level ${start.level}, ` +
      `in ${counted(report.frames, 'frame')}. Times are in frames.`,
    '',
    ...alignColumns([['', 'ROM', 'Engine', ''], ...findings.map(findingRow)]),
    ...(shares.length > 0 ? shareTable(shares) : []),
    '',
    `Agreeing: ${count('agrees')}. Differing: ${count('differs')}. ` +
      `Not measurable: ${count('unmeasurable')}.`,
    ...leftOutLine(findings),
    wrapped(report.notice),
  ].join('\n');
}
