import { Button } from '../../engine/button.ts';
import { EVERY_TGM_MODE } from '../../engine/tgm/modes.ts';
import { PIECE_LETTERS } from '../../engine/tgm/pieces.ts';
import type { TgmState } from '../../engine/tgm/state.ts';
import type { Outlook } from '../choice.ts';
import type { Weights } from '../judge.ts';
import type { Fingers, Move } from '../moves.ts';
import { Pilot, QUICKEST_GAP, type Routine, SEARCH_FRAMES } from '../pilot.ts';
import { rulesOf, TGM_RULES } from './rules.ts';

const { Left, Right, Down, B, C } = Button;

/**
 * Builds for Tetrises on a stack that slopes down from the middle, as 20G demands.
 *
 * Fitted by bench/cpu/tune.ts, all but `frame`, `caution` and `tetris`. The fitted `tetris` barely
 * outweighed four ready rows, and the player would pass a Tetris up.
 */
export const MASTER: Weights = {
  hole: 1.76,
  holedRow: 10.85,
  lid: 3.87,
  burial: -0.03,
  transition: 1.76,
  step: 0.26,
  cliff: -0.06,
  noFlat: 0.81,
  pit: 1.57,
  ready: -1.84,
  wellDepth: 0.11,
  leftWell: 0.01,
  rightWell: -3.36,
  uphill: 0.75,
  highUphill: 0.69,
  crown: -0.31,
  bulk: 3.06,
  danger: 0.11,
  landing: 0.36,
  frame: 0.02,
  single: 2.53,
  double: 2.47,
  triple: 0.29,
  tetris: -16,
  caution: 0.3,
};

const FINGERS: Fingers = { gap: QUICKEST_GAP, tucks: true, rushes: true };
/** How many landings it weighs with the preview, and before it has seen the preview. */
const FORESIGHT = 8;
const BLIND_FORESIGHT = 6;

/**
 * What can be held as a piece spawns: a charged direction, and an initial rotation. That turns
 * anticlockwise with C, which leaves A free to turn again on the very next frame.
 */
const OPENINGS = [0, Left, Right].flatMap((way) => [way, way | B, way | C]);
/** Frames before the spawn at which each half of an opening goes down. */
const CHARGE_LEAD = EVERY_TGM_MODE.dasDelay + 1;
const TURN_LEAD = QUICKEST_GAP;

/** An opening's buttons by frame, counted from so many frames before the spawn. */
function playOpening(opening: number, lead: number): (frame: number) => number {
  return (frame) => {
    if (lead - frame > CHARGE_LEAD) return 0;
    return lead - frame > TURN_LEAD ? opening & (Left | Right) : opening;
  };
}

export class TgmPilot extends Pilot<TgmState> {
  constructor(game: TgmState) {
    super(rulesOf(game), game);
  }

  protected *playPiece(): Routine {
    const { game, search, chooser } = this;
    while (game.phase === 'flash' || game.phase === 'clearing') yield 0;
    while (this.framesToSpawn() > EVERY_TGM_MODE.entryDelay) yield 0;
    const opening =
      this.framesToSpawn() === EVERY_TGM_MODE.entryDelay ? yield* this.#chooseOpening() : 0;

    const wait = Math.max(this.framesToSpawn(), QUICKEST_GAP - this.sincePress, SEARCH_FRAMES);
    const buttonsAt = playOpening(opening, wait);
    search.reset(game, FINGERS);
    search.addStart(game, wait, buttonsAt);
    yield* this.think(wait, buttonsAt);
    if (search.landings.length === 0) return;

    const outlook = this.#outlook();
    const landing = chooser.choose(outlook, chooser.shortlist(outlook, FORESIGHT), game.next);
    yield* this.follow(landing.move);
    yield* this.holdUntilLock(Down);
  }

  /**
   * The opening is due before the spawn shows the next preview. So it is that of the landing
   * which does best on average, over the seven pieces that may follow.
   */
  *#chooseOpening(): Routine<number> {
    const { game, search, chooser } = this;
    search.reset(game, FINGERS);
    for (const opening of OPENINGS) {
      search.addStart(
        game,
        EVERY_TGM_MODE.entryDelay,
        playOpening(opening, EVERY_TGM_MODE.entryDelay),
      );
    }
    // Those starts were a frame's work, and each candidate below is another's.
    // So an entry delay of under 24 frames leaves no time for this search.
    yield 0;
    yield* this.think(EVERY_TGM_MODE.entryDelay - CHARGE_LEAD - BLIND_FORESIGHT - 1, () => 0);

    const outlook = this.#outlook();
    let best: Move<TgmState> | undefined;
    let lowest = Infinity;
    for (const candidate of chooser.shortlist(outlook, BLIND_FORESIGHT)) {
      let cost = 0;
      for (let piece = 0; piece < PIECE_LETTERS.length; piece++) {
        cost += chooser.costWith(outlook, candidate, piece);
      }
      if (cost < lowest) {
        best = candidate.landing.move;
        lowest = cost;
      }
      yield 0;
    }
    while (best?.before) best = best.before;
    return best?.first ?? 0;
  }

  #outlook(): Outlook {
    const fallSpeed = TGM_RULES.fallSpeed(this.game);
    return { weights: MASTER, pending: 0, fallSpeed, gap: QUICKEST_GAP, hang: 0 };
  }
}
