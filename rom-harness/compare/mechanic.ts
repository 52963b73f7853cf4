// What each rule set's list of mechanics is made of, and those that all have.

import type { StepEvent } from '../../src/engine/events.ts';

/** Each mechanic's name, with the keys of a trace that would show it going wrong. */
export type Mechanics = Record<string, readonly string[]>;

export function shownBy(keys: string, ...names: string[]): Mechanics {
  return Object.fromEntries(names.map((name) => [name, keys.match(/\w+/g) ?? []]));
}

/** Any of these tells whether a piece is falling. */
export const PRESENCE = 'phase piece x y rotation';
export const LOCKING = `${PRESENCE} board`;

export const FIRST_FRAME = 'first frame';
export const ROWS_GO = 'full rows go';
export const CLEARS = ['singles', 'doubles', 'triples', 'tetrises'];

export const BASICS: Mechanics = {
  ...shownBy(`${LOCKING} level next score lines`, FIRST_FRAME),
  ...shownBy(PRESENCE, 'spawn', 'entry delay', 'wait on the stack'),
  ...shownBy('x', 'shift', 'blocked shift', 'auto-shift', 'auto-shift charged between pieces'),
  ...shownBy('rotation', 'turn', 'refused turn'),
  ...shownBy('y', 'fall', 'fall with Down held', 'wait in mid-air'),
  ...shownBy(LOCKING, 'lock', 'lock by soft drop', 'lock by delay'),
  ...shownBy('score shownScore lines shownLines', ...CLEARS.map((rows) => `clear ${rows}`)),
  ...shownBy('phase board', 'clearing delay'),
  ...shownBy('board', 'lock in the hidden row', ROWS_GO),
  ...shownBy('level', 'level up'),
  ...shownBy('next', 'start.pieces run out'),
};

/** The moments at which a hidden count shows in a trace. */
export type Occasion = 'fall by gravity' | 'lock by delay' | 'auto-shift' | 'clear';

/** One step of a game. */
export interface WatchedStep<State> {
  readonly before: State;
  readonly now: State;
  readonly events: readonly StepEvent[];
  did(event: StepEvent): boolean;
  reach(mechanic: string): void;
  /** For a rule that only sets a hidden count: it is reached if that count lasts to the occasion. */
  reachAt(occasion: Occasion, mechanic: string): void;
}
