// The least that it can cost to lock on any of the spots that a search still wants.

import { type Playing, POSES, SIDEWAYS } from '../cpu/rules.ts';
import type { Costs, PoseMap } from './poses.ts';
import { type Bound, type Moment, SLOWEST_BOUND_TAP, type Terms } from './pruning.ts';

const TURNS_ALONE: Costs = { turn: 1, shift: 0, fall: 0, landing: 0 };
const SHIFTS_ALONE: Costs = { turn: 0, shift: 1, fall: 0, landing: 0 };
/** Far more than the error of a sum of fractions, and far less than a frame. */
const ROUNDING = 1e-6;

export class Estimate {
  #bounds: readonly Bound[] = [];
  #costs: readonly Costs[] = [];
  /** For each of those costs, by pose. */
  readonly #distances: Float64Array[] = [];
  #mostWait = 0;

  reset(bounds: readonly Bound[], { tap, fewest }: Terms): void {
    // One shape for all, which keeps the reading of them quick.
    this.#bounds = bounds.map(
      ({ turn, shift, fall, landing, perFall, mostFall, perWait, extra }) => {
        return { turn, shift, fall, landing, perFall, mostFall, perWait, extra };
      },
    );
    this.#costs = fewest === 'presses' ? [...bounds, TURNS_ALONE, SHIFTS_ALONE] : bounds;
    this.#mostWait = Math.min(tap, SLOWEST_BOUND_TAP) - 1;
    for (const at of this.#costs.keys()) this.#distances[at] ??= new Float64Array(POSES);
  }

  aimAt<State extends Playing>(map: PoseMap<State>, goals: readonly number[]): void {
    for (const [at, costs] of this.#costs.entries()) map.measure(goals, costs, this.#distances[at]);
  }

  leadsAnywhere(pose: number): boolean {
    return this.#distances[0][pose] !== Infinity;
  }

  frames({ pose, fall, wait }: Moment): number {
    const bounds = this.#bounds;
    const waited = Math.min(wait, this.#mostWait);
    let most = 1;
    for (let at = 0; at < bounds.length; at++) {
      const { perFall, mostFall, perWait, extra } = bounds[at];
      const headStart = perFall * Math.min(fall, mostFall) - perWait * waited - extra;
      most = Math.max(most, this.#distances[at][pose] - headStart);
    }
    return Math.ceil(most - ROUNDING);
  }

  /** Each turn is a press. A direction that is held may make any number of shifts. */
  presses({ pose, held }: Moment): number {
    const at = this.#bounds.length;
    const needsDirection = this.#distances[at + 1][pose] > 0 && !(held & SIDEWAYS);
    return this.#distances[at][pose] + (needsDirection ? 1 : 0);
  }
}
