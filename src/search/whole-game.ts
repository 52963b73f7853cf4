// A beam search for a whole game. Each round places one more piece in each of the most promising
// games so far. It sees all the pieces to come, as a tool-assisted run does.

import { PLACES, packPlace } from '../cpu/rules.ts';
import { FULL_ROW, Stack } from '../cpu/stack.ts';
import type { AnyGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { grouped } from '../text/numbers.ts';
import { Beam, type Ranked } from './beam.ts';
import { type Goal, goalOf } from './goals.ts';
import { type Lock, LockSearch, type PlacedPiece } from './lock-search.ts';
import { inputsOf, type Move, noMove, piecesOf, playMove, type SoloGame } from './move.ts';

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
  /** Called for each piece, with the share of the game that is played. */
  onProgress?: (share: number) => void;
}

export interface Finish {
  inputs: string;
  /** As those leave it. */
  game: SoloGame;
  /** Such as "a score of 612,000". */
  summary: string;
}

interface Candidate extends Move, Ranked {
  /** The frames that its last clear has still to take. */
  delay: number;
  /** The frames and the costs of its locks, without the delays of clears. `cost` adds the stack's. */
  spent: number;
}

/** Four cells on which a piece could lock, and what follows from that apart from its time. */
interface Spot {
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

/** Two stacks that share a hash only cost the beam a candidate. */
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
  readonly #locks: LockSearch<SoloGame['state']>;
  readonly #before = new Stack();
  readonly #after = new Stack();
  #branches = 0;
  /** By spot, ways that have led there, quickest first. */
  readonly #known = new Map<number, KnownWay[]>();
  #best: Move | undefined;

  constructor(start: SoloGame, goal: Goal, options: WholeGameOptions) {
    this.#goal = goal;
    this.#options = options;
    this.#locks = new LockSearch(goal.rules, goal.pruner, start.state);
  }

  get #work(): number {
    return this.#locks.work + this.#branches * BRANCH_WORK;
  }

  run(start: SoloGame): Finish | undefined {
    const { effort, onProgress } = this.#options;
    const zeros = { delay: 0, spent: 0, cost: 0, lines: 0, hash: 0 };
    let games: Candidate[] = [{ ...noMove(start), ...zeros }];
    let width = effort;
    while (games.length > 0) {
      onProgress?.(this.#goal.progress(games[0].game));
      const [next, workBefore] = [new Beam<Candidate>(width), this.#work];
      for (const candidate of games) {
        need(
          this.#work < effort * GAME_WORK,
          `the search stopped at its limit of ${grouped(effort * GAME_WORK)} steps; raise --effort for a higher one`,
        );
        this.#branch(candidate, next, candidate === games[0]);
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
    return { inputs: inputsOf(this.#best), game, summary: this.#goal.summary(game) };
  }

  /** A way from another game may not be the quickest in this one, so each gets its own search. */
  #tighten(start: SoloGame, finish: Move): void {
    const { tap } = this.#options;
    let [loose, tight] = [noMove(start), noMove(start)];
    for (const old of piecesOf(finish)) {
      loose = playMove(loose, tap, (frame) => old[frame]) as Move;
      const id = this.#idOf(loose.game.state);
      const [lock] = this.#search(tight, (piece) => this.#idOf(piece) === id);
      // Under a tap, a quicker way can leave the hands too tired for the next.
      if (!lock) return;
      const masks = this.#locks.masksOf(lock);
      tight = playMove(tight, tap, (frame) => masks[frame]) as Move;
    }
    this.#end(tight);
  }

  #search({ game, wait }: Move, wants: (piece: PlacedPiece) => boolean): Lock[] {
    return this.#locks.run(game.state, { tap: this.#options.tap, wait, fewest: 'frames', wants });
  }

  /**
   * Offers the beam each good placement of a candidate's next piece. A search costs a hundred times
   * what playing does, and fields are much alike. So ways that were found before are tried first, and
   * only the spots that none reaches are searched for. The best game adds fresh ways in each round.
   */
  #branch(from: Candidate, next: Beam<Candidate>, isBest: boolean): void {
    const { game } = from;
    this.#branches++;
    if (this.#best && !this.#goal.beats(game, this.#best.game)) return;

    const unreached = new Map<number, Spot>();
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
    if (locks.length === 0) this.#end(playMove(from, this.#options.tap, () => 0) as Move);
    for (const lock of locks) {
      const spot = unreached.get(this.#idOf(lock)) as Spot;
      const way = { masks: this.#locks.masksOf(lock), delay: from.delay };
      this.#remember(spot, way);
      this.#try(from, way, spot, next);
    }
  }

  #remember({ id }: Spot, way: KnownWay): void {
    const others = (this.#known.get(id) ?? []).filter(({ masks }) => `${masks}` !== `${way.masks}`);
    const ways = [way, ...others.slice(0, WAYS_KEPT - 1)];
    ways.sort((a, b) => framesOf(a) - framesOf(b));
    this.#known.set(id, ways);
  }

  /** Offers the beam the game after this way, if that locks the piece on the spot. */
  #try(from: Candidate, { masks, delay }: KnownWay, spot: Spot, next: Beam<Candidate>): boolean {
    const buttonsAt = (frame: number): number =>
      masks[Math.max(0, frame - from.delay + delay)] ?? 0;
    const move = playMove(from, this.#options.tap, buttonsAt);
    if (!move) return false;
    const { game, wait, way } = move;
    if (game.phase === 'over') this.#end(move);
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
  #spotsOf(from: Move): Spot[] {
    const { game } = from;
    const { rules, stackCost, lockCost } = this.#goal;
    const [before, after] = [this.#before, this.#after];
    rules.readStack(game.state, before);
    dropFullRows(before);
    const spots = new Map<number, Spot>();
    this.#search(from, (placed) => {
      const id = this.#idOf(placed);
      if (spots.has(id)) return false;
      const shape = rules.shapes[placed.piece][placed.rotation];
      const row = rules.rows - 1 - placed.y - shape.low;
      const cleared = after.place(before, shape, placed.x + shape.left, row);
      const [own, later] = [lockCost(game, cleared), stackCost(game, cleared, after)];
      spots.set(id, { id, cleared, own, later, hash: hashOf(after) });
      return false;
    });
    return [...spots.values()];
  }

  #idOf({ piece, x, y, rotation }: PlacedPiece): number {
    const { left, low, outline } = this.#goal.rules.shapes[piece][rotation];
    return piece * PLACES + packPlace(x + left, y + low, outline);
  }

  #end(move: Move): void {
    if (move.game.state.result !== 'finished') return;
    if (!this.#best || this.#goal.beats(move.game, this.#best.game)) this.#best = move;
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
