// What the lab asks of the search, and what it gets back. Both are plain data, for a worker.

import type { PieceLetter } from '../../../engine/game.ts';
import { type AnySaved, startGame } from '../../../engine/index.ts';
import type { Cell } from '../../../engine/rule-set.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import { SearchLimitError } from '../../../search/lock-search.ts';
import { type Fewest, makeCells, type Placement, placements } from '../../../search/placements.ts';
import type { Timeline } from './timeline.ts';

export interface Question {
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
export type Answer = Solution | 'stopped';

/** A game that is built piece by piece keeps to `tap` from one piece to the next as well. */
export function questionAt(
  timeline: Timeline,
  at: number,
  tap: number,
  fewest: Fewest = 'frames',
): Question {
  const game = timeline.gameAt(at);
  const isPress = (place: number): boolean =>
    (timeline.buttonsInto(place) & ~timeline.buttonsInto(place - 1) & game.ruleSet.buttons) !== 0;
  let wait = tap - 1;
  for (let place = at; wait > 0 && !isPress(place); place--) wait--;
  return { state: game.save(), tap, wait, fewest };
}

function shapeOf(cells: Cell[]): string {
  const [[left, top]] = cells;
  return makeCells(cells.map(([x, y]) => [x - left, y - top]));
}

function byShape({ cells: a }: Placement, { cells: b }: Placement): number {
  return shapeOf(a).localeCompare(shapeOf(b)) || a[0][0] - b[0][0] || a[0][1] - b[0][1];
}

function solutionOf({ state, ...options }: Question): Solution {
  const game = startGame(resolveReplay({ start: { state } }));
  const reachable = placements(game, options).sort(byShape);
  const reached = new Set(reachable.map(({ cells }) => makeCells(cells)));
  const unlimited = options.tap === 1 ? [] : placements(game).sort(byShape);
  const ruledOut = unlimited.filter(({ cells }) => !reached.has(makeCells(cells)));
  const piece = game.active?.piece ?? game.next;
  while (game.phase === 'flash' || game.phase === 'clearing') game.step(0);
  return { piece, board: game.view().board, reachable, ruledOut };
}

export function solve(question: Question): Answer {
  try {
    return solutionOf(question);
  } catch (error) {
    if (error instanceof SearchLimitError) return 'stopped';
    throw error;
  }
}
