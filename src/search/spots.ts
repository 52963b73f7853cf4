// Where a piece could lock if time were no object. A search that has found all of these is done.

import { makeShapes, type Shape } from '../cpu/shapes.ts';
import type { PieceLetter } from '../engine/game.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type PieceState, PLACES, type SearchRules } from '../engine/search-rules.ts';

export class Spots<State extends PieceState> {
  readonly #rules: SearchRules<State>;
  readonly #shapes: readonly (readonly Shape[])[];
  readonly #newState: () => State;
  readonly #states: State[] = [];
  readonly #isReached = new Uint8Array(PLACES);

  constructor(ruleSet: RuleSet, rules: SearchRules<State>, newState: () => State) {
    this.#rules = rules;
    this.#newState = newState;
    this.#shapes = Array.from(ruleSet.pieceLetters, (piece) =>
      makeShapes((rotation) => ruleSet.shape(piece as PieceLetter, rotation)),
    );
  }

  /** Equal for places of one piece that fill the same cells. */
  spotOf({ piece, x, y, rotation }: PieceState): number {
    const { outline, left, low } = this.#shapes[piece][rotation];
    return ((y + low) * 16 + x + left) * 4 + outline;
  }

  /** The number of spots at which the rules' moves can bring any of these pieces to rest. */
  count(starts: readonly State[]): number {
    const rules = this.#rules;
    const states = this.#states;
    const isReached = this.#isReached.fill(0);
    const spots = new Set<number>();
    let pending = 0;
    const reach = (from: State, move?: (state: State) => void): void => {
      states[pending] ??= this.#newState();
      const state = states[pending];
      state.copyCounters(from);
      move?.(state);
      const place = rules.place(state);
      if (isReached[place]) return;
      isReached[place] = 1;
      pending++;
      if (rules.rests(state)) spots.add(this.spotOf(state));
    };
    for (const start of starts) reach(start);
    const from = this.#newState();
    while (pending > 0) {
      from.copyCounters(states[--pending]);
      for (const move of rules.moves) reach(from, move);
    }
    return spots.size;
  }
}
