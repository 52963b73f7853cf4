import { Button } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../rule-set.ts';
import { addTurns, packPlace, packWear, type SearchRules } from '../search-rules.ts';
import { fits } from './field.ts';
import { fallOneRow, rotate, shift } from './movement.ts';
import { pieceId } from './pieces.ts';
import { DxState } from './state.ts';
import { step } from './step.ts';
import { type DxTiming, LONGEST_DELAY } from './timing.ts';

const { Left, Right, Down, A, B } = Button;
const SIDEWAYS = Left | Right;
const TURNS = A | B;
const O = pieceId('O');

/** Down does nothing while it is held from the last piece, so it is then let go at once. */
function usableDown({ held, armed }: DxState): number {
  return held & Down && !armed ? 0 : Down;
}

/** A turn button does nothing after its first frame, or between pieces, or to the O. */
function withTurns({ phase, piece, held }: DxState, masks: Uint8Array, count: number): number {
  return phase !== 'falling' || piece === O ? count : addTurns(masks, count, A & ~held, B & ~held);
}

const COMMON = {
  step,
  scratch: (game, field) => new DxState(game.config, field, { ...game.randomizer }),
  // Ultra's last frame ends `falling` too, and leaves the piece unwritten.
  hasLocked: ({ field, piece, x, y, rotation }) => !fits(field, piece, x, y, rotation),
  moves: [
    (state) => rotate(state, CLOCKWISE),
    (state) => rotate(state, ANTICLOCKWISE),
    (state) => shift(state, -1),
    (state) => shift(state, 1),
    (state) => state.resting || fallOneRow(state),
  ],
  rests: (state) => state.resting,
  place: (state) => packPlace(state),
} satisfies Partial<SearchRules<DxState>>;

/** Every count of auto-shift is a state of its own, and so is every count towards a fall. */
function withAutoShift(tap: number): SearchRules<DxState> {
  return {
    ...COMMON,
    inputs(state, masks) {
      const down = usableDown(state);
      let count = 0;
      masks[count++] = 0;
      if (down) masks[count++] = Down;
      // A direction suspends the drop, so Down is no harm beside it unless it is the only press.
      for (let side: number = Left; side <= Right; side <<= 1) {
        if (down & ~state.held && state.held & side) masks[count++] = side;
        masks[count++] = side | down;
      }
      return withTurns(state, masks, count);
    },
    hands: (state, mayPress) =>
      (state.held & (SIDEWAYS | Down | (mayPress ? TURNS : 0))) |
      (state.direction === 0 ? 0 : state.das << 8),
    hindrances: [TURNS],
    helps: [Down],
    timers: ({ timer, fall }) => timer | (fall << 8),
    wear: ({ rest }) => packWear(rest),
    catchUp: tap,
  };
}

/**
 * Where taps do all that auto-shift can, the hands only bar a shift or a turn for one frame, and a
 * soft drop can stand in for any fall.
 */
function withTapsAlone({ softDrop }: DxTiming): SearchRules<DxState> {
  const barredSide = ({ held, das }: DxState): number => (das > 1 ? held & SIDEWAYS : 0);
  return {
    ...COMMON,
    inputs(state, masks) {
      let count = 0;
      masks[count++] = 0;
      if (state.phase !== 'falling') return count;
      if (usableDown(state)) masks[count++] = Down;
      for (let side: number = Left; side <= Right; side <<= 1) {
        if (barredSide(state) !== side) masks[count++] = side | (state.held & usableDown(state));
      }
      return withTurns(state, masks, count);
    },
    hands: (state) => barredSide(state) | (state.held & TURNS),
    hindrances: [SIDEWAYS, TURNS, SIDEWAYS | TURNS],
    helps: [],
    timers: () => 0,
    wear: ({ rest, fall, timer }) => packWear(rest, fall, LONGEST_DELAY - timer),
    catchUp: Math.max(1, softDrop - 1),
  };
}

export function dxSearchRules({ config: { timing } }: DxState, tap: number): SearchRules<DxState> {
  // Taps shift on every other frame at best.
  const tapsSuffice = tap === 1 && timing.dasDelay > 1 && timing.dasRepeat > 1;
  return tapsSuffice ? withTapsAlone(timing) : withAutoShift(tap);
}
