// The field and the shapes of either rule set, for code that works on boards as text.

import * as dxField from './dx/field.ts';
import * as dxPieces from './dx/pieces.ts';
import type { ActivePiece, PieceLetter } from './game.ts';
import * as tgmField from './tgm/field.ts';
import * as tgmPieces from './tgm/pieces.ts';

export type RulesName = 'dx' | 'tgm1';
export type Cell = [x: number, y: number];

export const COLUMNS: number = dxField.COLUMNS;
export const EMPTY_ROW: string = '.'.repeat(COLUMNS);

interface Geometry {
  name: string;
  /** With the hidden one. */
  rows: number;
  /** The highest row in which a set-up may put a piece's box. */
  topY: number;
  shape(piece: PieceLetter, rotation: number): Cell[];
}

export const GEOMETRY: Record<RulesName, Geometry> = {
  dx: { name: 'DX', rows: dxField.ROWS, topY: 0, shape: dxPieces.pieceCells },
  tgm1: { name: 'TGM', rows: tgmField.ROWS, topY: -2, shape: tgmPieces.pieceCells },
};

/** Where a piece's cells are in the field, in reading order. */
export function cellsOf(rules: RulesName, { piece, x, y, rotation }: ActivePiece): Cell[] {
  return GEOMETRY[rules].shape(piece, rotation).map(([dx, dy]) => [x + dx, y + dy]);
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

/** A board without the empty rows on top. */
export function stackOf(board: readonly string[]): string[] {
  const top = board.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : board.slice(top);
}
