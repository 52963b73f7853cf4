// Every pose that a piece could reach if time were no object, and the motions between them.

import { type Playing, POSES, type Rules, spotOf } from '../cpu/rules.ts';

/** An index into a rule set's `motions`. Both turns come first, then both shifts, then the fall. */
const MOTIONS = 5;
const NO_EDGE = -1;
/** The spot of a pose in mid-air. */
export const NO_SPOT = -1;

/** What each motion costs. A `landing` is a fall that brings the piece to rest short of its goal. */
export interface Costs {
  turn: number;
  shift: number;
  fall: number;
  landing: number;
}

/** It can be drawn again for another piece or field, and then reuses its memory. */
export class PoseMap<State extends Playing> {
  /** Nearest to the starts first. */
  poses: number[] = [];
  /** For each spot, the first of those in which the piece rests on it. */
  readonly firstPoses = new Map<number, number>();

  readonly #rules: Rules<State>;
  /** An edge is `pose * MOTIONS + motion`. The edges into a pose are chained. */
  readonly #ends = new Int16Array(POSES * MOTIONS);
  readonly #firstInto = new Int16Array(POSES);
  readonly #nextInto = new Int16Array(POSES * MOTIONS);
  readonly #spots = new Int16Array(POSES);
  readonly #isMarked = new Uint8Array(POSES);
  readonly #pending = new Int16Array(POSES);

  constructor(rules: Rules<State>) {
    this.#rules = rules;
  }

  /** @param scratch Has the piece and the field, and is left anywhere. */
  draw(scratch: State, starts: readonly number[]): void {
    const rules = this.#rules;
    const isReached = this.#isMarked.fill(0);
    this.#firstInto.fill(NO_EDGE);
    this.firstPoses.clear();
    this.poses = [...new Set(starts)];
    for (const pose of this.poses) isReached[pose] = 1;
    for (const pose of this.poses) {
      for (let motion = 0; motion < MOTIONS; motion++) {
        rules.setPose(scratch, pose);
        rules.motions[motion].make(scratch);
        const end = rules.poseOf(scratch);
        const edge = pose * MOTIONS + motion;
        this.#ends[edge] = end;
        if (end === pose) continue;
        this.#nextInto[edge] = this.#firstInto[end];
        this.#firstInto[end] = edge;
        if (!isReached[end]) this.poses.push(end);
        isReached[end] = 1;
      }
      const rests = this.after(pose, MOTIONS - 1) === pose;
      const { piece, x, y, rotation } = scratch;
      const spot = rests ? spotOf(rules.shapes[piece][rotation], x, y) : NO_SPOT;
      this.#spots[pose] = spot;
      if (rests && !this.firstPoses.has(spot)) this.firstPoses.set(spot, pose);
    }
  }

  /** Where a motion leads. One that does not fit leads to the same pose. */
  after(pose: number, motion: number): number {
    return this.#ends[pose * MOTIONS + motion];
  }

  /** The spot on which the piece rests in this pose, or `NO_SPOT`. */
  spotAt(pose: number): number {
    return this.#spots[pose];
  }

  /** Writes the least cost from each pose to any of the goals, or `Infinity`. */
  measure(goals: readonly number[], costs: Costs, distances: Float64Array): void {
    const isPending = this.#isMarked.fill(0);
    const pending = this.#pending;
    let [head, tail] = [0, 0];
    for (const pose of this.poses) distances[pose] = Infinity;
    for (const goal of goals) {
      distances[goal] = 0;
      isPending[goal] = 1;
      pending[tail++] = goal;
    }
    const { turn, shift } = costs;
    while (head < tail) {
      const end = pending[head++ % POSES];
      isPending[end] = 0;
      const lands = head > goals.length && this.#spots[end] !== NO_SPOT;
      const fall = lands ? costs.landing : costs.fall;
      for (let edge = this.#firstInto[end]; edge !== NO_EDGE; edge = this.#nextInto[edge]) {
        const motion = edge % MOTIONS;
        const pose = (edge - motion) / MOTIONS;
        const distance = distances[end] + (motion < 2 ? turn : motion < 4 ? shift : fall);
        if (distance >= distances[pose]) continue;
        distances[pose] = distance;
        if (!isPending[pose]) pending[tail++ % POSES] = pose;
        isPending[pose] = 1;
      }
    }
  }
}
