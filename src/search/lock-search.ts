// A breadth-first search, a frame at a time, over the rules' own `step`.

import { copyList } from '../engine/copy.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type PieceState, PLACES, type SearchRules } from '../engine/search-rules.ts';
import { Spots } from './spots.ts';
import { type Keys, NO_VISIT, Visits } from './visits.ts';

/** The key's place between pieces, when only the hands and the time differ. */
const NO_PLACE = PLACES - 1;
const MOST_INPUTS = 32;

/** The soonest lock on one set of cells. */
export interface Lock {
  piece: number;
  x: number;
  y: number;
  rotation: number;
  frames: number;
  /** The frames after the lock for which `tap` forbids a press. */
  wait: number;
  changes: number;
  /** The lock's own frame, and the visit that it follows. */
  buttons: number;
  before: number;
}

/** A state of the latest frame. */
interface Tip<State> extends Keys {
  state: State;
  visit: number;
  /** Presses and releases. Of ways that are equally quick, the one with fewest is kept. */
  changes: number;
}

function countButtons(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

/** It can be run again on any state of the same game, and then reuses its memory. */
export class LockSearch<State extends PieceState> {
  /** The steps of the engine that all its runs have tried. */
  work = 0;

  readonly #rules: SearchRules<State>;
  readonly #tap: number;
  readonly #newState: () => State;
  readonly #spots: Spots<State>;
  readonly #visits: Visits;
  readonly #masks = new Uint8Array(MOST_INPUTS);
  /** All states share one field, which is mended from the second when a step has written to it. */
  readonly #field: number[];
  readonly #cleanField: number[];
  /** Between pieces, all states clear their rows on the same frame, and leave this. */
  readonly #nextField: number[];

  /** The tips of the last frame and of the coming one. Past the counts, they are spare. */
  #tips: Tip<State>[] = [];
  #nextTips: Tip<State>[] = [];
  #nextCount = 0;
  #locks = new Map<number, Lock>();

  constructor(ruleSet: RuleSet, rules: SearchRules<State>, game: State, tap: number) {
    this.#rules = rules;
    this.#tap = tap;
    this.#field = game.field.slice();
    this.#cleanField = game.field.slice();
    this.#nextField = game.field.slice();
    this.#newState = () => rules.scratch(game, this.#field);
    this.#spots = new Spots(ruleSet, rules, this.#newState);
    this.#visits = new Visits(rules.catchUp);
  }

  /**
   * The locks of the falling piece, or else of the next, soonest first.
   *
   * @param wait The frames from now for which no press is allowed.
   */
  run(game: State, wait = 0): Lock[] {
    this.#visits.clear();
    this.#locks = new Map();
    copyList(game.field, this.#nextField);
    this.#nextCount = 0;
    const start = this.#spareTip();
    start.state.copyCounters(game);
    start.visit = NO_VISIT;
    start.time = start.changes = 0;
    start.wait = wait;
    this.#nextCount = game.phase === 'over' ? 0 : 1;

    let spots = -1;
    while (this.#nextCount > 0 && this.#locks.size !== spots) {
      const tips = this.#nextTips;
      const count = this.#keepBest(tips, this.#nextCount);
      this.#nextTips = this.#tips;
      this.#tips = tips;
      this.#nextCount = 0;
      if (spots < 0) {
        copyList(this.#nextField, this.#cleanField);
        copyList(this.#nextField, this.#field);
        if (tips[0].state.phase === 'falling') {
          spots = this.#spots.count(tips.slice(0, count).map(({ state }) => state));
        }
      }
      for (let at = 0; at < count; at++) this.#branch(tips[at]);
    }
    return [...this.#locks.values()];
  }

  /** The buttons of each frame, for a lock of the latest run. */
  masksOf({ before, buttons }: Lock): number[] {
    return [...this.#visits.wayTo(before), buttons];
  }

  /** Moves to the front the tips that no visit outdoes, and counts them. */
  #keepBest(tips: Tip<State>[], count: number): number {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const tip = tips[at];
      if (tip.visit !== NO_VISIT && this.#isOutdone(tip)) continue;
      tips[at] = tips[kept];
      tips[kept++] = tip;
    }
    return kept;
  }

  #isOutdone(tip: Tip<State>): boolean {
    const { key, visit } = tip;
    const visits = this.#visits;
    if (this.#tap > 1 && visits.findBetter(key, tip, visit) !== NO_VISIT) return true;
    if (tip.state.phase !== 'falling') return false;
    for (const bits of this.#rules.hindrances) {
      if (key & bits && visits.findBetter(key & ~bits, tip, visit) !== NO_VISIT) return true;
    }
    for (const bits of this.#rules.helps) {
      if (~key & bits && visits.findBetter(key | bits, tip, visit) !== NO_VISIT) return true;
    }
    return false;
  }

  #spareTip(): Tip<State> {
    if (this.#nextCount === this.#nextTips.length) {
      const state = this.#newState();
      this.#nextTips.push({
        state,
        key: 0,
        timers: 0,
        wear: 0,
        wait: 0,
        time: 0,
        visit: 0,
        changes: 0,
      });
    }
    return this.#nextTips[this.#nextCount];
  }

  #branch(from: Tip<State>): void {
    const rules = this.#rules;
    const { phase, held } = from.state;
    const count = rules.inputs(from.state, this.#masks);
    for (let at = 0; at < count; at++) {
      const buttons = this.#masks[at];
      const pressed = buttons & ~held;
      if (pressed !== 0 && from.wait > 0) continue;
      const tip = this.#spareTip();
      const { state } = tip;
      state.copyCounters(from.state);
      rules.step(state, buttons);
      this.work++;
      tip.time = from.time + 1;
      tip.wait = pressed === 0 ? Math.max(0, from.wait - 1) : this.#tap - 1;
      tip.changes = from.changes + countButtons(buttons ^ held);

      if (state.phase !== phase) {
        const hasEnded = phase === 'falling' || state.phase === 'over';
        if (!hasEnded) copyList(this.#field, this.#nextField);
        else if (phase === 'falling' && rules.hasLocked(state))
          this.#lock(tip, from.visit, buttons);
        copyList(this.#cleanField, this.#field);
        if (hasEnded) continue;
      }
      this.#visit(tip, from.visit, buttons);
    }
  }

  #visit(tip: Tip<State>, before: number, buttons: number): void {
    const rules = this.#rules;
    const visits = this.#visits;
    const { state } = tip;
    const isFalling = state.phase === 'falling';
    tip.key =
      ((isFalling ? rules.place(state) : NO_PLACE) << 16) | rules.hands(state, tip.wait === 0);
    tip.timers = isFalling ? rules.timers(state) : tip.time;
    tip.wear = isFalling ? rules.wear(state) : 0;

    const better = visits.findBetter(tip.key, tip, NO_VISIT);
    if (better === NO_VISIT) {
      tip.visit = visits.add(tip);
      this.#nextCount++;
    } else {
      // The coming frame's tips stand in the order of their visits, which are the latest.
      const at = this.#nextCount - 1 - (visits.count - better);
      if (at < 0) return;
      const rival = this.#nextTips[at];
      if (rival.wait < tip.wait || rival.changes <= tip.changes) return;
      tip.visit = better;
      this.#nextTips[at] = tip;
      this.#nextTips[this.#nextCount] = rival;
    }
    visits.setWay(tip.visit, before, buttons);
  }

  #lock({ state, time, wait, changes }: Tip<State>, before: number, buttons: number): void {
    const spot = this.#spots.spotOf(state);
    const rival = this.#locks.get(spot);
    if (rival && (rival.frames < time || rival.changes <= changes)) return;
    const { piece, x, y, rotation } = state;
    this.#locks.set(spot, { piece, x, y, rotation, frames: time, wait, changes, buttons, before });
  }
}
