import { DX_RULES } from '../cpu/dx/rules.ts';
import { SIDEWAYS } from '../cpu/rules.ts';
import { Button, type Direction } from '../engine/button.ts';
import { ULTRA_FRAMES } from '../engine/dx/counters.ts';
import { pieceId } from '../engine/dx/pieces.ts';
import type { DxState } from '../engine/dx/state.ts';
import {
  addSteerings,
  addTurns,
  type Bound,
  type Moment,
  type Pruner,
  type Pruning,
  STEERINGS,
  type Terms,
  TURNS,
  turnBound,
} from './pruning.ts';

const { Left, Right, Up, Down, A, B } = Button;
const O = pieceId('O');

/** Bits of `barred`, beside the buttons that have to be let go before they work again. */
const DOWN_NEEDS_PRESS = Down;
const DOWN_NEEDS_RELEASE = Up;

/** Free taps shift on every other frame, and so do all that a slower auto-shift can. */
function tapsSuffice({ config: { timing } }: DxState, { tap, wait, fewest }: Terms): boolean {
  const isFree = tap === 1 && wait === 0 && fewest === 'frames';
  return isFree && timing.dasDelay > 1 && timing.dasRepeat > 1;
}

/**
 * Falls take their frames, and the lock one more. Alone that says little, since kicks can take a
 * piece down a wall at a row for two turns. So it is also mixed with the bound on turns, in the
 * share at which that trick gains nothing.
 */
function boundsOf(rowFrames: number, tap: number): Bound[] {
  const turns = turnBound(tap);
  const mix = (share: number): Bound => ({
    turn: (1 - share) * turns.turn,
    shift: 0,
    fall: share * rowFrames,
    landing: share * rowFrames,
    perFall: share,
    mostFall: rowFrames - 1,
    perWait: 1 - share,
    extra: share + (1 - share) * turns.extra,
  });
  return [mix(1), mix((2 * turns.turn) / (2 * turns.turn + rowFrames)), turns];
}

class DxPruning implements Pruning<DxState> {
  readonly fallStep = 1;
  readonly fallLimit: number;
  readonly lockFrames: number;
  readonly bounds: Bound[];

  readonly #tapsSuffice: boolean;
  readonly #dropsWhileShifting: boolean;
  readonly #isDownFree: boolean;
  readonly #turns: number;
  readonly #leastPauseFall: number;
  readonly #mayPauseInHang: boolean;

  constructor(game: DxState, terms: Terms) {
    const { softDrop } = game.config.timing;
    const { restarts, cancels, dropWhileShifting } = game.rules;
    this.fallLimit = game.gravity;
    this.lockFrames = game.lockFrames;
    this.bounds = boundsOf(Math.min(softDrop, game.gravity), terms.tap);
    this.#tapsSuffice = tapsSuffice(game, terms);
    this.#dropsWhileShifting = dropWhileShifting;
    this.#isDownFree = !dropWhileShifting && terms.fewest === 'frames';
    this.#turns = game.piece !== O || restarts.turn || cancels.turn ? A | B : 0;
    // From here on a soft drop acts at once however long the delay, and a kick shows as less `fall`.
    this.#leastPauseFall = Math.max(2, softDrop - 1);
    this.#mayPauseInHang = cancels.down && !cancels.shift && !cancels.turn;
  }

  read({ held, armed, direction, das, fall, timer, rest }: DxState, moment: Moment): void {
    moment.held = held;
    moment.direction = direction;
    moment.das = das;
    moment.fall = fall;
    moment.hang = timer;
    moment.rest = rest;
    let barred = moment.wait === 0 ? held & TURNS : 0;
    if (held & ~armed & Down) barred |= DOWN_NEEDS_RELEASE;
    if (this.#tapsSuffice) {
      moment.steering = 0;
      if (direction !== 0 && das > 1) barred |= direction < 0 ? Left : Right;
    } else {
      moment.steering =
        (held & SIDEWAYS) | (direction === 0 ? 0 : ((direction & 3) << 2) | (das << 4));
      if (!(held & armed & Down)) barred |= DOWN_NEEDS_PRESS;
    }
    moment.barred = barred;
  }

  write(moment: Moment, state: DxState): void {
    state.held = moment.held;
    state.armed = moment.barred & DOWN_NEEDS_RELEASE ? 0 : Down;
    state.direction = moment.direction as Direction;
    state.das = moment.das;
    state.fall = moment.fall;
    state.timer = moment.hang;
    state.rest = moment.rest;
  }

  /** A turn button does nothing after its first frame, nor does a Down that is not armed. */
  masks({ held, barred }: Moment, masks: Uint8Array): number {
    const down = barred & DOWN_NEEDS_RELEASE ? 0 : Down;
    let count = 0;
    if (this.#tapsSuffice) {
      masks[count++] = 0;
      if (down) masks[count++] = Down;
      for (let side: number = Left; side <= Right; side <<= 1) {
        if (barred & side) continue;
        if (down && this.#dropsWhileShifting) masks[count++] = side;
        masks[count++] = side | (this.#dropsWhileShifting ? down : held & down);
      }
    } else {
      count = addSteerings(masks, held, down, this.#isDownFree);
    }
    const turns = this.#turns & ~held;
    return addTurns(masks, count, turns & A, turns & B);
  }

  mayPause({ fall, hang }: Moment): boolean {
    return fall >= this.#leastPauseFall && (hang === 0 || this.#mayPauseInHang);
  }
}

export const DX_PRUNER: Pruner<DxState> = {
  rules: DX_RULES,
  lastFrame: ({ config, frame }) =>
    config.mode === 'ultra' && frame !== ULTRA_FRAMES ? (ULTRA_FRAMES - frame) >>> 0 : Infinity,
  openings: (game, terms) => (tapsSuffice(game, terms) ? [0] : STEERINGS),
  longestCharge: ({ config: { timing } }) => timing.dasDelay + timing.dasRepeat,
  forPiece: (game, terms) => new DxPruning(game, terms),
};
