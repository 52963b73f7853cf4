// A beam search for a whole game. Each round places one more piece in each of the most promising
// games so far. It sees all the pieces to come, as a tool-assisted run does.

import { POSES, spotOf } from '../cpu/rules.ts';
import { FULL_ROW, Stack } from '../cpu/stack.ts';
import type { AnyGame, SoloGame } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { grouped } from '../text/numbers.ts';
import { Beam, type Ranked } from './beam.ts';
import { type Goal, goalOf } from './goals.ts';
import type { Lock, LockSearch, PlacedPiece } from './lock-search.ts';
import { lockSearchOf } from './placements.ts';
import {
  inputsSoFar,
  type PlayedSoFar,
  piecesOf,
  playPiece,
  type SoloState,
  startPlay,
} from './play.ts';

export const DEFAULT_EFFORT = 10;
/** At an effort of 1, the most steps of the engine for a whole game. */
const GAME_WORK = 100_000_000;
/** What judging a game's spots costs, in such steps. */
const BRANCH_WORK = 1000;
/** How many ways to one spot are remembered. */
const WAYS_KEPT = 8;

export interface WholeGameOptions {
  tap: number;
  /** The work is in proportion to it, and the same on any machine. */
  effort: number;
  /** Called often, with the share of the game that is played. */
  onProgress?: (share: number) => void;
}

export interface Finish {
  inputs: string;
  /** As those leave it. */
  game: SoloGame;
  /** Such as "a score of 612,000". */
  summary: string;
}

interface Contender extends PlayedSoFar, Ranked {
  /** The frames that its last clear has still to take. */
  delay: number;
  /** The frames and the costs of its locks, without the delays of clears. `cost` adds the stack's. */
  spent: number;
}

/** What follows from a lock on one spot, apart from its time. */
interface JudgedSpot {
  /** The piece and the spot, as one number. */
  id: number;
  cleared: number;
  /** The cost of the lock itself, and that of the stack that it leaves. */
  own: number;
  later: number;
  hash: number;
}

/** A way to a spot that was found in one game. `delay` is that game's. */
interface KnownWay {
  masks: number[];
  delay: number;
}

/** Two stacks that share a hash only cost the beam a contender. */
function hashOf({ rows, height }: Stack): number {
  let hash = 0;
  for (let row = 0; row < height; row++) {
    hash = Math.imul(hash ^ rows[row] ^ (hash >>> 15), 0x9e3779b1);
  }
  return hash >> 1;
}

function dropFullRows(stack: Stack): void {
  const kept = stack.rows.subarray(0, stack.height).filter((row) => row !== FULL_ROW);
  stack.rows.set(kept);
  stack.height = kept.length;
}

class WholeGameSearch {
  readonly #goal: Goal;
  readonly #options: WholeGameOptions;
  readonly #locks: LockSearch<SoloState>;
  readonly #before = new Stack();
  readonly #after = new Stack();
  #branches = 0;
  /** By spot, ways that have led there, quickest first. */
  readonly #known = new Map<number, KnownWay[]>();
  #best: PlayedSoFar | undefined;

  constructor(start: SoloGame, goal: Goal, options: WholeGameOptions) {
    this.#goal = goal;
    this.#options = options;
    this.#locks = lockSearchOf(start);
  }

