// The choice among a piece's landings, with a look at where the piece after it could go.

import { COLUMNS } from '../engine/rule-set.ts';
import { lockCost, stackCost, type Weights } from './judge.ts';
import type { Landing, MoveSearch } from './moves.ts';
import type { Geometry, Playing, Rules } from './rules.ts';
import { type Shape, Stack } from './stack.ts';

/** The cost of leaving a piece no room to spawn. */
export const TOP_OUT = 10_000;
/** Quarter turns from the spawn, fewest presses first. */
const TURNS = [0, 1, -1, 2];

/** What a landing is judged by. */
export interface Outlook {
  weights: Weights;
  /** Rows of garbage that will rise before the next piece. */
  pending: number;
  /** The next piece's rows a frame, and the frames between the presses that steer it. */
  fallSpeed: number;
  gap: number;
  /** The frames for which it hangs at the top before it begins to fall at that speed. */
  hang: number;
}

/**
 * An estimate of where a piece can go, far cheaper than a search of its moves: it is turned first,
 * and then shifts and falls until the surface stops it.
 */
export class Lookahead {
  /** The stack that the last piece left at its best spot, and the rows that it cleared there. */
  best = new Stack();
  cleared = 0;

  readonly #geometry: Geometry;
  readonly #heights = new Int8Array(COLUMNS);
  #trial = new Stack();
  #lowest = TOP_OUT;

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
  }

  /** The cost of a piece's best spot on a stack. */
  cost(outlook: Outlook, stack: Stack, piece: number): number {
    stack.measure(this.#heights);
    const shapes = this.#geometry.shapes[piece];
    const spawn = this.#geometry.spawns[piece];
    const top = this.#geometry.rows - 1 - outlook.pending - spawn.y;
    const spawned = shapes[spawn.rotation];
    if (this.#restingRow(spawned, spawn.x + spawned.left) > top - spawned.low) return TOP_OUT;

    this.#lowest = TOP_OUT;
    let outlines = 0;
    for (const turn of TURNS) {
      const shape = shapes[(spawn.rotation + turn) & 3];
      if (outlines & (1 << shape.outline)) continue;
      outlines |= 1 << shape.outline;
      const turning = Math.abs(turn) * outlook.gap + 1;
      const fallen = Math.floor(Math.max(0, turning - outlook.hang) * outlook.fallSpeed);
      const hang = Math.max(0, outlook.hang - turning);
      const column = spawn.x + shape.left;
      const row = Math.max(top - shape.low - fallen, this.#restingRow(shape, column));
      if (row > top - shape.low) continue;
      this.#slide(outlook, stack, shape, column, row, hang, -1);
      this.#slide(outlook, stack, shape, column + 1, row, hang, 1);
    }
    return this.#lowest;
  }

  #slide(
    outlook: Outlook,
    stack: Stack,
    shape: Shape,
    from: number,
    row: number,
    hang: number,
    way: number,
  ): void {
    const { weights } = outlook;
    const ceiling = this.#geometry.rows - outlook.pending;
    let height = row;
    let hanging = hang;
    for (let x = from; x >= 0 && x + shape.underside.length <= COLUMNS; x += way) {
      const rest = this.#restingRow(shape, x);
      if (rest > Math.ceil(height)) return;
      const trial = this.#trial;
      const cleared = trial.place(stack, shape, x, rest);
      const cost = lockCost(weights, shape, rest, cleared) + stackCost(weights, trial, ceiling);
      if (cost < this.#lowest) {
        this.#lowest = cost;
        this.#trial = this.best;
        this.best = trial;
        this.cleared = cleared;
      }
      // The spawn's own column, with which the way left begins, takes no press.
      if (way < 0 && x === from) continue;
      height = Math.max(rest, height - Math.max(0, outlook.gap - hanging) * outlook.fallSpeed);
      hanging = Math.max(0, hanging - outlook.gap);
    }
  }

  #restingRow({ underside }: Shape, column: number): number {
    let row = 0;
    for (let x = 0; x < underside.length; x++) {
      row = Math.max(row, this.#heights[column + x] - underside[x]);
    }
    return row;
  }
}

export interface Candidate<State> {
  landing: Landing<State>;
  /** The cost of the lock itself, and that with the stack that it leaves. */
  own: number;
  cost: number;
}

export class Chooser<State extends Playing> {
  readonly #rules: Rules<State>;
  readonly #search: MoveSearch<State>;
  readonly #after = new Stack();
  readonly #lookahead: Lookahead;

  constructor(rules: Rules<State>, search: MoveSearch<State>) {
    this.#rules = rules;
    this.#search = search;
    this.#lookahead = new Lookahead(rules);
  }

  /**
   * The search's best landings by the stack that each leaves, best first.
   *
   * @param error Gives an amount by which to misjudge a landing.
   */
  shortlist({ weights, pending }: Outlook, count: number, error = () => 0): Candidate<State>[] {
    const best: Candidate<State>[] = [];
    for (const landing of this.#search.landings) {
      const { shape, row, time } = landing;
      const cleared = this.#after.place(this.#search.stack, shape, landing.column, row);
      const own = lockCost(weights, shape, row, cleared) + weights.frame * time + error();
      const cost = own + stackCost(weights, this.#after, this.#rules.rows - pending);
      let at = best.length;
      for (; at > 0 && best[at - 1].cost > cost; at--) if (at < count) best[at] = best[at - 1];
      if (at < count) best[at] = { landing, own, cost };
    }
    return best;
  }

  /** The landing that does best once the preview is placed too. */
  choose(outlook: Outlook, candidates: Candidate<State>[], next: number): Landing<State> {
    let best = candidates[0];
    let lowest = Infinity;
    for (const candidate of candidates) {
      const cost = this.costWith(outlook, candidate, next);
      if (cost < lowest) {
        best = candidate;
        lowest = cost;
      }
    }
    return best.landing;
  }

  /** A candidate's cost when this piece follows it and takes its own best spot. */
  costWith(outlook: Outlook, { landing, own, cost }: Candidate<State>, piece: number): number {
    this.#after.place(this.#search.stack, landing.shape, landing.column, landing.row);
    const rest = this.#lookahead.cost(outlook, this.#after, piece);
    return own + outlook.weights.caution * (cost - own) + rest;
  }
}
