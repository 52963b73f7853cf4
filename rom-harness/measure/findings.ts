import type { DxHandling, HandlingKey } from '../../src/engine/dx/handling.ts';
import type { Finding, Result } from './report.ts';

/** An experiment could not give its result. The message is the reason, for the report. */
export class Unmeasurable extends Error {}

/** `differs` marks a difference that the value alone does not show; the note then tells it. */
export type Outcome =
  { measured: Result; note?: string; differs?: boolean } | { atLeast: number; note: string };

/** What the experiment for one key of the handling gives. */
export interface Found<Key extends HandlingKey> {
  findings: Finding[];
  /** Has the engine's own for any part that was not found. */
  value?: DxHandling[Key];
  /** Every part was found. */
  settled: boolean;
}

/** Ends the reason for a rule whose values nothing could tell apart. */
export const PLAYS_ALIKE = "so the engine's value plays alike";

/** Runs an experiment, and sets its outcome beside the engine's value. */
export function finding(
  id: string,
  label: string,
  engine: Result,
  experiment: () => Outcome | Result,
): Finding {
  const outcome = attempt(experiment);
  if (outcome instanceof Unmeasurable) {
    return { id, label, verdict: 'unmeasurable', engine, note: outcome.message };
  }
  if (typeof outcome !== 'object') return finding(id, label, engine, () => ({ measured: outcome }));
  if ('atLeast' in outcome) {
    // A bound can rule the engine's value out, but never confirm it.
    const verdict = Number(engine) < outcome.atLeast ? 'differs' : 'unmeasurable';
    return { id, label, verdict, engine, ...outcome };
  }
  const { differs, ...result } = outcome;
  const verdict = result.measured === engine && !differs ? 'agrees' : 'differs';
  return { id, label, verdict, engine, ...result };
}

/** Marks a result that the report's timing or handling cannot hold, if there is a result. */
export function leftOut(result: Finding, of: 'timing' | 'handling', reason: string): Finding {
  if ((result.measured ?? result.atLeast) === undefined) return result;
  const notes = [result.note ?? [], `cannot go into the ${of}, as ${reason}`];
  return { ...result, note: notes.flat().join('; '), leftOut: true };
}

export function attempt<Value>(experiment: () => Value): Value | Unmeasurable {
  try {
    return experiment();
  } catch (error) {
    if (error instanceof Unmeasurable) return error;
    throw error;
  }
}

/** Runs an experiment once for each argument, and repeats its result or its failure after that. */
export function once<Value, Key = void>(experiment: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value | Unmeasurable>();
  return (key) => {
    const result = results.get(key) ?? attempt(() => experiment(key));
    results.set(key, result);
    if (result instanceof Unmeasurable) throw result;
    return result;
  };
}

/** The value that all samples have, or else their range as text, which no timing can hold. */
export function steady(samples: readonly number[]): number | string {
  const [least, most] = [Math.min(...samples), Math.max(...samples)];
  return least === most ? least : `${least} to ${most}`;
}

/** For an experiment that builds on another's result. */
export function exact(value: Result, what: string): number {
  if (typeof value === 'number') return value;
  throw new Unmeasurable(`${what} is not steady: ${value}`);
}
