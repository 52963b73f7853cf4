// Every place that a piece could reach if time were no object, and the moves between them.

import { MARGIN, PLACES, type Playing, type Rules } from '../cpu/rules.ts';

/** An index into a rule set's `moves`. Both turns come first, then both shifts, then the fall. */
export const MOVES = 5;
const NO_EDGE = -1;
/** The spot of a place in mid-air. */
export const NO_SPOT = -1;

/** What each move costs. A `landing` is a fall that brings the piece to rest short of its goal. */
export interface Costs {
  turn: number;
  shift: number;
  fall: number;
  landing: number;
}

/** It can be drawn again for another piece or field, and then reuses its memory. */
export class PlaceMap<State extends Playing> {
  /** Nearest to the starts first. */
  places: number[] = [];

  readonly #rules: Rules<State>;
  /** An edge is `place * MOVES + move`. The edges into a place are chained. */
  readonly #ends = new Int16Array(PLACES * MOVES);
  readonly #firstInto = new Int16Array(PLACES);
  readonly #nextInto = new Int16Array(PLACES * MOVES);
  readonly #spots = new Int16Array(PLACES);
  readonly #isMarked = new Uint8Array(PLACES);
  readonly #pending = new Int16Array(PLACES);

  constructor(rules: Rules<State>) {
    this.#rules = rules;
  }

  /** @param scratch Has the piece and the field, and is left anywhere. */
  draw(scratch: State, starts: readonly number[]): void {
    const rules = this.#rules;
    const isReached = this.#isMarked.fill(0);
    this.#firstInto.fill(NO_EDGE);
    this.places = [...new Set(starts)];
    for (const place of this.places) isReached[place] = 1;
    for (const place of this.places) {
      for (let move = 0; move < MOVES; move++) {
        rules.setPlace(scratch, place);
        rules.moves[move].make(scratch);
        const end = rules.placeOf(scratch);
        const edge = place * MOVES + move;
        this.#ends[edge] = end;
        if (end === place) continue;
        this.#nextInto[edge] = this.#firstInto[end];
        this.#firstInto[end] = edge;
        if (!isReached[end]) this.places.push(end);
        isReached[end] = 1;
      }
      const rests = this.after(place, MOVES - 1) === place;
      this.#spots[place] = rests ? this.#spotOf(scratch) : NO_SPOT;
    }
  }

  /** Where a move leads. One that does not fit leads to the same place. */
  after(place: number, move: number): number {
    return this.#ends[place * MOVES + move];
  }

  /** Equal for the places at which the piece rests on the same cells. */
  spotAt(place: number): number {
    return this.#spots[place];
  }

  /** Writes the least cost from each place to any of the goals, or `Infinity`. */
  measure(goals: readonly number[], costs: Costs, distances: Float64Array): void {
    const isPending = this.#isMarked.fill(0);
    const pending = this.#pending;
    let [head, tail] = [0, 0];
    for (const place of this.places) distances[place] = Infinity;
    for (const goal of goals) {
      distances[goal] = 0;
      isPending[goal] = 1;
      pending[tail++] = goal;
    }
    const { turn, shift } = costs;
    while (head < tail) {
      const end = pending[head++ % PLACES];
      isPending[end] = 0;
      const lands = head > goals.length && this.#spots[end] !== NO_SPOT;
      const fall = lands ? costs.landing : costs.fall;
      for (let edge = this.#firstInto[end]; edge !== NO_EDGE; edge = this.#nextInto[edge]) {
        const move = edge % MOVES;
        const place = (edge - move) / MOVES;
        const distance = distances[end] + (move < 2 ? turn : move < 4 ? shift : fall);
        if (distance >= distances[place]) continue;
        distances[place] = distance;
        if (!isPending[place]) pending[tail++ % PLACES] = place;
        isPending[place] = 1;
      }
    }
  }

  #spotOf({ piece, x, y, rotation }: State): number {
    const { outline, left, low } = this.#rules.shapes[piece][rotation];
    return ((y + low + MARGIN) * 16 + x + left) * 4 + outline;
  }
}
