import { alignColumns } from '../src/text/columns.ts';
import type { Figure } from './cpu/figure.ts';

/** Prints the parts that the command line names, or all. A missed target gives status 1. */
export function runParts(table: Record<string, () => Figure[]>): void {
  const parts = new Map(Object.entries(table));
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()];
  const unknown = names.find((name) => !parts.has(name));
  if (unknown !== undefined) {
    console.error(`${unknown} is not a part; the parts are ${[...parts.keys()].join(', ')}`);
    process.exit(2);
  }

  for (const name of names) printFigures(name, parts.get(name)?.() ?? []);
}

export function printFigures(name: string, figures: Figure[]): void {
  const rows = figures.map(({ label, value, target, met }) =>
    target ? [label, value, target, met ? 'ok' : 'MISSED'] : [label, value],
  );
  console.log(`${alignColumns([[name, 'measured', 'target'], ...rows]).join('\n')}\n`);
  if (figures.some(({ met }) => !met)) process.exitCode = 1;
}
