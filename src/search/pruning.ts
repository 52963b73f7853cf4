// What the search has to know of a rule set in order to merge or skip states. A mistake here can
// lose a placement or slow one down. So the tests compare it with a plain search over every mask.

import type { Playing, Rules } from '../cpu/rules.ts';
import { Button } from '../engine/button.ts';
import type { Costs } from './poses.ts';

export const TURNS = Button.A | Button.B | Button.C;

/** The limits on the player, and what is to be made least. */
export interface Terms {
  tap: number;
  /** The frames from the search's start in which no press is allowed. */
  wait: number;
  fewest: 'frames' | 'presses';
}

/** A falling piece after some frame, in the few numbers that decide what it can still do. */
export class Moment {
  pose = 0;
  /** The buttons that are down, and auto-shift's direction and count. */
  held = 0;
  direction = 0;
  das = 0;
  /** Below 2¹²: the part of those three in which two moments have to agree to be compared. */
  steering = 0;
  /** A byte, with a bit for each thing that the hands cannot do at once. Fewer is never worse. */
  barred = 0;
  /** A byte each: the count towards the next fall, the frames before it may come, those at rest. */
  fall = 0;
  hang = 0;
  rest = 0;
  /** The frames for which `tap` still forbids a press. */
  wait = 0;
  /** Since the search's start. */
  frames = 0;
  presses = 0;
  /**
   * Whether its way has had a frame in mid-air with idle hands, and no fall since. That pause could
   * have been longer, so this moment stands for all that differ from it by such a delay alone.
   */
  hasPaused = false;
}

/** The frames to a lock are at least the cost of the motions that lead there, less a head start. */
export interface Bound extends Costs {
  /** What each unit of `fall` saves, and how many units can count. */
  perFall: number;
  mostFall: number;
  /** What each frame of `wait` adds, and what is added in any case. */
  perWait: number;
  extra: number;
}

/** For the one piece that is falling, under one set of terms. */
export interface Pruning<State> {
  /** Fills in the hands and the counters. Its `wait` is already set. */
  read(state: State, moment: Moment): void;
  write(moment: Moment, state: State): void;
  /** Writes the masks that can do all that any mask can on the next frame, and counts them. */
  masks(moment: Moment, masks: Uint8Array): number;

  /** A frame in mid-air adds `fallStep` to `fall`, and the piece falls at `fallLimit`. */
  fallStep: number;
  fallLimit: number;
  /** Whether a delay would change nothing from here on, but for bringing gravity's fall nearer. */
  mayPause(moment: Moment): boolean;
  /** The `rest` at which a piece locks by itself. */
  lockFrames: number;
  bounds: Bound[];
}

/** What a rule set says before the piece is in play, and how it prunes from then on. */
export interface Pruner<State extends Playing> {
  rules: Rules<State>;
  /** The last frame from now on which a piece can lock. */
  lastFrame(game: State): number;
  /** The masks that are worth holding as a piece spawns. */
  openings(game: State, terms: Terms): readonly number[];
  /** A direction that is held for longer than this can do nothing that a later press cannot. */
  longestCharge(game: State): number;
  forPiece(game: State, terms: Terms): Pruning<State>;
}

/** Slower hands than these give the same bounds, which keeps the sums small. */
export const SLOWEST_BOUND_TAP = 255;

/** The first turn can come after `wait`, and each later one `tap` frames after the last. */
export function turnBound(tap: number): Bound {
  const turn = Math.min(tap, SLOWEST_BOUND_TAP);
  const free = { shift: 0, fall: 0, landing: 0, perFall: 0, mostFall: 0 };
  return { ...free, turn, perWait: 1, extra: 1 - turn };
}

/** Writes the first `count` masks again with each of two turn buttons, but for one that is 0. */
export function addTurns(masks: Uint8Array, count: number, one: number, other: number): number {
  let total = count;
  if (one !== 0) for (let at = 0; at < count; at++) masks[total++] = masks[at] | one;
  if (other !== 0) for (let at = 0; at < count; at++) masks[total++] = masks[at] | other;
  return total;
}

/** Each direction and none, without Down and with it. */
export const STEERINGS: readonly number[] = [0, Button.Left, Button.Right].flatMap((side) => [
  side,
  side | Button.Down,
]);

/**
 * Writes the masks without a turn, and counts them.
 *
 * @param down `Button.Down`, or 0 where it is of no use.
 * @param isDownFree Whether it costs nothing beside a direction, which then suspends the drop.
 */
export function addSteerings(
  masks: Uint8Array,
  held: number,
  down: number,
  isDownFree: boolean,
): number {
  let count = 0;
  masks[count++] = 0;
  if (down) masks[count++] = down;
  for (let side: number = Button.Left; side <= Button.Right; side <<= 1) {
    // Even a free Down is a press, which matters if the direction is not one.
    if (down && (!isDownFree || (held & (side | down)) === side)) masks[count++] = side;
    masks[count++] = side | down;
  }
  return count;
}

export function countButtons(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}
