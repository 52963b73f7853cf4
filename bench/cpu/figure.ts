import type { PlayCounts } from '../../tests/cpu/games.ts';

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
