// The computer players' search for the spots that a piece can reach, and for the buttons that take
// it there. It steps the real rules, so gravity, kicks, auto-shift and lock delay hold to the frame.
// Unlike the exact search of src/search, it fits a few frames' budget, and may miss a spot for that.

import { Button } from '../engine/button.ts';
import { copyList } from '../engine/copy.ts';
import { type Playing, POSE_FLAG, packPose, type Rules, SIDEWAYS, spotOf } from './rules.ts';
import { type Shape, Stack } from './stack.ts';

const { Left, Right, Down, A, B } = Button;

/** A search that would need more keeps the quickest that it has found. */
const MAX_MOVES = 640;
/** The longest that one move waits for auto-shift, or for the piece to come to rest. */
const LONGEST_SHIFT = 16;
const LONGEST_SINK = 48;
/** What adding a move costs, in steps of the engine. */
const MOVE_WORK = 4;

/** What a player's fingers can do. */
export interface Fingers {
  /** The fewest frames from one press to the next. */
  gap: number;
  /** Whether it slides and turns pieces under overhangs. */
  tucks: boolean;
  /** Whether it steers with Down already held. */
  rushes: boolean;
}

/**
 * At most one press, and the frames until the next may follow: `first` is held for `firstFrames`,
 * and `later` for the rest of `frames`.
 */
export interface Move<State> {
  before: Move<State> | null;
  first: number;
  firstFrames: number;
  later: number;
  frames: number;
  /** The state afterwards, and the frames since the search's start. */
  state: State;
  time: number;
  key: number;
}

/** A spot where the piece can lock: after `move`, with Down held. */
export interface Landing<State> {
  move: Move<State>;
  shape: Shape;
  column: number;
  row: number;
  /** Frames from the search's start to the lock. */
  time: number;
  spot: number;
}

export class MoveSearch<State extends Playing> {
  /** The stack on which the piece lands. */
  readonly stack = new Stack();
  landings: Landing<State>[] = [];

  readonly #rules: Rules<State>;
  /** All the moves share one field, which is mended from the other when a piece locks into it. */
  readonly #field: number[];
  readonly #cleanField: number[];
  readonly #moves: Move<State>[];
  #used = 0;
  /** The moves to go on from, quickest first. */
  #queue: Move<State>[] = [];
  #head = 0;
  /** By a move's key, one more than the quickest time. */
  readonly #times = new Uint16Array(POSE_FLAG * 8);
  /** By a landing's spot, one more than its index. */
  readonly #found = new Uint16Array(POSE_FLAG);
  #fingers: Fingers = { gap: 1, tucks: false, rushes: false };
  #sinks = false;
  #work = 0;

