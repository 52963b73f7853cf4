// An estimate of where a piece can go, far cheaper than a search of its moves: it is turned
// first, and then shifts and falls until the surface stops it.

import { COLUMNS } from '../engine/rule-set.ts';
import { lockCost, stackCost, type Weights } from './judge.ts';
import type { Geometry } from './rules.ts';
import type { Shape } from './shapes.ts';
import { Stack } from './stack.ts';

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

export class Lookahead {
  /** The stack that the last piece left at its best place, and the rows that it cleared there. */
  best = new Stack();
  cleared = 0;

  readonly #geometry: Geometry;
  readonly #heights = new Int8Array(COLUMNS);
  #trial = new Stack();
  #lowest = TOP_OUT;

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
  }

  /** The cost of a piece's best place on a stack. */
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
