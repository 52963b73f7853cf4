import type { Game, PieceLetter } from '../engine/game.ts';
import { cellsOf } from '../engine/geometry.ts';
import type { AnyGame, SoloGame } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { LiveGame } from '../engine/live-game.ts';
import type { Cell, RuleSet } from '../engine/rule-set.ts';
import { MAX_FRAMES, makeInputs } from '../input/inputs.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';
import { DX_PRUNER } from './dx-pruning.ts';
import { LockSearch, type PlacedPiece } from './lock-search.ts';
import type { SoloState } from './play.ts';
import type { Pruner } from './pruning.ts';
import { TGM_PRUNER } from './tgm-pruning.ts';

export interface Placement {
  /** In reading order, on the field as it is at the lock. In TGM they may lie above row 0. */
  cells: Cell[];
  /** The fewest frames from now to that lock, or else those of the way with the fewest presses. */
  frames: number;
  /** One way to do it, as a replay's `inputs`, and that many frames long. */
  inputs: string;
  /** The option `wait` for the next piece, after those inputs. */
  wait: number;
}

export const FEWEST = ['frames', 'presses'] as const;
export type Fewest = (typeof FEWEST)[number];

export interface PlacementOptions {
  /** Among any so many frames in a row, at most one presses a new button. 1 is no limit. */
  tap?: number;
  /** The frames from now in which no press is allowed. */
  wait?: number;
  /** Four cells, in any order. The list then has that placement or none, and comes sooner. */
  target?: readonly (readonly [x: number, y: number])[];
  /** With `presses`, the way on which the fewest buttons go down, and of those the quickest. */
  fewest?: Fewest;
  /** Called now and then in a long search, with the share of its limit of work that is used. */
  onProgress?: (share: number) => void;
}

const PRUNERS: Record<SoloGame['kind'], Pruner<SoloState>> = { dx: DX_PRUNER, tgm: TGM_PRUNER };

/** No replay is longer. */
export const SLOWEST_TAP = MAX_FRAMES;

/** In reading order, and as `tdx solve --target` takes them: "0,17 0,18 1,18 2,18". */
export function makeCells(cells: readonly (readonly number[])[]): string {
  return cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx).join(' ');
}

/** Follows a game's frames, and knows the `wait` that its own presses leave. */
export class Hands {
  #sincePress = Infinity;

  /** Call before each step. */
  see({ side, ruleSet }: AnyGame, buttons: number): void {
    this.#sincePress = buttons & ruleSet.buttons & ~side.held ? 1 : this.#sincePress + 1;
  }

  wait(tap: number): number {
    return Math.max(0, tap - this.#sincePress);
  }
}

function compareCells(a: readonly Cell[], b: readonly Cell[]): number {
  return a.reduce((order, [x, y], at) => order || x - b[at][0] || y - b[at][1], 0);
}

function cellsAt(ruleSet: RuleSet, { piece, x, y, rotation }: PlacedPiece): Cell[] {
  return cellsOf(ruleSet, { piece: ruleSet.pieceLetters[piece] as PieceLetter, x, y, rotation });
}

/** Gives the test of whether a piece lies on just these cells. */
export function covers(
  ruleSet: RuleSet,
  target: readonly (readonly number[])[],
): (piece: PlacedPiece) => boolean {
  const wanted = makeCells(target);
  return (piece) => makeCells(cellsAt(ruleSet, piece)) === wanted;
}

/** @throws {InputError} For a versus game. */
export function lockSearchOf(game: AnyGame): LockSearch<SoloState> {
  if (game.kind === 'versus') {
    throw new InputError('placements are found for solo DX and TGM, and this is a versus game');
  }
  return new LockSearch(PRUNERS[game.kind], game.state);
}

function checkFrames(name: string, value: number, least: number): void {
  need(
    Number.isInteger(value) && value >= least && value <= SLOWEST_TAP,
    `${name} must be a whole number from ${least} to ${grouped(SLOWEST_TAP)}, not ${describe(value)}`,
  );
}

export function isFourCells(cells: unknown): boolean {
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  if (!Array.isArray(cells) || cells.length !== 4 || !cells.every(isCell)) return false;
  return new Set(cells.map(String)).size === 4;
}

/**
 * Every set of cells on which the falling piece can lock, or between pieces the next one, sorted
 * by `frames` and then by `cells`. The game stays as it is.
 *
 * @throws {InputError} For a versus game, or an option that is out of range.
 * @throws {SearchLimitError} If the search reaches its limit of work. That is an `InputError` too.
 */
export function placements(game: Game, options: PlacementOptions = {}): Placement[] {
  if (!(game instanceof LiveGame)) {
    throw new InputError(`placements takes a game from createGame, not ${describe(game)}`);
  }
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`placements takes options such as { tap: 6 }, not ${describe(options)}`);
  }
  const { tap = 1, wait = 0, fewest = 'frames', target, onProgress } = options;
  checkFrames('tap', tap, 1);
  checkFrames('wait', wait, 0);
  need(FEWEST.includes(fewest), `fewest must be "frames" or "presses", not ${describe(fewest)}`);
  need(
    target === undefined || isFourCells(target),
    'target must be four different cells, such as [[0, 17], [0, 18], [1, 18], [2, 18]]',
  );

  const { ruleSet, state } = game as SoloGame;
  const wants = target && covers(ruleSet, target);
  const search = lockSearchOf(game as AnyGame);
  return search
    .run(state, { tap, wait, fewest, wants, onProgress })
    .map((lock) => ({
      cells: cellsAt(ruleSet, lock),
      frames: lock.frames,
      inputs: makeInputs(search.masksOf(lock)),
      wait: lock.wait,
    }))
    .sort((a, b) => a.frames - b.frames || compareCells(a.cells, b.cells));
}
