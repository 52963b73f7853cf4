// Level, score, grade and the GM gates.

import { CLEAR_EVENTS } from '../events.ts';
import { COLUMNS } from '../rule-set.ts';
import { countRows, ROWS } from './field.ts';
import { EVERY_TGM_MODE } from './modes.ts';
import type { TgmState } from './state.ts';

const { lastLevel, grades, gates } = EVERY_TGM_MODE;

/** The level at which the present section ends: the number under the level on screen. */
export function sectionEnd(level: number): number {
  return Math.min(level - (level % 100) + 100, lastLevel);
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
  game.level = Math.min(from + rows, lastLevel);
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    if (from < gate.level && game.level >= gate.level) {
      game.gates[index] = game.score >= gate.score && game.clock <= gate.clock;
    }
  }
}

/** From the lowest to the highest. */
export const GRADE_NAMES: readonly string[] = [...grades.map(([grade]) => grade), 'GM'];

export function gradeOf(score: number, gatesPassed: readonly boolean[]): string {
  if (gatesPassed.every(Boolean)) return 'GM';
  return GRADE_NAMES[grades.findLastIndex(([, needed]) => score >= needed)];
}

/** The score for the next grade; `null` from S9 on, where score alone does no more. */
export function nextGradeScore(score: number): number | null {
  return grades.find(([, needed]) => score < needed)?.[1] ?? null;
}
