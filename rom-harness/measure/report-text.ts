// A report as text for a person: on a terminal, or as a table for a bug report or a wiki.

import { alignColumns, printable, wrapped } from '../../src/text/messages.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { RomIdentity } from '../gameboy/header.ts';
import type {
  Finding,
  ParsedReport,
  Report,
  Result,
  Share,
  StoredFinding,
  Verdict,
} from './report.ts';

const VERDICT_WORDS: Record<Verdict, string> = {
  agrees: 'agrees',
  differs: 'DIFFERS',
  unmeasurable: 'not measurable',
};

export function romLine({ name, sha1, retail }: RomIdentity): string {
  return `ROM: ${name}, SHA-1 ${sha1}${retail ? '' : '; not the retail game'}`;
}

function resultText(result: Result = '?'): string {
  if (typeof result === 'boolean') return result ? 'yes' : 'no';
  return Number.isInteger(result) ? grouped(Number(result)) : String(result);
}

function findingRow(finding: StoredFinding): string[] {
  const { id, label = id, measured, atLeast, engine, verdict, note } = finding;
  const bound = atLeast === undefined ? undefined : `at least ${grouped(atLeast)}`;
  const word = verdict ? VERDICT_WORDS[verdict] : '';
  return [
    label,
    resultText(measured ?? bound),
    resultText(engine),
    word + (note ? `: ${note}` : ''),
  ];
}

function tally(findings: readonly StoredFinding[]): string {
  const count = (verdict: Verdict): number =>
    findings.filter((each) => each.verdict === verdict).length;
  return (
    `Agreeing: ${count('agrees')}. Differing: ${count('differs')}. ` +
    `Not measurable: ${count('unmeasurable')}.`
  );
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
      `Measured, but not in the report's timing or handling, so the engine keeps its own: ${ids.join(', ')}.`,
    ),
  ];
}

export function formatReport(report: Report): string {
  const { findings, shares = [], start } = report;
  return [
    romLine(report.rom),
    `Measured in ${report.emulator}, from ${start.mode} at level ${start.level}, ` +
      `in ${counted(report.frames, 'frame')}. Times are in frames.`,
    '',
    ...alignColumns([['', 'ROM', 'Engine', ''], ...findings.map(findingRow)]),
    ...(shares.length > 0 ? shareTable(shares) : []),
    '',
    tally(findings),
    ...leftOutLine(findings),
    wrapped(report.notice),
  ].join('\n');
}

interface Markup {
  /** Makes text stand for itself, anywhere after the start of a line. */
  escape(text: string): string;
  table(head: string[], rows: string[][]): string[];
}

/** By the ending of the file: GitHub's Markdown, and MediaWiki's markup. */
const MARKUPS = {
  md: {
    escape: (text) => text.replace(/[\\`*_~[\]<>|&$@#]|:(?=\S)|(?<=www)\./gi, '\\$&'),
    table: (head, rows) =>
      [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`),
  },
  wiki: {
    escape: (text) =>
      text.replace(/['_~[\]<>|&{}!]|:(?=\S)/g, (sign) => `&#${sign.charCodeAt(0)};`),
    table: (head, rows) => [
      '{| class="wikitable"',
      `! ${head.join(' !! ')}`,
      ...rows.flatMap((row) => ['|-', `| ${row.join(' || ')}`]),
      '|}',
    ],
  },
} satisfies Record<string, Markup>;

export type TableEnding = keyof typeof MARKUPS;
export const TABLE_ENDINGS = Object.keys(MARKUPS) as readonly TableEnding[];

/** Where the findings come from, and then a row for each, with those that differ first. */
export function findingsTable(
  report: Pick<ParsedReport, 'rom' | 'emulator' | 'observed' | 'findings'>,
  ending: TableEnding,
): string {
  const { rom, emulator, observed, findings } = report;
  const markup: Markup = MARKUPS[ending];
  const plain = (text: string): string => markup.escape(printable(text));
  const source = observed
    ? `Observed by eye on ${rom.name}, and not measured.`
    : `Measured by tdx-lockstep on ${rom.name}, SHA-1 ${rom.sha1}, in ${emulator}.`;
  const differs = ({ verdict }: StoredFinding): number => Number(verdict === 'differs');
  const rows = [...findings].sort((a, b) => differs(b) - differs(a)).map(findingRow);
  const table = markup.table(
    ['Rule', observed ? 'Observed' : 'Measured', 'Engine', 'Verdict'],
    rows.map((row) => row.map(plain)),
  );
  return [plain(`${source} Times are in frames. ${tally(findings)}`), '', ...table, ''].join('\n');
}
