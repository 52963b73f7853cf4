import { Button } from '../../engine/button.ts';
import type { DxState } from '../../engine/dx/state.ts';
import { drawNumber } from '../../engine/versus/state.ts';
import type { Weights } from '../judge.ts';
import type { Fingers, Landing } from '../moves.ts';
import { Pilot, type Routine, SEARCH_FRAMES } from '../pilot.ts';
import { DX_RULES, framesPerRow, hangFrames, lockFrames } from './rules.ts';
import type { Traits } from './traits.ts';

const FRAMES_PER_MINUTE = 3600;
/** How many pieces' time it remembers being ahead of its pace, or behind it. */
const MOST_AHEAD = 4;
const MOST_BEHIND = 12;
/** A well is not worth its risk when a piece falls more rows than this between two presses. */
const ATTACK_ROWS_PER_PRESS = 2;
/** Nor is it with fewer free rows than this above the stack. */
const ATTACK_ROOM = 8;

const idle = (): number => 0;

export class DxPilot extends Pilot<DxState> {
  readonly #traits: Traits;
  readonly #pending: () => number;
  readonly #random: { generator: number };
  /** A piece's share of a minute, and the frames left until the present piece is due to drop. */
  readonly #pieceFrames: number;
  #spare: number;
  #wasFalling = false;

  /** @param pending Gives the rows of garbage that wait to rise. */
  constructor(game: DxState, traits: Traits, seed: number, pending: () => number) {
    super(DX_RULES, game);
    this.#traits = traits;
    this.#pending = pending;
    this.#random = { generator: seed | 0 };
    this.#pieceFrames = FRAMES_PER_MINUTE / traits.piecesPerMinute;
    this.#spare = this.#pieceFrames / 2;
  }

  override buttons(): number {
    const falling = this.game.phase === 'falling';
    const share = this.#pieceFrames;
    if (this.#wasFalling && !falling) this.#spare += this.#varied(share);
    this.#wasFalling = falling;
    this.#spare = Math.max(-MOST_BEHIND * share, Math.min(this.#spare - 1, MOST_AHEAD * share));
    return super.buttons();
  }

  protected *playPiece(): Routine {
    const { game, search } = this;
    const traits = this.#traits;
    while (game.phase === 'clearing') yield 0;

    const gap = traits.gap + Math.floor(this.#fraction() * (traits.gapSpread + 1));
    const rushes = traits.keepsPace && this.#spare < -this.#pieceFrames;
    const fingers = { gap, tucks: traits.tucks, rushes };
    const reaction = Math.round(this.#varied(traits.reaction));
    const wait = Math.max(this.framesToSpawn() + reaction, gap - this.sincePress, SEARCH_FRAMES);
    search.reset(game, fingers);
    search.addStart(game, wait, idle);
    if (search.landings.length === 0) {
      // The piece will have locked before it can be touched.
      yield 0;
      return;
    }
    yield* this.think(wait, idle);

    const landing = this.#choose(gap);
    yield* this.follow(landing.move);
    while (game.phase === 'falling' && this.#spare > 0 && !(game.held & Button.Down)) {
      const stalls = traits.keepsPace && this.#spare > lockFrames(game);
      if (stalls && game.resting) yield* this.#stall(landing.spot, fingers);
      else yield 0;
    }
    yield* this.holdUntilLock(Button.Down);
  }

  #choose(gap: number): Landing<DxState> {
    const { game, chooser } = this;
    const { foresight, misjudgement, slips } = this.#traits;
    const [fallSpeed, hang] = [DX_RULES.fallSpeed(game), hangFrames(game)];
    const outlook = { weights: this.#weights(), pending: this.#pending(), fallSpeed, gap, hang };
    const error = (): number => misjudgement * (this.#fraction() - this.#fraction());
    const best = chooser.choose(outlook, chooser.shortlist(outlook, foresight, error), game.next);
    if (this.#fraction() >= slips) return best;
    const column = best.column + (this.#fraction() < 0.5 ? -1 : 1);
    const isBeside = (other: Landing<DxState>): boolean =>
      other.shape.outline === best.shape.outline && other.column === column;
    return this.search.landings.find(isBeside) ?? best;
  }

  /** It builds for a Tetris when one more would bring its share of them nearer to its habit. */
  #weights(): Weights {
    const { attack, survive, tetrisShare, gap } = this.#traits;
    const [singles, doubles, triples, tetrises] = this.game.clears;
    const lines = singles + 2 * doubles + 3 * triples + 4 * tetrises;
    const wantsTetris = 4 * tetrises + 2 < tetrisShare * (lines + 4);
    const hasTime = gap <= ATTACK_ROWS_PER_PRESS * framesPerRow(this.game);
    const hasRoom = DX_RULES.rows - this.search.stack.height - this.#pending() >= ATTACK_ROOM;
    return wantsTetris && hasTime && hasRoom ? attack : survive;
  }

  /**
   * Buys time as a person does, with a turn that kicks the resting piece up and so restarts its
   * lock delay. It turns only when the search has found the way back to the same spot.
   */
  *#stall(spot: number, fingers: Fingers): Routine {
    const { game, search } = this;
    for (const turn of [Button.A, Button.B]) {
      const buttonsAt = (frame: number): number => (frame === SEARCH_FRAMES ? turn : 0);
      search.reset(game, fingers);
      search.addStart(game, SEARCH_FRAMES + 1, buttonsAt);
      if (!(search.landings[0]?.move.state.y < game.y)) continue;
      search.reset(game, fingers);
      search.addStart(game, SEARCH_FRAMES + fingers.gap, buttonsAt);
      if (search.landings.length === 0) continue;
      yield* this.think(SEARCH_FRAMES, idle);
      const back = search.landings.find((landing) => landing.spot === spot);
      if (!back) continue;
      for (let frame = 0; frame < fingers.gap; frame++) yield frame === 0 ? turn : 0;
      yield* this.follow(back.move);
      return;
    }
    yield* this.holdUntilLock(0);
  }

  /** From 0 up to 1. */
  #fraction(): number {
    return (drawNumber(this.#random) >>> 8) / 2 ** 24;
  }

  /** A length of time, give or take a third: nobody plays like a metronome. */
  #varied(frames: number): number {
    return (frames * (2 + 2 * this.#fraction())) / 3;
  }
}
