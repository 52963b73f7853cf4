// Pieces and boards as text, under any rule set.

import type { ActivePiece } from './game.ts';
import { type Cell, COLUMNS, type RuleSet } from './rule-set.ts';

export const EMPTY_ROW: string = '.'.repeat(COLUMNS);

/** Where a piece's cells are in the field, in reading order. */
export function cellsOf(ruleSet: RuleSet, { piece, x, y, rotation }: ActivePiece): Cell[] {
  return ruleSet.shape(piece, rotation).map(([dx, dy]) => [x + dx, y + dy]);
}

/** Whether a wall, the floor or a block is there. Above the field, only the walls are. */
export function isBlocked(board: readonly string[], [x, y]: Cell): boolean {
  if (x < 0 || x >= COLUMNS || y >= board.length) return true;
  return y >= 0 && board[y][x] !== '.';
}

/** A trace line's falling piece. */
export function activeOf(
  view: {
    [Key in keyof ActivePiece]: ActivePiece[Key] | null;
  },
): ActivePiece | undefined {
  const { piece, x, y, rotation } = view;
  if (piece === null || x === null || y === null || rotation === null) return undefined;
  return { piece, x, y, rotation };
}

/** Whether a row of a board is one to be cleared. A solid floor's is not. */
export const isFull = (row: string): boolean => !/[.=]/.test(row);

/** A board without the empty rows on top. */
export function stackOf(board: readonly string[]): string[] {
  const top = board.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : board.slice(top);
}

/** A board without the solid floor of 40 Lines. */
export function aboveFloor(board: readonly string[]): string[] {
  return board.filter((row) => !row.includes('='));
}
