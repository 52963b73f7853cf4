// The summary of a comparison with a cartridge, as text for a person.

import { alignColumns } from '../../src/text/columns.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { Divergence } from '../lockstep/compare.ts';
import { formatDivergence } from '../lockstep/report.ts';
import type { CartridgeDivergence, WatchSummary } from './tally.ts';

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

export function formatSummary(summary: WatchSummary): string {
  const { divergences, frames, lag, uncompared, skipped, nonsense } = summary;
  const skips = skipped.map(({ name, reason, frames }) => [
    name,
    frames === undefined ? reason : `${reason} (${counted(frames, 'frame')})`,
  ]);
  const ending = summary.games > 0 ? "up to the game's end" : 'of a game that did not end';
  return [
    ...differences(summary),
    'Not compared:',
    ...indented(skips),
    ...(nonsense ? [`  Some pieces, as memory made no sense: ${nonsense}.`] : []),
    '',
    divergences === 0
      ? `The engine and the ROM match on ${counted(frames, 'frame')} ${ending}.`
      : `The engine and the ROM diverged ${counted(divergences, 'time')} in ${counted(frames, 'frame')} ${ending}.`,
    `Lag: ${counted(lag, 'frame')}. Waiting for a spawn to start again: ${counted(uncompared, 'frame')}.`,
  ].join('\n');
}
