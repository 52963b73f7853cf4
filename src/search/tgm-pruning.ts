import { SIDEWAYS } from '../cpu/rules.ts';
import { TGM_RULES } from '../cpu/tgm/rules.ts';
import { Button, type Direction } from '../engine/button.ts';
import { EVERY_TGM_MODE, ONE_ROW } from '../engine/tgm/modes.ts';
import { pieceId } from '../engine/tgm/pieces.ts';
import type { TgmState } from '../engine/tgm/state.ts';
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

const { Left, Right, Down, A, B, C } = Button;
const O = pieceId('O');

/** A bit of `barred`, beside the turn buttons that have to be let go before they work again. */
const DOWN_NEEDS_PRESS = Down;

/** Then a direction or Down does the same whether it is new or not. */
function arePressesFree({ tap, fewest }: Terms, wait: number): boolean {
  return tap === 1 && wait === 0 && fewest === 'frames';
}

function boundsOf(gravity: number, tap: number): Bound[] {
  const fall = Math.min(1, ONE_ROW / gravity);
  const rows = { turn: 0, fall, mostFall: ONE_ROW, perWait: 0, extra: 0 };
  // A frame that shifts cannot drop, and falls only by gravity.
  const shift = Math.max(0, 1 - gravity / ONE_ROW);
  const bounds = [{ ...rows, shift, landing: fall, perFall: fall / ONE_ROW }, turnBound(tap)];
  // Down locks a piece as it lands, so one that is to move on has to wait for gravity.
  const byGravity = { ...rows, shift: 0, landing: ONE_ROW / gravity, perFall: 1 / gravity };
  return gravity < ONE_ROW ? [...bounds, byGravity] : bounds;
}

class TgmPruning implements Pruning<TgmState> {
  readonly fallStep: number;
  readonly fallLimit = ONE_ROW;
  readonly lockFrames = EVERY_TGM_MODE.lockDelay;
  readonly bounds: Bound[];

  readonly #terms: Terms;
  readonly #turns: boolean;

  constructor({ gravity, piece }: TgmState, terms: Terms) {
    this.fallStep = gravity;
    this.bounds = boundsOf(gravity, terms.tap);
    this.#terms = terms;
    this.#turns = piece !== O;
  }

  read({ held, direction, das, count, rest }: TgmState, moment: Moment): void {
    moment.held = held;
    moment.direction = direction;
    moment.das = das;
    moment.fall = count;
    moment.hang = 0;
    moment.rest = rest;
    const isFree = arePressesFree(this.#terms, moment.wait);
    const charge = direction === 0 ? 0 : ((direction & 3) << 2) | (das << 4);
    moment.steering = charge | (isFree ? 0 : held & SIDEWAYS);
    moment.barred =
      (moment.wait === 0 ? held & TURNS : 0) | (isFree || held & Down ? 0 : DOWN_NEEDS_PRESS);
  }

  write(moment: Moment, state: TgmState): void {
    state.held = moment.held;
    state.direction = moment.direction as Direction;
    state.das = moment.das;
    state.count = moment.fall;
    state.rest = moment.rest;
  }

  masks({ held, wait }: Moment, masks: Uint8Array): number {
    let count = 0;
    if (arePressesFree(this.#terms, wait)) {
      masks[count++] = 0;
      masks[count++] = Down;
      masks[count++] = Left | (held & Down);
      masks[count++] = Right | (held & Down);
    } else {
      count = addSteerings(masks, held, Down, this.#terms.fewest === 'frames');
    }
    return this.#turns ? addTurns(masks, count, held & A ? C & ~held : A, B & ~held) : count;
  }

  /** From two frames' worth on, the count that a resting piece is given shows as less `fall`. */
  mayPause({ fall }: Moment): boolean {
    return fall >= 2 * this.fallStep;
  }
}

export const TGM_PRUNER: Pruner<TgmState> = {
  rules: TGM_RULES,
  lastFrame: () => Infinity,
  openings({ next, held }, terms) {
    const isFree = arePressesFree(terms, terms.wait);
    const steerings = isFree ? [0, Left, Right] : STEERINGS;
    // C turns as A does, and is worth more only where it is down already.
    const turns = next === O ? [0] : [0, A, B, ...(held & C ? [C] : [])];
    return turns.flatMap((turn) => steerings.map((steering) => steering | turn));
  },
  // One frame before the spawn does not charge.
  longestCharge: () => EVERY_TGM_MODE.dasDelay + 1,
  forPiece: (game, terms) => new TgmPruning(game, terms),
};
