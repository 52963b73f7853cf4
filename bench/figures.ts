// What the benchmarks of the searches and of the computer player measure with, and how they report.

import { alignColumns } from '../src/text/messages.ts';
import type { PlayCounts } from '../tests/cpu/games.ts';

/** One line of the report. A figure without a target is there to be read, and cannot miss. */
export interface Figure {
  label: string;
  value: string;
  target?: string;
  met: boolean;
}

export function shown(label: string, value: number, digits = 0): Figure {
  return { label, value: value.toFixed(digits), met: true };
}

export function atLeast(label: string, value: number, target: number, digits = 0): Figure {
  const figure = shown(label, value, digits);
  return { ...figure, target: `at least ${target.toFixed(digits)}`, met: value >= target };
}

export function atMost(label: string, value: number, target: number, digits = 0): Figure {
  const figure = shown(label, value, digits);
  return { ...figure, target: `at most ${target.toFixed(digits)}`, met: value <= target };
}

export function presses(sideCounts: readonly PlayCounts[]): Figure {
  const most = Math.max(...sideCounts.map((counts) => counts.mostPresses));
  return atMost('Most presses in any 60 frames', most, 10);
}

/** 1, 2, … count. */
export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}

export interface Timed<Result> {
  result: Result;
  /** Of CPU time. */
  ms: number;
}

export function timed<Result>(work: () => Result): Timed<Result> {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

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
