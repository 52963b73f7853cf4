import { CLEAR_EVENTS, type StepEvent } from '../../../engine/events.ts';
import type { AnyGame } from '../../../engine/index.ts';
import { explainTurn, type TurnStory } from '../../../explain/turns.ts';

export type MarkKind = 'spawn' | 'kick' | 'clear' | 'divergence';

export interface Mark {
  /** The number of inputs played when it shows. */
  at: number;
  kind: MarkKind;
}

/** The turn that these buttons make on the next frame, from where any earlier part leaves the piece. */
export function turnMadeBy(game: AnyGame, buttons: number): TurnStory | undefined {
  const turn = game.askedTurn(buttons);
  if (!turn) return undefined;
  const trial = game.clone();
  let planned = explainTurn(trial, turn);
  let made: TurnStory | undefined;
  trial.side.tell = (event) => {
    if (event === 'turn' || event === 'kick' || event === 'refusedTurn') made = planned;
    else if (event === 'shift' || event === 'fall') planned = explainTurn(trial, turn);
  };
  trial.step(buttons);
  return made;
}

/** The marks for the events of the input that leads to `at`. */
export function marksOf(events: readonly StepEvent[], at: number): Mark[] {
  return events.flatMap((event): Mark[] => {
    if (event === 'spawn' || event === 'kick') return [{ at, kind: event }];
    return CLEAR_EVENTS.some((clear) => clear === event) ? [{ at, kind: 'clear' }] : [];
  });
}
