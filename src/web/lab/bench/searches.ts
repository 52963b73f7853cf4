// What the lab asks of the search, and what it gets back. Both are plain data, for a worker.

import type { PieceLetter } from '../../../engine/game.ts';
import { type AnySaved, startGame } from '../../../engine/index.ts';
import type { Cell, RulesName } from '../../../engine/rule-set.ts';
import { parsePages } from '../../../formats/fumen-pages.ts';
import {
  type DxReplay,
  type Replay,
  resolveReplay,
  type TgmReplay,
} from '../../../replay/replay.ts';
import { SearchLimitError } from '../../../search/lock-search.ts';
import {
  type Fewest,
  Hands,
  makeCells,
  type Placement,
  placements,
} from '../../../search/placements.ts';
import { type PlayedPages, playPages } from '../../../search/play-pages.ts';
import { inFile } from '../../../text/messages.ts';
import type { Timeline } from '../model/timeline.ts';

export interface PlacementQuery {
  state: AnySaved;
  tap: number;
  /** The frames for which the timeline's last press forbids another. */
  wait: number;
  fewest: Fewest;
}

export interface Solution {
  piece: PieceLetter;
  /** As the piece will find it, after any clear. */
  board: string[];
  /** By shape, and then from left to right. */
  reachable: Placement[];
  /** Those that only quicker hands can reach. */
  ruledOut: Placement[];
}

/** A search may stop at its limit of work. */
export type Solved = Solution | 'stopped';

/** A game that is built piece by piece keeps to `tap` from one piece to the next as well. */
export function queryAt(
  timeline: Timeline,
  at: number,
  tap: number,
  fewest: Fewest = 'frames',
): PlacementQuery {
  const from = Math.max(at - tap, 0);
  const [game, hands] = [timeline.gameAt(from), new Hands()];
  for (let point = from + 1; point <= at; point++) {
    hands.see(game, timeline.buttonsInto(point));
    game.step(timeline.buttonsInto(point));
  }
  return { state: game.save(), tap, wait: hands.wait(tap), fewest };
}

function shapeOf(cells: Cell[]): string {
  const [[left, top]] = cells;
  return makeCells(cells.map(([x, y]) => [x - left, y - top]));
}

function byShape({ cells: a }: Placement, { cells: b }: Placement): number {
  return shapeOf(a).localeCompare(shapeOf(b)) || a[0][0] - b[0][0] || a[0][1] - b[0][1];
}

function solutionOf({ state, ...options }: PlacementQuery): Solution {
  const game = startGame(resolveReplay({ start: { state } }));
  const reachable = placements(game, options).sort(byShape);
  const reached = new Set(reachable.map(({ cells }) => makeCells(cells)));
  const unlimited = options.tap === 1 ? [] : placements(game).sort(byShape);
  const ruledOut = unlimited.filter(({ cells }) => !reached.has(makeCells(cells)));
  const piece = game.active?.piece ?? game.next;
  while (game.phase === 'flash' || game.phase === 'clearing') game.step(0);
  return { piece, board: game.view().board, reachable, ruledOut };
}

export function solve(query: PlacementQuery): Solved {
  try {
    return solutionOf(query);
  } catch (error) {
    if (error instanceof SearchLimitError) return 'stopped';
    throw error;
  }
}

export interface FumenQuery {
  fumen: string;
  /** Left out, the fumen's colours choose. */
  rules?: RulesName;
  /** The bench's. It gives the mode, the level and the rest, if it is a solo game of those rules. */
  setup: Replay;
  tap: number;
}

export const PASTED = 'Pasted text';

function playFumen(query: FumenQuery, onPage: (page: number, last: number) => void): PlayedPages {
  const { fumen, setup, tap } = query;
  const { pages, rules: byColours } = parsePages(fumen, PASTED);
  const { rules = byColours } = query;
  const usual = resolveReplay({ rules } as unknown) as DxReplay | TgmReplay;
  const chosen = setup.mode !== 'versus' && setup.rules === rules ? setup : usual;
  return inFile(PASTED, () => playPages(chosen, pages, tap, onPage));
}

export const SEARCHES = { solve, playFumen };
