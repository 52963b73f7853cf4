// A fumen's pages as a replay: the quickest way to each page that still leaves a way to the next.

import { SIDEWAYS } from '../cpu/rules.ts';
import { Button } from '../engine/button.ts';
import { aboveFloor } from '../engine/geometry.ts';
import { ruleSetOf, type SoloGame, startGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import type { Cell } from '../engine/rule-set.ts';
import { type GamePage, isSameStack, settled } from '../formats/fumen-pages.ts';
import { type Replay, resolveReplay, type SoloReplay } from '../replay/replay.ts';
import { MAX_PIECES } from '../replay/values.ts';
import { counted, grouped } from '../text/numbers.ts';
import {
  type LockSearch,
  type PlacedPiece,
  type Query,
  SearchLimitError,
  WORK_LIMIT,
} from './lock-search.ts';
import { covers, type Fewest, lockSearchOf, makeCells, placements } from './placements.ts';
import { inputsSoFar, type PlayedSoFar, playPiece, type SoloState, startPlay } from './play.ts';

/** How many earlier pieces are played again, for the sake of a page that is out of reach. */
const PIECES_BACK = 2;
/** How long before a lock a direction is tried, to charge auto-shift for the next piece. */
const LONGEST_CHARGE = 32;

type PiecePage = Required<GamePage>;

export interface PlayedPages {
  /** Up to the first page that cannot be reached, if there is one. */
  replay: Replay;
  /** Such as "7 pieces and 2 lines in 412 frames". */
  summary: string;
  pieces: number;
  /** That page, and a sentence that names it and the cause. */
  unreached?: { page: number; message: string };
}

function targetOf({ game }: PlayedSoFar, { piece }: PiecePage): Cell[] {
  const bottom = aboveFloor(game.view().board).length - 1;
  return piece.cells.map(([x, y]) => [x, bottom - y]);
}

function isOnPage(page: PiecePage, from: PlayedSoFar): (piece: PlacedPiece) => boolean {
  return covers(from.game.ruleSet, targetOf(from, page));
}

/** All that one piece hands on to the next, apart from the field and the time. */
function handsOf({ game: { side }, wait }: PlayedSoFar): string {
  return `${wait} ${side.held} ${side.direction} ${side.direction && side.das}`;
}

/**
 * A way with other endings, which rest the hands or charge auto-shift. From each change of its
 * buttons, they stay as they are or are let go, and a direction may go down before the lock.
 */
function* otherEndings(
  from: PlayedSoFar,
  way: number[],
  tap: number,
): Generator<PlayedSoFar | undefined> {
  for (let cut = 0; cut <= way.length; cut++) {
    const last = way[cut - 1] ?? from.game.side.held;
    if (last === way[cut] && last === way[cut - 2] && cut < way.length - 1) continue;
    for (const kept of new Set([0, last & SIDEWAYS, last])) {
      const resting = (frame: number): number => (frame < cut ? way[frame] : kept);
      const rested = playPiece(from, tap, resting);
      yield rested;
      const lock = rested?.way.masks.length ?? 0;
      for (let press = Math.max(cut, lock - LONGEST_CHARGE); press < lock; press++) {
        for (const side of [Button.Left, Button.Right]) {
          yield playPiece(from, tap, (frame) => (frame < press ? resting(frame) : side));
        }
      }
    }
  }
}

/** Plays one page after another, each within one limit of work. */
class PageSearch {
  /** The game at the start, and after each page so far. */
  readonly plays: PlayedSoFar[];

  readonly #pages: PiecePage[];
  readonly #tap: number;
  readonly #locks: LockSearch<SoloState>;
  /** The hands with which each page has been left, to no avail. */
  readonly #tried = new Set<string>();
  /** The frames of other endings that have been played for the present page. */
  #endingsWork = 0;

  constructor(start: SoloGame, pages: PiecePage[], tap: number) {
    this.plays = [startPlay(start)];
    this.#pages = pages;
    this.#tap = tap;
    this.#locks = lockSearchOf(start);
  }

  /** Plays the next page, and earlier ones again if it must. */
  extend(): boolean {
    const { plays } = this;
    const last = plays.length - 1;
    this.#tried.clear();
    this.#locks.work = this.#endingsWork = 0;
    for (let at = last; at >= Math.max(0, last - PIECES_BACK); at--) {
      const found = this.#route(this.#pages.slice(at, last + 1), plays[at]);
      if (found) {
        plays.splice(at + 1, Infinity, ...found);
        return true;
      }
      if (at === last && !this.#hasPath(this.#pages[last], plays[last])) break;
    }
    return false;
  }

  /** Whether the piece could get there if time were no object. If not, no earlier piece can help. */
  #hasPath(page: PiecePage, from: PlayedSoFar): boolean {
    const spots = this.#locks.spots(from.game.state, { tap: 1, wait: 0, fewest: 'frames' });
    return spots.some(isOnPage(page, from));
  }

  #route([page, ...later]: PiecePage[], from: PlayedSoFar): PlayedSoFar[] | undefined {
    for (const play of this.#waysTo(page, from)) {
      const key = `${page.number} ${handsOf(play)}`;
      if (this.#tried.has(key)) continue;
      this.#tried.add(key);
      const rest = later.length === 0 ? [] : this.#route(later, play);
      if (rest) return [play, ...rest];
    }
    return undefined;
  }

  /** The quickest way to a page, and then slower ones, which are worked out only if asked for. */
  *#waysTo(page: PiecePage, from: PlayedSoFar): Generator<PlayedSoFar, void> {
    const isOnTarget = isOnPage(page, from);
    const quickest = this.#search(from, isOnTarget, 'frames');
    if (quickest.length === 0) return;
    yield playPiece(from, this.#tap, (frame) => quickest[frame]) as PlayedSoFar;

    const slower: PlayedSoFar[] = [];
    for (const way of [quickest, this.#search(from, isOnTarget, 'presses')]) {
      for (const play of otherEndings(from, way, this.#tap)) {
        this.#endingsWork += (play?.way.masks ?? way).length;
        if (play && isOnTarget(play.game.state)) slower.push(play);
      }
    }
    yield* slower.sort((a, b) => a.way.masks.length - b.way.masks.length);
  }

  #search({ game, wait }: PlayedSoFar, wants: Query['wants'], fewest: Fewest): number[] {
    const locks = this.#locks;
    const checkLimit = (share: number): void => {
      if ((locks.work + this.#endingsWork) / WORK_LIMIT + share >= 1) throw new SearchLimitError();
    };
    checkLimit(0);
    const query = { tap: this.#tap, wait, fewest, wants, onProgress: checkLimit };
    const [lock] = locks.run(game.state, query);
    return lock ? locks.masksOf(lock) : [];
  }
}

/** Why no search is needed to know that a page cannot follow. */
function obstacle(page: GamePage, from: PlayedSoFar): string | undefined {
  const { board, result } = from.game.view();
  if (!isSameStack(settled(board), page.stack)) {
    return 'its field is not the one that the pages before it leave';
  }
  if (!page.piece) return undefined;
  if (result) return `the game has ${result === 'finished' ? 'finished' : 'topped out'} by then`;
  const isAbove = targetOf(from, page as PiecePage).some(([, y]) => y < 0);
  const { hasCeiling } = from.game.ruleSet;
  return isAbove && hasCeiling ? `its ${page.piece.letter} lies above the field` : undefined;
}

function whyUnreached(page: PiecePage, from: PlayedSoFar, tap: number): string {
  const target = targetOf(from, page);
  const [piece, cells] = [page.piece.letter, makeCells(target)];
  if (tap > 1 && placements(from.game, { target }).length > 0) {
    return `the ${piece} needs quicker hands to lock on ${cells}`;
  }
  if (placements(from.game).length > 0) return `the ${piece} cannot lock on ${cells}`;
  return `the game ends before the ${piece} can lock`;
}

/** Plays the page, or else says why not. */
function playPage(page: GamePage, search: PageSearch, tap: number): string | undefined {
  const from = search.plays[search.plays.length - 1];
  try {
    let cause = obstacle(page, from);
    if (!cause && page.piece && !search.extend())
      cause = whyUnreached(page as PiecePage, from, tap);
    return cause && `Page ${page.number} cannot be reached: ${cause}.`;
  } catch (error) {
    if (!(error instanceof SearchLimitError)) throw error;
    return `Page ${page.number} was not reached: the search stopped at its limit of work.`;
  }
}

/** The set-up's rules, with the fumen's field and pieces. */
function setupFor(setup: Replay, pages: PiecePage[]): Replay {
  const game = startGame(setup);
  const given = 'state' in setup.start ? undefined : setup.start;
  const [{ stack, piece }] = pages;
  // The set-up may be the very game that the fumen was made from.
  const isSameStart = given?.active?.piece === piece.letter && isSameStack(given.board, stack);
  const active = isSameStart ? given.active : undefined;
  const letters = pages.slice(active ? 1 : 0).map((page) => page.piece.letter);
  const { dealer, pieceLetters } = ruleSetOf(setup);
  const deal = dealer(setup.seed);
  const isLong = letters.length > MAX_PIECES;
  need(
    !isLong || letters.every((letter) => letter === pieceLetters[deal()]),
    `has ${counted(letters.length, 'piece')}, and a replay can name only ` +
      `${grouped(MAX_PIECES)}; give fewer pages, or a set-up with the seed that dealt them`,
  );
  const room = aboveFloor(game.view().board).length;
  need(
    stack.length <= room,
    `has a board too tall: ${stack.length} rows, where the field has ${room}`,
  );
  const start = { ...given, board: stack, active, pieces: isLong ? '' : letters.join('') };
  return resolveReplay({ ...setup, level: game.level, start, meta: undefined } as unknown);
}

/**
 * Plays the pages under the set-up's rules.
 *
 * @param onPage Hears each page's number as its search begins.
 * @throws {InputError} If the set-up cannot hold the fumen's field or pieces.
 */
export function playPages(
  rules: SoloReplay,
  pages: GamePage[],
  tap: number,
  onPage?: (page: number, last: number) => void,
): PlayedPages {
  const piecePages = pages.filter((page): page is PiecePage => !!page.piece);
  const setup = setupFor(rules, piecePages);
  const search = new PageSearch(startGame(setup) as SoloGame, piecePages, tap);
  const { plays } = search;
  let unreached: PlayedPages['unreached'];
  for (const page of pages) {
    onPage?.(page.number, pages[pages.length - 1].number);
    const message = playPage(page, search, tap);
    if (!message) continue;
    unreached = { page: page.number, message };
    break;
  }

  // The replay goes on until the last piece's rows are gone, as on the page after it.
  const last = plays[plays.length - 1];
  const { game, way } = last;
  for (; game.phase === 'flash' || game.phase === 'clearing'; way.masks.push(0)) game.step(0);
  const pieces = plays.length - 1;
  const summary =
    `${counted(pieces, 'piece')} and ${counted(game.lines - plays[0].game.lines, 'line')} ` +
    `in ${counted(game.frame, 'frame')}`;
  const comment = `Computer-played from a fumen, with --tap ${tap}: ${summary}.`;
  return { replay: { ...setup, comment, inputs: inputsSoFar(last) }, summary, pieces, unreached };
}
