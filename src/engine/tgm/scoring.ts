// Level, score and the GM gates.

import { CLEAR_EVENTS } from '../events.ts';
import { COLUMNS } from '../rule-set.ts';
import { countRows, ROWS } from './field.ts';
import { GATES } from './grades.ts';
import type { TgmState } from './state.ts';

export const LAST_LEVEL = 999;

/** The level at which the present section ends: the number under the level on screen. */
export function sectionEnd(level: number): number {
  return Math.min(level - (level % 100) + 100, LAST_LEVEL);
}

/** A new piece raises the level, but only a clear carries it out of its section. */
export function countSpawn(game: TgmState): void {
  if (game.level + 1 < sectionEnd(game.level)) game.level++;
}

/** Scores the lock that has just been written to the field. */
export function countLock(game: TgmState): void {
  const rows = countRows(game.field, COLUMNS);
  game.combo = rows === 0 ? 1 : game.combo + 2 * rows - 2;
  if (rows === 0) return;

  game.tell?.(CLEAR_EVENTS[rows - 1]);
  const bravo = rows + countRows(game.field, 0) === ROWS ? 4 : 1;
  game.score += (((game.level + rows + 3) >> 2) + game.soft) * rows * game.combo * bravo;
  game.lines += rows;
  const from = game.level;
  game.level = Math.min(from + rows, LAST_LEVEL);
  for (let index = 0; index < GATES.length; index++) {
    const gate = GATES[index];
    if (from < gate.level && game.level >= gate.level) {
      game.gates[index] = game.score >= gate.score && game.clock <= gate.clock;
    }
  }
}
