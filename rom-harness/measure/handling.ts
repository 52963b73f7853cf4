// An experiment for each key of the handling.

import { HANDLING, type HandlingKey } from '../../src/engine/dx/handling.ts';
import { dasCharges } from './auto-shift.ts';
import type { Baselines } from './baselines.ts';
import { type Found, finding, leftOut, once } from './findings.ts';
import { findCancels } from './first-fall.ts';
import { findKicks } from './kicks.ts';
import { findOrder } from './order.ts';
import type { Result } from './report.ts';
import { findRestarts } from './restarts.ts';
import { dropAnew, dropLock, dropPoints, dropWhileShifting } from './soft-drop.ts';

type ChoiceKey = {
  [Key in HandlingKey]: (typeof HANDLING)[Key]['form'] extends 'choice' ? Key : never;
}[HandlingKey];

export function handlingExperiments(baselines: Baselines): {
  [Key in HandlingKey]: () => Found<Key>;
} {
  /** For a key with one finding, whose experiment gives its value or else says what it saw. */
  const choice =
    <Key extends ChoiceKey>(key: Key, experiment: (baselines: Baselines) => Result) =>
    (): Found<Key> => {
      const { label, usual, values } = HANDLING[key];
      const result = finding(key, label, usual, () => experiment(baselines));
      const value = values.find((each) => each === result.measured) as Found<Key>['value'];
      if (value !== undefined) return { findings: [result], value, settled: true };
      return { findings: [leftOut(result, 'handling', 'it has no such value')], settled: false };
    };
  const kicks = once(() => findKicks(baselines));
  return {
    order: () => findOrder(baselines),
    restarts: () => findRestarts(baselines, kicks().made),
    cancels: () => findCancels(baselines),
    dasCharges: choice('dasCharges', dasCharges),
    dropAnew: choice('dropAnew', dropAnew),
    dropWhileShifting: choice('dropWhileShifting', dropWhileShifting),
    dropLock: choice('dropLock', dropLock),
    dropPoints: choice('dropPoints', dropPoints),
    kicks,
  };
}
