import type { Finding, Result } from '../report.ts';

/** An experiment could not give its result. The message is the reason, for the report. */
export class Unmeasurable extends Error {}

/** `differs` marks a difference that the value alone does not show; the note then tells it. */
export type Outcome =
  { measured: Result; note?: string; differs?: boolean } | { atLeast: number; note: string };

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
export function exact(value: number | string, what: string): number {
  if (typeof value === 'number') return value;
  throw new Unmeasurable(`${what} is not steady: ${value}`);
}
