// What the rules did in a step, for whoever listens. No rule reads any of it.

/** By the number of rows, from one. */
export const CLEAR_EVENTS = ['single', 'double', 'triple', 'tetris'] as const;

export type StepEvent =
  /** Only of a piece that fits. */
  | 'spawn'
  | 'initialRotation'
  | 'turn'
  | 'kick'
  | 'refusedTurn'
  | 'shift'
  | 'refusedShift'
  /** Once, however many rows. */
  | 'fall'
  /** A soft drop is the cause of this step's `fall` or `lock`. */
  | 'softDrop'
  /** TGM's first frame of rest in a row. */
  | 'landing'
  | 'lock'
  | (typeof CLEAR_EVENTS)[number];

/** One player's state. A copy of it does not take the listener along. */
export interface Teller {
  tell: ((event: StepEvent) => void) | undefined;
}

/** Gives a function that hands over the events since its last call, in their order. */
export function listenTo(side: Teller): () => StepEvent[] {
  const earlier = side.tell;
  let events: StepEvent[] = [];
  side.tell = (event) => {
    earlier?.(event);
    events.push(event);
  };
  return () => {
    const told = events;
    events = [];
    return told;
  };
}

/** How many rows these events cleared. */
export function rowsCleared(events: readonly StepEvent[]): number {
  return CLEAR_EVENTS.findIndex((clear) => events.includes(clear)) + 1;
}
