// What a search for placements has to know of a rule set in order to merge or skip states. The
// search moves only by the rules' own `step`, so a mistake here can lose a placement or slow one
// down, and can never invent one. docs/solving.md gives the argument.

/** What the states of the solo rule sets have in common. */
export interface PieceState {
  readonly field: number[];
  phase: string;
  piece: number;
  x: number;
  y: number;
  rotation: number;
  held: number;
  /** All that decides how the piece moves, but for the field. */
  copyCounters(other: this): void;
}

/** The keys are those of one piece on one field, under one `tap`. */
export interface SearchRules<State extends PieceState> {
  step(state: State, buttons: number): void;
  /** A state with the game's set-up that plays on this field, and deals from a copy. */
  scratch(game: State, field: number[]): State;
  /** Whether the step that ended `falling` locked the piece. */
  hasLocked(state: State): boolean;

  /** Every frame moves the piece by some of these, one after another. */
  readonly moves: readonly ((state: State) => void)[];
  rests(state: State): boolean;

  /** Writes the masks that can do all that any mask can on the next frame, and counts them. */
  inputs(state: State, masks: Uint8Array): number;

  /** Below `PLACES`: all that decides where `moves` take the piece. */
  place(state: State): number;
  /**
   * Below 2¹⁶: what the buttons so far mean for the frames to come.
   *
   * @param mayPress Whether `tap` allows a press on the next frame.
   */
  hands(state: State, mayPress: boolean): number;
  /** Bits of `hands` that are never a help to a falling piece, and bits that are never a harm. */
  readonly hindrances: readonly number[];
  readonly helps: readonly number[];
  /** Below 2¹⁶: the counters that have to be equal for two states to be compared. */
  timers(state: State): number;
  /** By `packWear`: the other counters, which only bring on a fall or a lock as they rise. */
  wear(state: State): number;
  /** The most frames that a state with less wear needs to bring about that fall or lock by hand. */
  readonly catchUp: number;
}

export const PLACES = 1 << 12;

/** No box is further than this above or left of the field. */
const MARGIN = 4;

export function packPlace({ x, y, rotation }: PieceState, flag = false): number {
  return (flag ? 1 << 11 : 0) | ((y + MARGIN) << 6) | ((x + MARGIN) << 2) | rotation;
}

/** Three bytes, each under a spare bit, so that one subtraction compares them all. */
export function packWear(first: number, second = 0, third = 0): number {
  return first | (second << 9) | (third << 18);
}

const SPARE_BITS = packWear(256, 256, 256);

export function isNoMoreWorn(wear: number, other: number): boolean {
  return (((other | SPARE_BITS) - wear) & SPARE_BITS) === SPARE_BITS;
}

/** Writes the first `count` masks again with each of two turn buttons, but for one that is 0. */
export function addTurns(masks: Uint8Array, count: number, one: number, other: number): number {
  let total = count;
  if (one !== 0) for (let at = 0; at < count; at++) masks[total++] = masks[at] | one;
  if (other !== 0) for (let at = 0; at < count; at++) masks[total++] = masks[at] | other;
  return total;
}
