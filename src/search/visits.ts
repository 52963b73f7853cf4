// Every state that a search has reached: its keys, and the frame that led to it.

import { isNoMoreWorn } from '../engine/search-rules.ts';

/** A visit is a row of these. `NEXT` chains those with like keys. */
const KEY = 0;
const TIMERS_AND_BUTTONS = 1;
const WEAR = 2;
const WAIT = 3;
const TIME = 4;
const BEFORE = 5;
const NEXT = 6;
const ROW = 7;

/** Visits are numbered from 1, and this stands for the search's start. */
export const NO_VISIT = 0;
const FIRST_SIZE = 1 << 12;

/** What is compared of a state. `wait` is the frames for which `tap` still forbids a press. */
export interface Keys {
  key: number;
  timers: number;
  wear: number;
  wait: number;
  time: number;
}

export class Visits {
  count = 0;
  readonly #catchUp: number;
  #rows = new Int32Array(FIRST_SIZE * ROW);
  #chains = new Int32Array(FIRST_SIZE);

  constructor(catchUp: number) {
    this.#catchUp = catchUp;
  }

  clear(): void {
    this.count = 0;
    this.#chains.fill(NO_VISIT);
  }

  /** A visit with this key, other than `self`, that can do all that these keys can, as soon. */
  findBetter(key: number, { timers, wear, wait, time }: Keys, self: number): number {
    const rows = this.#rows;
    let visit = this.#chains[this.#chainOf(key, timers)];
    for (; visit !== NO_VISIT; visit = rows[visit * ROW + NEXT]) {
      const at = visit * ROW;
      if (rows[at + KEY] !== key || rows[at + TIMERS_AND_BUTTONS] >> 8 !== timers) continue;
      if (rows[at + WAIT] > wait || visit === self) continue;
      if (rows[at + WEAR] === wear) break;
      // It has to come out strictly ahead, or a state would rule out its own way of catching up.
      if (rows[at + TIME] + this.#catchUp < time && isNoMoreWorn(rows[at + WEAR], wear)) break;
    }
    return visit;
  }

  add({ key, timers, wear, wait, time }: Keys): number {
    if (++this.count === this.#chains.length) this.#grow();
    const rows = this.#rows;
    const at = this.count * ROW;
    rows[at + KEY] = key;
    rows[at + TIMERS_AND_BUTTONS] = timers << 8;
    rows[at + WEAR] = wear;
    rows[at + WAIT] = wait;
    rows[at + TIME] = time;
    this.#chain(this.count);
    return this.count;
  }

  setWay(visit: number, before: number, buttons: number): void {
    const at = visit * ROW;
    this.#rows[at + BEFORE] = before;
    this.#rows[at + TIMERS_AND_BUTTONS] = (this.#rows[at + TIMERS_AND_BUTTONS] & ~0xff) | buttons;
  }

  /** The buttons of each frame from the search's start to this visit. */
  wayTo(visit: number): number[] {
    const masks: number[] = [];
    for (let at = visit; at !== NO_VISIT; at = this.#rows[at * ROW + BEFORE]) {
      masks.push(this.#rows[at * ROW + TIMERS_AND_BUTTONS] & 0xff);
    }
    return masks.reverse();
  }

  #chainOf(key: number, timers: number): number {
    const mixed = Math.imul(key ^ Math.imul(timers, 0x85ebca6b), 0x9e3779b1);
    return mixed >>> (Math.clz32(this.#chains.length) + 1);
  }

  #chain(visit: number): void {
    const at = visit * ROW;
    const chain = this.#chainOf(this.#rows[at + KEY], this.#rows[at + TIMERS_AND_BUTTONS] >> 8);
    this.#rows[at + NEXT] = this.#chains[chain];
    this.#chains[chain] = visit;
  }

  #grow(): void {
    const rows = new Int32Array(this.#rows.length * 2);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#chains = new Int32Array(this.#chains.length * 2);
    for (let visit = 1; visit < this.count; visit++) this.#chain(visit);
  }
}
