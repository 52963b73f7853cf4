// The summary of a comparison with a cartridge, as text for a person.

import { alignColumns } from '../../src/text/columns.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { Divergence } from '../compare/comparison.ts';
import { formatDivergence } from '../compare/divergence-text.ts';
import { wrapped } from '../measure/report-text.ts';
import type { CartridgeDivergence } from './watch-event.ts';
import type { WatchSummary } from './watch-summary.ts';

export function formatCartridgeDivergence(divergence: CartridgeDivergence): string {
  // Of the two snapshots it draws only the board and the piece, which are published.
  return formatDivergence(divergence as unknown as Divergence);
}

const indented = (rows: string[][]): string[] => alignColumns(rows).map((line) => `  ${line}`);

function differences({ kinds }: WatchSummary): string[] {
  if (kinds.length === 0) return [];
  const hints = kinds
    .filter(({ first }) => first.fits.length > 0)
    .map(
      ({ first: { frame, fits } }) =>
        `On frame ${grouped(frame)} the ROM did as the engine would with ${fits.join(', or ')}.`,
    );
  const rows = kinds.map(({ kind, count, first }) => [
    kind,
    grouped(count),
    grouped(first.frame),
    first.fields.map(({ name }) => name).join(', '),
  ]);
  return [
    formatCartridgeDivergence(kinds[0].first),
    '',
    'Differences by kind:',
    ...indented([['kind', 'count', 'first on frame', 'fields'], ...rows]),
    ...hints,
    '',
  ];
}

function betweenPieces({ betweenPieces: happenings }: WatchSummary): string[] {
  if (happenings.length === 0) return [];
  const when = (event: string, clear: boolean): string => {
    const found = happenings.find((each) => each.event === event && each.clear === clear);
    if (!found) return '';
    return found.earliest === found.latest
      ? `${found.latest}`
      : `${found.earliest} to ${found.latest}`;
  };
  const events = new Set(happenings.map(({ event }) => event));
  const rows = [...events].map((event) => [event, when(event, false), when(event, true)]);
  return [
    'For information, the frames after a lock on which the ROM does each thing:',
    ...indented([['', 'with no clear', 'with a clear'], ...rows]),
    '',
  ];
}

/** A line for each key, such as "gravity: 19, 20". */
export function untriedLines({ untried }: WatchSummary): string[] {
  const parts = new Map<string, string[]>();
  for (const [key, ...part] of untried.map((rule) => rule.split('.'))) {
    parts.set(key, [...(parts.get(key) ?? []), ...part]);
  }
  return Array.from(parts, ([key, some]) => (some.length > 0 ? `${key}: ${some.join(', ')}` : key));
}

function untriedRules(summary: WatchSummary): string[] {
  const lines = untriedLines(summary).flatMap((line) => wrapped(line).split('\n'));
  if (lines.length === 0) return ['Every key of the timing and the handling was tried.', ''];
  return ['Never tried, so the ROM may differ in these:', ...lines.map((line) => `  ${line}`), ''];
}

export function formatSummary(summary: WatchSummary): string {
  const {
    divergences,
    frames,
    games,
    lag,
    uncompared,
    uncomparedReasons,
    skipped,
    implausibleMemory,
  } = summary;
  const skips = skipped.map(
    ({ name, reason, frames }) =>
      `  ${name}: ${reason}${frames === undefined ? '' : ` (${counted(frames, 'frame')})`}.`,
  );
  const ending =
    ['of a game that did not end', "up to the game's end"][games] ?? `of ${games} games`;
  return [
    ...differences(summary),
    ...betweenPieces(summary),
    'Not compared:',
    ...Object.entries(uncomparedReasons).map(
      ([why, count]) => `  ${counted(count, 'frame')} ${why}.`,
    ),
    ...skips,
    ...(implausibleMemory ? [`  Some pieces, as memory made no sense: ${implausibleMemory}.`] : []),
    '',
    ...untriedRules(summary),
    divergences === 0
      ? `The engine and the ROM match on ${counted(frames, 'frame')} ${ending}.`
      : `The engine and the ROM diverged ${counted(divergences, 'time')} in ${counted(frames, 'frame')} ${ending}.`,
    `Lag: ${counted(lag, 'frame')}. Not compared: ${counted(uncompared, 'frame')}.`,
  ].join('\n');
}
