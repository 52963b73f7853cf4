import { dxSearchRules } from '../engine/dx/search-rules.ts';
import type { Game, PieceLetter } from '../engine/game.ts';
import { cellsOf } from '../engine/geometry.ts';
import type { AnyGame, GameKind } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import { LiveGame } from '../engine/live-game.ts';
import type { Cell, RuleSet } from '../engine/rule-set.ts';
import type { PieceState, SearchRules } from '../engine/search-rules.ts';
import { tgmSearchRules } from '../engine/tgm/search-rules.ts';
import { MAX_FRAMES, makeInputs } from '../input/inputs.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';
import { LockSearch } from './lock-search.ts';

export interface Placement {
  /** In reading order, on the field as it is at the lock. In TGM they may lie above row 0. */
  cells: Cell[];
  /** The fewest frames from now to that lock. */
  frames: number;
  /** One way to do it, as a replay's `inputs`, and that many frames long. */
  inputs: string;
}

export interface PlacementOptions {
  /** Among any so many frames in a row, at most one presses a new button. 1 is no limit. */
  tap?: number;
}

/** No replay is longer. */
export const SLOWEST_TAP = MAX_FRAMES;

/** As `tdx solve --target` takes them: "0,17 0,18 1,18 2,18". */
export function makeCells(cells: readonly Cell[]): string {
  return cells.join(' ');
}

function compareCells(a: readonly Cell[], b: readonly Cell[]): number {
  return a.reduce((order, [x, y], at) => order || x - b[at][0] || y - b[at][1], 0);
}

function search<State extends PieceState>(
  { ruleSet, state }: { ruleSet: RuleSet; state: State },
  rules: SearchRules<State>,
  tap: number,
  wait: number,
): Placement[] {
  const locks = new LockSearch(ruleSet, rules, state, tap);
  return locks
    .run(state, wait)
    .map((lock) => ({
      cells: cellsOf(ruleSet, { ...lock, piece: ruleSet.pieceLetters[lock.piece] as PieceLetter }),
      frames: lock.frames,
      inputs: makeInputs(locks.masksOf(lock)),
    }))
    .sort((a, b) => a.frames - b.frames || compareCells(a.cells, b.cells));
}

type Search<Kind> = (
  game: Extract<AnyGame, { kind: Kind }>,
  tap: number,
  wait: number,
) => Placement[];

const SEARCHES: { [Kind in GameKind]: Search<Kind> } = {
  dx: (game, tap, wait) => search(game, dxSearchRules(game.state, tap), tap, wait),
  tgm: (game, tap, wait) => search(game, tgmSearchRules(tap), tap, wait),
  versus() {
    throw new InputError('placements are found for solo DX and TGM, and this is a versus game');
  },
};

/** For hands that have just pressed a button, and may press none for `wait` frames, below `tap`. */
export function placementsAfter(game: AnyGame, tap: number, wait: number): Placement[] {
  return (SEARCHES[game.kind] as Search<GameKind>)(game, tap, wait);
}

/**
 * Every set of cells on which the falling piece can lock, or between pieces the next one, sorted
 * by `frames` and then by `cells`. The game stays as it is.
 *
 * @throws {InputError} For a versus game, or a `tap` that is not a whole number from 1.
 */
export function placements(game: Game, options: PlacementOptions = {}): Placement[] {
  if (!(game instanceof LiveGame)) {
    throw new InputError(`placements takes a game from createGame, not ${describe(game)}`);
  }
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`placements takes options such as { tap: 6 }, not ${describe(options)}`);
  }
  const { tap = 1 } = options;
  if (!Number.isInteger(tap) || tap < 1 || tap > SLOWEST_TAP) {
    throw new InputError(
      `tap must be a whole number from 1 to ${grouped(SLOWEST_TAP)}, not ${describe(tap)}`,
    );
  }
  return placementsAfter(game as AnyGame, tap, 0);
}
