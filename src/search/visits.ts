// Every moment that a search has reached, the frame that led to it, and which ones outdo others.

import { Button } from '../engine/button.ts';
import type { Moment, Pruning } from './pruning.ts';

/** A visit is a row of these. `NEXT` chains those that can be compared. */
const KEY = 0;
const COUNTERS = 1;
const CONTROLS = 2;
const WAIT = 3;
const FRAMES = 4;
const PRESSES = 5;
const BEFORE = 6;
const NEXT = 7;
const ROW = 8;

/** Flags in `KEY`, above the pose and the steering. */
const HAS_PAUSED = 1 << 24;
/** `CONTROLS` has the bytes of `held`, `das` and `barred`, the direction's two bits, and these flags. */
const BARRED = 0xff << 16;
const IS_PAUSE = 1 << 26;
const IS_DELAY = 1 << 27;
const IS_OUTDONE = 1 << 28;

/** What led to a visit: any frame, a frame after which a delay may go, or such a delay. */
export const Arrival = { Frame: 0, Pause: IS_PAUSE, Delay: IS_DELAY } as const;
export type Arrival = (typeof Arrival)[keyof typeof Arrival];

/** Visits are numbered from 1. */
export const NO_VISIT = 0;
const FIRST_SIZE = 1 << 11;

/** What a visit has to be no worse in. `presses` looks at frames only where the presses tie. */
export type Ranking = 'frames' | 'presses' | 'both';

type Gravity = Pick<Pruning<unknown>, 'fallStep' | 'fallLimit'>;

/** The frames that a piece can hang in mid-air before the one on which gravity takes it. */
export function framesToSpare(
  { fallStep, fallLimit }: Gravity,
  fall: number,
  hang: number,
): number {
  return Math.max(Math.ceil((fallLimit - fall) / fallStep), hang) - 1;
}

export class Visits {
  count = 0;
  /** How many pairs have been compared. */
  comparisons = 0;
  #rows = new Int32Array(FIRST_SIZE * ROW);
  #chains = new Int32Array(FIRST_SIZE);
  #gravity: Gravity = { fallStep: 1, fallLimit: 1 };
  #ranking: Ranking = 'frames';

  clear({ fallStep, fallLimit }: Gravity, ranking: Ranking): void {
    this.count = this.comparisons = 0;
    this.#chains.fill(NO_VISIT);
    this.#gravity = { fallStep, fallLimit };
    this.#ranking = ranking;
  }