  constructor(rules: Rules<State>, game: State) {
    this.#rules = rules;
    this.#field = game.field.slice();
    this.#cleanField = game.field.slice();
    this.#moves = Array.from({ length: MAX_MOVES }, () => {
      const state = rules.scratch(game, this.#field);
      return {
        before: null,
        first: 0,
        firstFrames: 0,
        later: 0,
        frames: 0,
        state,
        time: 0,
        key: 0,
      };
    });
  }

  /** Forgets the last search, and takes this state's field for the next. */
  reset(game: State, fingers: Fingers): void {
    copyList(game.field, this.#cleanField);
    copyList(game.field, this.#field);
    this.#rules.readStack(game, this.stack);
    this.#fingers = fingers;
    this.#sinks = fingers.tucks && this.stack.hasOverhang();
    this.#times.fill(0);
    this.#found.fill(0);
    this.#used = this.#head = 0;
    this.#queue = [];
    this.landings = [];
  }

  /**
   * Starts from where the game will be after so many frames of these buttons. A piece that cannot
   * spawn, or that has locked by then, gives no start.
   */
  addStart(game: State, frames: number, buttonsAt: (frame: number) => number): void {
    const move = this.#moves[this.#used];
    const { state } = move;
    state.copyCounters(game);
    for (let frame = 0; frame < frames; frame++) {
      const wasFalling = state.phase === 'falling';
      this.#rules.step(state, buttonsAt(frame));
      if (wasFalling && state.phase !== 'falling') break;
    }
    copyList(this.#cleanField, this.#field);
    if (state.phase !== 'falling') return;
    move.before = null;
    move.first = move.later = state.held;
    move.firstFrames = move.frames = move.time = 0;
    this.#keep(move);
  }

  /** Searches on, for about so many steps of the engine. */
  advance(budget: number): void {
    this.#work = 0;
    while (this.#work < budget && this.#head < this.#queue.length) {
      const move = this.#queue[this.#head++];
      if (this.#times[move.key] === move.time + 1) this.#branch(move);
    }
  }

  #branch(from: Move<State>): void {
    const { held, piece } = from.state;
    const side = held & SIDEWAYS;
    const down = held & Down;
    if (this.#rules.shapes[piece][1].twin !== 0) {
      for (let turn: number = A; turn <= B; turn <<= 1) {
        this.#try(from, turn | down, down, 'press');
        if (side) this.#try(from, turn | side, side, 'press');
      }
    }
    for (let way: number = Left; way <= Right; way <<= 1) {
      if (way === side) this.#try(from, way, way, 'shift');
      else this.#try(from, way | down, down, 'press');
      if (!side && !down) this.#try(from, way, way, 'press');
    }
    if (down) return;
    if (this.#fingers.rushes && from.before === null) this.#try(from, Down, Down, 'press');
    if (this.#sinks && !side) this.#try(from, this.#rules.sinkButtons, 0, 'sink');
  }

  /** `first` lasts for one frame, or until the piece has shifted, or until it has sunk to rest. */
  #try(from: Move<State>, first: number, later: number, kind: 'press' | 'shift' | 'sink'): void {
    if (this.#used === MAX_MOVES) return;
    const rules = this.#rules;
    const move = this.#moves[this.#used];
    const { state } = move;
    state.copyCounters(from.state);

    const longest = kind === 'press' ? 1 : kind === 'shift' ? LONGEST_SHIFT : LONGEST_SINK;
    const restingY = kind === 'sink' ? state.y + this.#rowsToFall(state) : Infinity;
    if (state.y === restingY) return;
    let frames = 0;
    do rules.step(state, first);
    while (
      ++frames < longest &&
      state.phase === 'falling' &&
      state.x === from.state.x &&
      state.y < restingY
    );
    move.firstFrames = frames;
    this.#work += frames + MOVE_WORK;
    // Most presses lead to a spot that is known, which shows before the wait for the next press.
    const isSteered = kind === 'press' && state.phase === 'falling' && !(later & SIDEWAYS);
    if (isSteered && this.#isKnown(this.#keyOf(state, later), from.time + this.#fingers.gap))
      return;

    // Down is let go after sinking, or the piece would lock before its tuck.
    const length = kind === 'shift' ? frames : Math.max(this.#fingers.gap, frames + 1);
    for (; frames < length && state.phase === 'falling'; frames++) rules.step(state, later);
    if (state.phase !== 'falling') copyList(this.#cleanField, this.#field);
    this.#work += frames - move.firstFrames;

    move.before = from;
    move.first = first;
    move.later = later;
    move.frames = frames;
    move.time = from.time + frames;
    this.#keep(move);
  }

  #rowsToFall({ piece, x, y, rotation }: State): number {
    const shape = this.#rules.shapes[piece][rotation];
    const row = this.#rules.rows - 1 - y - shape.low;
    return row - this.stack.drop(shape, x + shape.left, row);
  }

  /**
   * Equal for pieces that hang over the same spot with the same buttons held. The earlier of two
   * is the higher, and can do nearly all that the later can, so only it is searched.
   */
  #keyOf(state: State, held: number): number {
    const { twin } = this.#rules.shapes[state.piece][state.rotation];
    const fall = this.#rowsToFall(state);
    const holding = held & Down ? SIDEWAYS : held & SIDEWAYS;
    return packPose(state.x, state.y + fall, twin) * 8 + holding * 2 + (fall === 0 ? 1 : 0);
  }

  #isKnown(key: number, time: number): boolean {
    return this.#times[key] !== 0 && this.#times[key] <= time + 1;
  }

  #keep(move: Move<State>): void {
    const { state, time } = move;
    const key = this.#keyOf(state, state.held);
    if (this.#isKnown(key, time)) return;
    this.#used++;

    if (state.phase === 'falling') {
      move.key = key;
      this.#times[key] = time + 1;
      const queue = this.#queue;
      let at = queue.length;
      for (; at > this.#head && queue[at - 1].time > time; at--) queue[at] = queue[at - 1];
      queue[at] = move;
    }

    const shape = this.#rules.shapes[state.piece][state.rotation];
    const fall = this.#rowsToFall(state);
    const column = state.x + shape.left;
    const row = this.#rules.rows - 1 - state.y - shape.low - fall;
    const spot = spotOf(shape, state.x, state.y + fall);
    const lockTime = time + Math.ceil(fall / this.#rules.dropSpeed(state));
    const index = this.#found[spot] === 0 ? this.landings.length : this.#found[spot] - 1;
    if (index < this.landings.length && this.landings[index].time <= lockTime) return;
    this.landings[index] = { move, shape, column, row, time: lockTime, spot };
    this.#found[spot] = index + 1;
  }
}
