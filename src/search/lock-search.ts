// An A* search over the rules' own `step`, for the best way to each spot where a piece can lock.
//
// 1. It maps the poses that the piece could reach if time were no object. Their spots are its goals.
// 2. It steers by a lower bound to the nearest open goal, and drops a state that leads to none.
// 3. It tries only the masks that can matter, as the rule set's pruning lists them.
// 4. It drops a state that another outdoes: one in the same pose, with hands that are as free, which
//    can play the very same frames at no more cost. That argument needs no rule of the handling.
// 5. It skips idle frames. A pause in mid-air stands for any longer one, so only the longest is
//    tried. A piece that has rested less stands for one that has rested more.

import FlatQueue from 'flatqueue';
import { copyState, type Playing, type Position, type Rules, unpackPose } from '../cpu/rules.ts';
import { InputError } from '../engine/input-error.ts';
import { grouped } from '../text/numbers.ts';
import { Estimate } from './estimate.ts';
import { masksOfOpening, type Opening, openingsOf } from './openings.ts';
import { NO_SPOT, PoseMap } from './poses.ts';
import { countButtons, Moment, type Pruner, type Pruning, type Terms, TURNS } from './pruning.ts';
import { Arrival, framesToSpare, NO_VISIT, Visits } from './visits.ts';

/** In steps of the engine. Keeping a state counts as several, which bounds the memory too. */
export const WORK_LIMIT = 40_000_000;
const VISIT_WORK = 8;
const COMPARISONS_A_STEP = 8;
const PROGRESS_WORK = WORK_LIMIT / 50;
const MOST_MASKS = 18;

/** The search has done `WORK_LIMIT` steps of work, and has no answer yet. */
export class SearchLimitError extends InputError {
  constructor() {
    super(
      `the search stopped at its limit of ${grouped(WORK_LIMIT)} steps; a target, a lower tap or shorter delays need fewer`,
    );
  }
}

export interface PlacedPiece extends Position {
  piece: number;
}

/** The best lock on one set of cells. */
export interface Lock extends PlacedPiece {
  frames: number;
  presses: number;
  /** The frames after the lock for which `tap` forbids a press. */
  wait: number;
  /** The visit that it follows, with these buttons held for so many frames. */
  before: number;
  buttons: number;
  lastFrames: number;
}

export interface Query extends Terms {
  /** Whether a lock there is asked for. By default, every one is. */
  wants?: (piece: PlacedPiece) => boolean;
  /** Called now and then in a long search, with the share of `WORK_LIMIT` that is used. */
  onProgress?: (share: number) => void;
}

/** By presses, then by frames. Ties go to the earlier moment, so that a plainer way can catch up. */
function priorityOf(presses: number, frames: number, now: number): number {
  return (presses * 2 ** 24 + frames) * 2 ** 16 + Math.min(now, 0xffff);
}

/** It can be run again on any state of the same game, and then reuses its memory. */
export class LockSearch<State extends Playing> {
  /** Of all its runs, as `WORK_LIMIT` counts it. */
  work = 0;

  readonly rules: Rules<State>;
  readonly #pruner: Pruner<State>;
  readonly #map: PoseMap<State>;
  readonly #estimate = new Estimate();
  readonly #visits = new Visits();
  /** Visits, and below 0 the spots on which a lock is known. */
  readonly #queue = new FlatQueue<number>();
  readonly #masks = new Uint8Array(MOST_MASKS);
  /** Every frame is played on the first, which is mended from the second after a lock. */
  readonly #state: State;
  readonly #spawned: State;
  readonly #from = new Moment();
  readonly #to = new Moment();

  #pruning!: Pruning<State>;
  #tap = 1;
  #countsPresses = false;
  #lastFrame = Infinity;
  #steps = 0;
  #openings: Opening[] = [];
  /** The wanted spots that are not settled, each with its best lock so far. */
  #open = new Map<number, Lock | undefined>();

  constructor(pruner: Pruner<State>, game: State) {
    const { rules } = pruner;
    this.rules = rules;
    this.#pruner = pruner;
    this.#map = new PoseMap(rules);
    this.#state = rules.scratch(game, game.field.slice());
    this.#spawned = rules.scratch(game, game.field.slice());
  }

