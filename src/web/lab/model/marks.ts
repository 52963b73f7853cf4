import { DxLiveGame } from '../../../engine/dx/game.ts';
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
  if (game.kind === 'tgm' || game.side.rules.order.turn === 0) return explainTurn(game, turn);
  const begun = new DxLiveGame(game.side.clone());
  const { rules } = begun.state;
  // A part that has no place in the order does not run.
  const placeOf = (place: number): number => (place < rules.order.turn ? place : -1);
  const order = { turn: -1, shift: placeOf(rules.order.shift), fall: placeOf(rules.order.fall) };
  begun.state.rules = { ...rules, order };
  begun.step(buttons);
  return explainTurn(begun, turn);
}

/** The marks for the events of the input that leads to `at`. */
export function marksOf(events: readonly StepEvent[], at: number): Mark[] {
  return events.flatMap((event): Mark[] => {
    if (event === 'spawn' || event === 'kick') return [{ at, kind: event }];
    return CLEAR_EVENTS.some((clear) => clear === event) ? [{ at, kind: 'clear' }] : [];
  });
}
