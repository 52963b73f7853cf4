// What each rule set's list of mechanics is made of.

import type { StepEvent } from '../../src/engine/events.ts';

/** Each mechanic's name, with the keys of a trace that would show it going wrong. */
export type Mechanics = Record<string, readonly string[]>;

export function shownBy(keys: string, ...names: string[]): Mechanics {
  return Object.fromEntries(names.map((name) => [name, keys.match(/\w+/g) ?? []]));
}

/** Any of these tells whether a piece is falling. */
export const PRESENCE = 'phase piece x y rotation';
export const LOCKING = `${PRESENCE} board`;

/** The moments at which a hidden count shows in a trace. */
export type Moment = 'fall by gravity' | 'lock by delay' | 'auto-shift' | 'clear';

/** One step of a game. */
export interface Step<State> {
  readonly before: State;
  readonly now: State;
  readonly events: readonly StepEvent[];
  did(event: StepEvent): boolean;
  reach(mechanic: string): void;
  /** For a rule that only sets a hidden count: it is reached if that count lasts to the moment. */
  reachAt(moment: Moment, mechanic: string): void;
}