  /**
   * Gives the new visit, or `NO_VISIT` if an earlier one outdoes it.
   *
   * @param before The visit that it follows. The search's starts have numbers below 0.
   */
  add(moment: Moment, before: number, link: Arrival): number {
    if (this.count + 1 === this.#chains.length) this.#grow();
    const rows = this.#rows;
    const visit = this.count + 1;
    const at = visit * ROW;
    const { held, das, barred, direction } = moment;
    rows[at + KEY] = moment.pose | (moment.steering << 12) | (moment.hasPaused ? HAS_PAUSED : 0);
    rows[at + COUNTERS] = moment.fall | (moment.hang << 8) | (moment.rest << 16);
    rows[at + CONTROLS] = held | (das << 8) | (barred << 16) | ((direction & 3) << 24) | link;
    rows[at + WAIT] = moment.wait;
    rows[at + FRAMES] = moment.frames;
    rows[at + PRESSES] = moment.presses;
    rows[at + BEFORE] = before;

    const key = rows[at + KEY];
    const chain = this.#chainOf(key, rows[at + COUNTERS]);
    let last = NO_VISIT;
    for (let other = this.#chains[chain]; other !== NO_VISIT; other = rows[other * ROW + NEXT]) {
      const rival = other * ROW;
      if (rows[rival + KEY] === key) {
        if (this.#outdoes(rival, at)) return NO_VISIT;
        if (this.#outdoes(at, rival)) {
          rows[rival + CONTROLS] |= IS_OUTDONE;
          if (last === NO_VISIT) this.#chains[chain] = rows[rival + NEXT];
          else rows[last * ROW + NEXT] = rows[rival + NEXT];
          continue;
        }
      }
      last = other;
    }
    if (this.isOutdone(visit)) return NO_VISIT;
    rows[at + NEXT] = this.#chains[chain];
    this.#chains[chain] = visit;
    return ++this.count;
  }

  isOutdone(visit: number): boolean {
    const rows = this.#rows;
    const at = visit * ROW;
    if (rows[at + CONTROLS] & IS_OUTDONE) return true;
    if (rows[at + KEY] & HAS_PAUSED) return false;
    const key = rows[at + KEY] | HAS_PAUSED;
    let other = this.#chains[this.#chainOf(key, 0)];
    for (; other !== NO_VISIT; other = rows[other * ROW + NEXT]) {
      if (rows[other * ROW + KEY] === key && this.#outdoes(other * ROW, at)) return true;
    }
    return false;
  }

  read(visit: number, moment: Moment): void {
    const rows = this.#rows;
    const at = visit * ROW;
    const key = rows[at + KEY];
    const counters = rows[at + COUNTERS];
    const controls = rows[at + CONTROLS];
    moment.pose = key & 0xfff;
    moment.steering = (key >> 12) & 0xfff;
    moment.hasPaused = (key & HAS_PAUSED) !== 0;
    moment.fall = counters & 0xff;
    moment.hang = (counters >> 8) & 0xff;
    moment.rest = counters >> 16;
    moment.held = controls & 0xff;
    moment.das = (controls >> 8) & 0xff;
    moment.barred = (controls >> 16) & 0xff;
    moment.direction = (controls << 6) >> 30;
    moment.wait = rows[at + WAIT];
    moment.frames = rows[at + FRAMES];
    moment.presses = rows[at + PRESSES];
  }

  /** The start that led to this visit, and the buttons of each frame since. */
  wayTo(visit: number): { start: number; masks: number[] } {
    const rows = this.#rows;
    const masks: number[] = [];
    let delay = 0;
    let at = visit * ROW;
    for (; rows[at + BEFORE] > 0; at = rows[at + BEFORE] * ROW) {
      const controls = rows[at + CONTROLS];
      if (controls & IS_DELAY) {
        delay += rows[at + FRAMES] - rows[rows[at + BEFORE] * ROW + FRAMES];
        continue;
      }
      if (controls & IS_PAUSE) for (; delay > 0; delay--) masks.push(0);
      masks.push(controls & 0xff);
    }
    return { start: rows[at + BEFORE], masks: masks.reverse() };
  }

  /** Whether one row can do all that another of its pose and steering can, at no more cost. */
  #outdoes(one: number, other: number): boolean {
    const rows = this.#rows;
    this.comparisons++;
    const controls = rows[one + CONTROLS];
    if (controls & ~rows[other + CONTROLS] & BARRED || rows[one + WAIT] > rows[other + WAIT]) {
      return false;
    }
    const own = rows[one + COUNTERS];
    const its = rows[other + COUNTERS];
    // The one that has rested less can follow the other, and then wait longer for its lock.
    let lag = (its >> 16) - (own >> 16);
    if (lag < 0) return false;
    if ((own ^ its) & 0xffff) {
      if (!(rows[one + KEY] & HAS_PAUSED)) return false;
      const delay = this.#delayBetween(own, its);
      if (delay === 0) return false;
      lag += delay;
    }
    const lead = rows[other + FRAMES] - rows[one + FRAMES] - lag;
    const saved = rows[other + PRESSES] - rows[one + PRESSES];
    if (this.#ranking !== 'frames') {
      return lead >= 0 ? saved >= 0 : saved > 0 && this.#ranking === 'presses';
    }
    const differences = controls ^ rows[other + CONTROLS];
    const isAlike = own === its && rows[one + WAIT] === rows[other + WAIT];
    if (lead !== 0 || !isAlike || differences & BARRED) return lead >= 0;
    // Of two that are otherwise alike, the plainer way is kept. A Down that is held saves a press.
    return differences & Button.Down ? saved + (controls & Button.Down ? 1 : -1) >= 0 : saved >= 0;
  }

  /** The longer pause that turns these counters into those, or 0. The longest is a visit itself. */
  #delayBetween(own: number, its: number): number {
    const fall = own & 0xff;
    const hang = (own >> 8) & 0xff;
    const gain = (its & 0xff) - fall;
    if (gain <= 0 || gain % this.#gravity.fallStep !== 0) return 0;
    const delay = (gain / this.#gravity.fallStep) | 0;
    if (((its >> 8) & 0xff) !== Math.max(0, hang - delay)) return 0;
    return delay < framesToSpare(this.#gravity, fall, hang) ? delay : 0;
  }

  /** Those that have paused are compared whatever their counts towards a fall. */
  #chainOf(key: number, counters: number): number {
    const counts = key & HAS_PAUSED ? 0 : counters & 0xffff;
    const mixed = Math.imul(key ^ Math.imul(counts, 0x85ebca6b), 0x9e3779b1);
    return mixed >>> (Math.clz32(this.#chains.length) + 1);
  }

  #grow(): void {
    const rows = new Int32Array(this.#rows.length * 2);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#chains = new Int32Array(this.#chains.length * 2);
    for (let visit = 1; visit <= this.count; visit++) {
      const at = visit * ROW;
      if (rows[at + CONTROLS] & IS_OUTDONE) continue;
      const chain = this.#chainOf(rows[at + KEY], rows[at + COUNTERS]);
      rows[at + NEXT] = this.#chains[chain];
      this.#chains[chain] = visit;
    }
  }
}
