// The summary of a comparison with a cartridge, as text for a person.

import { alignColumns } from '../../src/text/columns.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { Divergence } from '../compare/comparison.ts';
import { formatDivergence } from '../compare/divergence-text.ts';
import type { CartridgeDivergence } from './watch-event.ts';
import type { WatchSummary } from './watch-summary.ts';

export function formatCartridgeDivergence(divergence: CartridgeDivergence): string {
  // Of the two snapshots it draws only the board and the piece, which are published.
  return formatDivergence(divergence as Divergence);
}

const indented = (rows: string[][]): string[] => alignColumns(rows).map((line) => `  ${line}`);

function differences({ kinds }: WatchSummary): string[] {
  if (kinds.length === 0) return [];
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

export function formatSummary(summary: WatchSummary): string {
  const { divergences, frames, lag, uncompared, uncomparedReasons, skipped, implausibleMemory } =
    summary;
  const skips = skipped.map(
    ({ name, reason, frames }) =>
      `  ${name}: ${reason}${frames === undefined ? '' : ` (${counted(frames, 'frame')})`}.`,
  );
  const ending = summary.games > 0 ? "up to the game's end" : 'of a game that did not end';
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
    divergences === 0
      ? `The engine and the ROM match on ${counted(frames, 'frame')} ${ending}.`
      : `The engine and the ROM diverged ${counted(divergences, 'time')} in ${counted(frames, 'frame')} ${ending}.`,
    `Lag: ${counted(lag, 'frame')}. Not compared: ${counted(uncompared, 'frame')}.`,
  ].join('\n');
}