  /** The falling piece, or else the next, on each spot that it could reach if time were no object. */
  spots(game: State, terms: Terms): PlacedPiece[] {
    if (this.#spawn(game, terms).length === 0) return [];
    return [...this.#map.firstPoses.values()].map((pose) => this.#positionOf(pose));
  }

  /**
   * The locks of the falling piece, or else of the next, best first.
   *
   * @throws {SearchLimitError}
   */
  run(game: State, query: Query): Lock[] {
    const locks: Lock[] = [];
    const starts = this.#spawn(game, query);
    if (starts.length === 0) return locks;
    this.#begin(starts, query, this.#pruner.lastFrame(game));
    const queue = this.#queue;
    const visits = this.#visits;
    let [aimedAt, checkAt] = [this.#open.size, PROGRESS_WORK];
    while (queue.length > 0 && this.#open.size > 0) {
      const priority = queue.peekValue() as number;
      const item = queue.pop() as number;
      if (item < 0) {
        const lock = this.#open.get(~item);
        if (lock) locks.push(lock);
        this.#open.delete(~item);
        continue;
      }
      if (aimedAt !== this.#open.size) aimedAt = this.#aim();
      visits.read(item, this.#from);
      if (!this.#estimate.leadsAnywhere(this.#from.pose) || visits.isOutdone(item)) continue;
      // The spot that it was nearest to may be settled by now.
      const present = this.#priorityOf(this.#from);
      if (present > priority) queue.push(item, present);
      else this.#branch(item);

      if (this.#runWork < checkAt) continue;
      if (checkAt >= WORK_LIMIT) throw new SearchLimitError();
      query.onProgress?.(checkAt / WORK_LIMIT);
      checkAt += PROGRESS_WORK;
    }
    this.work += this.#runWork;
    return locks;
  }

  /** The buttons of each frame, for a lock of the latest run. */
  masksOf({ before, buttons, lastFrames }: Lock): number[] {
    const { start, masks } = this.#visits.wayTo(before);
    return masksOfOpening(this.#openings[~start]).concat(masks, Array(lastFrames).fill(buttons));
  }

  get #runWork(): number {
    const { count, comparisons } = this.#visits;
    return this.#steps + count * VISIT_WORK + Math.floor(comparisons / COMPARISONS_A_STEP);
  }

  /** The piece as each opening leaves it. This also maps where it can go from there. */
  #spawn(game: State, terms: Terms): Moment[] {
    if (game.phase === 'over') return [];
    const moments: Moment[] = [];
    this.#openings = [];
    for (const [opening, state] of openingsOf(this.#pruner, game, terms)) {
      if (moments.length === 0) {
        copyState(state, this.#spawned);
        this.#pruning = this.#pruner.forPiece(state, terms);
      }
      const moment = new Moment();
      moment.pose = this.rules.poseOf(state);
      moment.frames = opening.frames;
      moment.presses = opening.presses;
      moment.wait = opening.wait;
      this.#pruning.read(state, moment);
      moments.push(moment);
      this.#openings.push(opening);
    }
    if (moments.length === 0) return moments;
    copyState(this.#spawned, this.#state);
    this.#map.draw(
      this.#state,
      moments.map(({ pose }) => pose),
    );
    return moments;
  }

  #begin(starts: Moment[], query: Query, lastFrame: number): void {
    this.#tap = query.tap;
    this.#countsPresses = query.fewest === 'presses';
    this.#lastFrame = lastFrame;
    this.#steps = 0;
    this.#queue.clear();
    // Where time can run out, a way with fewer presses is no help if it comes too late.
    const isTimed = this.#countsPresses && lastFrame !== Infinity;
    this.#visits.clear(this.#pruning, isTimed ? 'both' : query.fewest);
    this.#open = new Map();
    for (const [spot, pose] of this.#map.firstPoses) {
      if (query.wants?.(this.#positionOf(pose)) ?? true) this.#open.set(spot, undefined);
    }
    this.#estimate.reset(this.#pruning.bounds, query);
    this.#aim();
    for (const [at, moment] of starts.entries()) this.#visit(moment, ~at, Arrival.Frame);
  }

  #positionOf(pose: number): PlacedPiece {
    const placed = { piece: this.#spawned.piece, x: 0, y: 0, rotation: 0 };
    unpackPose(pose, placed);
    return placed;
  }

  /** Steers by the open spots, and counts them. */
  #aim(): number {
    const map = this.#map;
    this.#estimate.aimAt(
      map,
      map.poses.filter((pose) => this.#open.has(map.spotAt(pose))),
    );
    return this.#open.size;
  }

  #priorityOf(moment: Moment): number {
    const presses = this.#countsPresses ? moment.presses + this.#estimate.presses(moment) : 0;
    return priorityOf(presses, moment.frames + this.#estimate.frames(moment), moment.frames);
  }

  #visit(moment: Moment, before: number, link: Arrival): void {
    if (moment.frames >= this.#lastFrame || !this.#estimate.leadsAnywhere(moment.pose)) return;
    const visit = this.#visits.add(moment, before, link);
    if (visit !== NO_VISIT) this.#queue.push(visit, this.#priorityOf(moment));
  }

  #branch(visit: number): void {
    const rules = this.rules;
    const pruning = this.#pruning;
    const state = this.#state;
    const from = this.#from;
    const to = this.#to;
    const count = pruning.masks(from, this.#masks);
    for (let at = 0; at < count; at++) {
      const buttons = this.#masks[at];
      const pressed = buttons & ~from.held;
      if (pressed !== 0 && from.wait > 0) continue;
      rules.setPose(state, from.pose);
      pruning.write(from, state);
      rules.step(state, buttons);
      this.#steps++;
      to.pose = rules.poseOf(state);
      to.frames = from.frames + 1;
      to.presses = from.presses + countButtons(pressed);
      to.wait = pressed === 0 ? Math.max(0, from.wait - 1) : this.#tap - 1;
      if (state.phase !== 'falling') {
        copyState(this.#spawned, this.#state);
        this.#lock(to, visit, buttons, 1);
        continue;
      }
      pruning.read(state, to);
      const isIdle = (buttons & ~TURNS) === 0 && this.#map.spotAt(to.pose) === NO_SPOT;
      const isPause = isIdle && pruning.mayPause(to);
      to.hasPaused = isPause || (from.hasPaused && to.fall >= from.fall);
      this.#visit(to, visit, isPause ? Arrival.Pause : Arrival.Frame);
    }
    if (this.#open.has(this.#map.spotAt(from.pose))) this.#waitForLock(visit);
    if (from.hasPaused) this.#waitForGravity(visit);
  }

  /** The frames of such a wait are outdone one by one, so it is made in one go. */
  #waitForLock(visit: number): void {
    const from = this.#from;
    const to = this.#to;
    const frames = this.#pruning.lockFrames - from.rest;
    to.pose = from.pose;
    to.frames = from.frames + frames;
    to.presses = from.presses;
    to.wait = Math.max(0, from.wait - frames);
    this.#lock(to, visit, 0, frames);
  }

  /** The same way with its pause as long as can be, so that gravity acts on the very next frame. */
  #waitForGravity(visit: number): void {
    const moment = this.#from;
    const delay = framesToSpare(this.#pruning, moment.fall, moment.hang);
    if (delay <= 0) return;
    moment.fall = Math.min(moment.fall + delay * this.#pruning.fallStep, 0xff);
    moment.hang = Math.max(0, moment.hang - delay);
    moment.frames += delay;
    moment.hasPaused = false;
    this.#visit(moment, visit, Arrival.Delay);
  }

  #lock(end: Moment, before: number, buttons: number, lastFrames: number): void {
    const { pose, frames, presses, wait } = end;
    const spot = this.#map.spotAt(pose);
    if (frames > this.#lastFrame || !this.#open.has(spot)) return;
    const rival = this.#open.get(spot);
    if (rival) {
      const [later, more] = [frames - rival.frames, presses - rival.presses];
      if (((this.#countsPresses ? more || later : later || more) || wait - rival.wait) >= 0) return;
    }
    const position = this.#positionOf(pose);
    this.#open.set(spot, { ...position, frames, presses, wait, before, buttons, lastFrames });
    this.#queue.push(~spot, priorityOf(this.#countsPresses ? presses : 0, frames, frames));
  }
}
