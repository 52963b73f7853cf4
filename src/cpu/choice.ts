// The choice among a piece's landings, with a look at where the piece after it could go.

import { lockCost, stackCost, type Weights } from './judge.ts';
import type { Landing, MoveSearch } from './moves.ts';
import type { Playing, Rules } from './rules.ts';
import type { Shape } from './shapes.ts';
import { COLUMNS, Stack } from './stack.ts';

/** The cost of leaving the next piece no room to spawn. */
const TOP_OUT = 10_000;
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
  readonly #afterOne = new Stack();
  readonly #afterTwo = new Stack();
  readonly #heights = new Int8Array(COLUMNS);

  constructor(rules: Rules<State>, search: MoveSearch<State>) {
    this.#rules = rules;
    this.#search = search;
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
      const cleared = this.#afterOne.place(this.#search.stack, shape, landing.column, row);
      const own =
        lockCost(weights, row + shape.masks.length / 2, cleared) + weights.frame * time + error();
      const cost = own + stackCost(weights, this.#afterOne, this.#rules.rows - pending);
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

  /** A candidate's cost when this piece follows it and takes its own best place. */
  costWith(outlook: Outlook, { landing, own, cost }: Candidate<State>, piece: number): number {
    this.#afterOne.place(this.#search.stack, landing.shape, landing.column, landing.row);
    this.#afterOne.measure(this.#heights);
    const base = own + outlook.weights.caution * (cost - own);
    const shapes = this.#rules.shapes[piece];
    const spawn = this.#rules.spawns[piece];
    const top = this.#rules.rows - 1 - outlook.pending - spawn.y;
    const spawned = shapes[spawn.rotation];
    if (this.#restingRow(spawned, spawn.x + spawned.left) > top - spawned.low) {
      return base + TOP_OUT;
    }

    let lowest = TOP_OUT;
    let outlines = 0;
    for (const turn of TURNS) {
      const shape = shapes[(spawn.rotation + turn) & 3];
      if (outlines & (1 << shape.outline)) continue;
      outlines |= 1 << shape.outline;
      const fallen = Math.floor((Math.abs(turn) * outlook.gap + 1) * outlook.fallSpeed);
      const column = spawn.x + shape.left;
      const row = Math.max(top - shape.low - fallen, this.#restingRow(shape, column));
      if (row > top - shape.low) continue;
      const leftwards = this.#slide(outlook, shape, column, row, -1);
      lowest = Math.min(lowest, leftwards, this.#slide(outlook, shape, column + 1, row, 1));
    }
    return base + lowest;
  }

  /**
   * The lowest cost along one way. This is an estimate of the second piece's reach, far cheaper
   * than a search: it is turned first, and then shifts and falls until the surface stops it.
   */
  #slide(outlook: Outlook, shape: Shape, column: number, row: number, way: number): number {
    const { weights } = outlook;
    const ceiling = this.#rules.rows - outlook.pending;
    let lowest = TOP_OUT;
    let height = row;
    for (let x = column; x >= 0 && x + shape.underside.length <= COLUMNS; x += way) {
      const rest = this.#restingRow(shape, x);
      if (rest > Math.ceil(height)) break;
      const cleared = this.#afterTwo.place(this.#afterOne, shape, x, rest);
      const cost = lockCost(weights, rest + shape.masks.length / 2, cleared);
      lowest = Math.min(lowest, cost + stackCost(weights, this.#afterTwo, ceiling));
      // The spawn's own column, with which the way left begins, takes no press.
      if (way > 0 || x < column) height = Math.max(rest, height - outlook.gap * outlook.fallSpeed);
    }
    return lowest;
  }

  #restingRow({ underside }: Shape, column: number): number {
    let row = 0;
    for (let x = 0; x < underside.length; x++) {
      row = Math.max(row, this.#heights[column + x] - underside[x]);
    }
    return row;
  }
}