  get #work(): number {
    return this.#locks.work + this.#branches * BRANCH_WORK;
  }

  run(start: SoloGame): Finish | undefined {
    const { effort, onProgress } = this.#options;
    const zeros = { delay: 0, spent: 0, cost: 0, lines: 0, hash: 0 };
    let games: Contender[] = [{ ...startPlay(start), ...zeros }];
    let width = Math.ceil(effort);
    while (games.length > 0) {
      const share = this.#goal.progress(games[0].game);
      const [next, workBefore] = [new Beam<Contender>(width), this.#work];
      for (const contender of games) {
        onProgress?.(share);
        if (this.#work >= effort * GAME_WORK) {
          throw new InputError(
            `the search stopped at its limit of ${grouped(effort * GAME_WORK)} steps; raise --effort for a higher one`,
          );
        }
        this.#branch(contender, next, contender === games[0]);
      }
      // The beam is as wide as the work allows, which depends on the speed and on the hands.
      const affordable = (games.length * effort * this.#goal.pieceWork) / (this.#work - workBefore);
      const wanted = Math.min((width + affordable) / 2, 2 * width);
      width = Math.ceil(Math.max(wanted, effort / 2));
      games = next.sorted();
    }
    if (!this.#best) return undefined;
    this.#tighten(start, this.#best);
    const { game } = this.#best;
    return { inputs: inputsSoFar(this.#best), game, summary: this.#goal.summary(game) };
  }

  /** A way from another game may not be the quickest in this one, so each gets its own search. */
  #tighten(start: SoloGame, finish: PlayedSoFar): void {
    const { tap } = this.#options;
    let [loose, tight] = [startPlay(start), startPlay(start)];
    for (const old of piecesOf(finish)) {
      loose = playPiece(loose, tap, (frame) => old[frame]) as PlayedSoFar;
      const id = this.#idOf(loose.game.state);
      const [lock] = this.#search(tight, (piece) => this.#idOf(piece) === id);
      // Under a tap, a quicker way can leave the hands too tired for the next.
      if (!lock) return;
      const masks = this.#locks.masksOf(lock);
      tight = playPiece(tight, tap, (frame) => masks[frame]) as PlayedSoFar;
    }
    this.#end(tight);
  }

  #search({ game, wait }: PlayedSoFar, wants: (piece: PlacedPiece) => boolean): Lock[] {
    return this.#locks.run(game.state, { tap: this.#options.tap, wait, fewest: 'frames', wants });
  }

  /**
   * Offers the beam each good placement of a contender's next piece. A search costs a hundred times
   * what playing does, and fields are much alike. So ways that were found before are tried first, and
   * only the spots that none reaches are searched for. The best game adds fresh ways in each round.
   */
  #branch(from: Contender, next: Beam<Contender>, isBest: boolean): void {
    const { game } = from;
    this.#branches++;
    if (this.#best && !this.#goal.beats(game, this.#best.game)) return;

    const unreached = new Map<number, JudgedSpot>();
    const spots = this.#spotsOf(from);
    for (const spot of spots) {
      const ways = this.#known.get(spot.id) ?? [];
      const frames = ways.length > 0 ? framesOf(ways[0]) : 0;
      const cost = from.spent + frames + spot.own + spot.later;
      const finishes = this.#goal.finishes(game, spot.cleared);
      if (!finishes && !next.hasRoomFor(cost, from.lines + spot.cleared)) continue;
      const isReached =
        !finishes && !isBest && ways.some((way) => this.#try(from, way, spot, next));
      if (!isReached) unreached.set(spot.id, spot);
    }
    if (unreached.size === 0 && spots.length > 0) return;

    const locks = this.#search(from, (piece) => unreached.has(this.#idOf(piece)));
    // Ultra's time may run out before the piece can lock.
    if (locks.length === 0) this.#end(playPiece(from, this.#options.tap, () => 0) as PlayedSoFar);
    for (const lock of locks) {
      const spot = unreached.get(this.#idOf(lock)) as JudgedSpot;
      const way = { masks: this.#locks.masksOf(lock), delay: from.delay };
      this.#remember(spot, way);
      this.#try(from, way, spot, next);
    }
  }

  #remember({ id }: JudgedSpot, way: KnownWay): void {
    const others = (this.#known.get(id) ?? []).filter(({ masks }) => `${masks}` !== `${way.masks}`);
    const ways = [way, ...others.slice(0, WAYS_KEPT - 1)];
    ways.sort((a, b) => framesOf(a) - framesOf(b));
    this.#known.set(id, ways);
  }

  /** Offers the beam the game after this way, if that locks the piece on the spot. */
  #try(
    from: Contender,
    { masks, delay }: KnownWay,
    spot: JudgedSpot,
    next: Beam<Contender>,
  ): boolean {
    const buttonsAt = (frame: number): number =>
      masks[Math.max(0, frame - from.delay + delay)] ?? 0;
    const play = playPiece(from, this.#options.tap, buttonsAt);
    if (!play) return false;
    const { game, wait, way } = play;
    if (game.phase === 'over') this.#end(play);
    const frames = way.masks.length - from.delay;
    if (frames > masks.length - delay || this.#idOf(game.state) !== spot.id) return false;
    if (game.phase === 'over') return true;
    const spent = from.spent + frames + spot.own;
    next.offer({
      game,
      wait,
      way,
      delay: spot.cleared > 0 ? this.#goal.clearDelay : 0,
      spent,
      cost: spent + spot.later,
      lines: from.lines + spot.cleared,
      hash: spot.hash,
    });
    return true;
  }

  /** Every spot that the next piece could reach if time were no object. */
  #spotsOf(from: PlayedSoFar): JudgedSpot[] {
    const { game } = from;
    const { rules } = this.#locks;
    const { stackCost, lockCost } = this.#goal;
    const [before, after] = [this.#before, this.#after];
    rules.readStack(game.state, before);
    dropFullRows(before);
    const terms = { tap: this.#options.tap, wait: from.wait, fewest: 'frames' } as const;
    return this.#locks.spots(game.state, terms).map((placed) => {
      const shape = rules.shapes[placed.piece][placed.rotation];
      const row = rules.rows - 1 - placed.y - shape.low;
      const cleared = after.place(before, shape, placed.x + shape.left, row);
      const [own, later] = [lockCost(game, cleared), stackCost(game, cleared, after)];
      return { id: this.#idOf(placed), cleared, own, later, hash: hashOf(after) };
    });
  }

  #idOf({ piece, x, y, rotation }: PlacedPiece): number {
    return piece * POSES + spotOf(this.#locks.rules.shapes[piece][rotation], x, y);
  }

  #end(play: PlayedSoFar): void {
    if (play.game.state.result !== 'finished') return;
    if (!this.#best || this.#goal.beats(play.game, this.#best.game)) this.#best = play;
  }
}

function framesOf({ masks, delay }: KnownWay): number {
  return masks.length - delay;
}

/**
 * The best finish that it finds. There is none if every game that it tried topped out.
 *
 * @throws {InputError} If the game has no finish ahead of it, or at the limit of work.
 */
export function playWholeGame(game: AnyGame, options: WholeGameOptions): Finish | undefined {
  const goal = goalOf(game);
  const start = game as SoloGame;
  const ending = start.state.result === 'finished' ? 'finished' : 'topped out';
  need(start.phase !== 'over', `starts from a game that has already ${ending}`);
  return new WholeGameSearch(start, goal, options).run(start);
}
