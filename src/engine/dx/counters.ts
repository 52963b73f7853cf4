// Score, lines, level and the clock.

import type { DxState } from './state.ts';
import { TOP_SPEED_LEVEL } from './timing.ts';

export const SCORE_CAP = 9_999_999;
export const LINES_CAP = 999_999;
export const TOP_LEVEL = 30;

const CLEAR_POINTS: readonly number[] = [40, 100, 300, 1200];

/** Deliberate: the internal score wraps at 32 bits, while the shown one stops. */
function addScore(game: DxState, points: number): void {
  game.score = (game.score + points) | 0;
  game.shownScore += points;
  if (game.shownScore > SCORE_CAP) game.shownScore = SCORE_CAP;
}

function scoreDrop(game: DxState, rows: number): void {
  addScore(game, rows);
  game.softDrop = (game.softDrop + rows) & 0xffff;
}

/** A row fallen in a soft drop scores now, or waits for the lock. */
export function countDroppedRow(game: DxState): void {
  if (game.rules.dropPoints === 'row') scoreDrop(game, 1);
  else if (game.dropped < 0xff) game.dropped++;
}

/** Rows that wait for the lock are lost when the soft drop ends before it. */
export function forgetDrop(game: DxState): void {
  if (game.rules.dropPoints === 'lock') game.dropped = 0;
}

export function scoreDropAtLock(game: DxState): void {
  scoreDrop(game, game.dropped);
  game.dropped = 0;
}

/** Scores a clear at the level it was made on, then counts its rows and raises the level. */
export function countClear(game: DxState, rows: number): void {
  addScore(game, CLEAR_POINTS[rows - 1] * (Math.min(game.level, TOP_SPEED_LEVEL) + 1));
  game.clears[rows - 1] = (game.clears[rows - 1] + 1) & 0xffff;
  // Deliberate: power divides by the counter that wraps, not by the one that stops.
  game.lines = (game.lines + rows) & 0xffff;
  game.cappedLines = Math.min(game.cappedLines + rows, LINES_CAP);
  if (game.level < TOP_LEVEL && game.cappedLines >= (game.level + 1) * 10) game.level++;
}

/** Deliberate: the screen has room for five of the six digits, so 100,000 reads 0. */
export function shownLines(cappedLines: number): number {
  return cappedLines % 100_000;
}

/** Ultra's three minutes. */
export const ULTRA_FRAMES = 10_800;

const LAST_SECOND = 99 * 60 + 59;

/** The game's clock counts 60 frames as a second, so it runs a little slow, and stops at 99:59. */
export function clockSeconds(frame: number): number {
  return Math.min(Math.floor(frame / 60), LAST_SECOND);
}
