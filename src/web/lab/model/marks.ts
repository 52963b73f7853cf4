import { CLEAR_EVENTS, type StepEvent } from '../../../engine/events.ts';

export type MarkKind = 'spawn' | 'kick' | 'clear' | 'divergence';

export interface Mark {
  /** The number of inputs played when it shows. */
  at: number;
  kind: MarkKind;
}

/** The marks for the events of the input that leads to `at`. */
export function marksOf(events: readonly StepEvent[], at: number): Mark[] {
  return events.flatMap((event): Mark[] => {
    if (event === 'spawn' || event === 'kick') return [{ at, kind: event }];
    return CLEAR_EVENTS.some((clear) => clear === event) ? [{ at, kind: 'clear' }] : [];
  });
}
