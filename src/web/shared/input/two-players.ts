// Two players at one machine: a half of the keyboard and a pad for each.

import { type Action, actionOf, type Bindings } from './bindings.ts';

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];
export const SEAT_NAMES = ['1P', '2P'] as const;

/** What each player has a key of their own for. */
export const OWN_ACTIONS = ['left', 'right', 'down', 'clockwise', 'anticlockwise'] as const;
type OwnAction = (typeof OWN_ACTIONS)[number];

export type SeatMove = `${(typeof SEAT_NAMES)[Seat]} ${OwnAction}`;
export const seatMove = (seat: Seat, move: OwnAction): SeatMove => `${SEAT_NAMES[seat]} ${move}`;

export const DEFAULT_SHARED_KEYS: Bindings<SeatMove> = {
  '1P left': ['KeyA'],
  '1P right': ['KeyD'],
  '1P down': ['KeyS'],
  '1P clockwise': ['KeyG', 'KeyW'],
  '1P anticlockwise': ['KeyF'],
  '2P left': ['ArrowLeft'],
  '2P right': ['ArrowRight'],
  '2P down': ['ArrowDown'],
  '2P clockwise': ['KeyL', 'ArrowUp'],
  '2P anticlockwise': ['KeyK'],
};

/** Whose key this is, and what it does. */
export function sharedKey(
  keys: Bindings<SeatMove>,
  code: string,
): { seat: Seat; action: Action } | undefined {
  const [name, action] = actionOf(keys, code)?.split(' ') ?? [];
  return name ? { seat: name === SEAT_NAMES[0] ? 0 : 1, action: action as OwnAction } : undefined;
}

/** The first two pads. Each keeps its slot while it is plugged in, and a new one takes a free slot. */
export class PadSlots {
  #slots: (number | undefined)[] = [undefined, undefined];

  /** @param indices Of the pads that are plugged in. */
  update(indices: readonly number[]): void {
    const waiting = indices.filter((index) => !this.#slots.includes(index));
    this.#slots = this.#slots.map((index) =>
      index !== undefined && indices.includes(index) ? index : waiting.shift(),
    );
  }

  /** A third pad has no seat. */
  seatOf(index: number, firstPadSeat: Seat): Seat | undefined {
    const slot = this.#slots.indexOf(index);
    return slot < 0 ? undefined : ((slot ^ firstPadSeat) as Seat);
  }
}
