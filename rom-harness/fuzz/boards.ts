// Starting positions that play from an empty field would seldom reach.

import { ROWS } from '../../src/engine/dx/field.ts';
import { PIECE_LETTERS, pieceCells } from '../../src/engine/dx/pieces.ts';
import { DX } from '../../src/engine/dx/rule-set.ts';
import type { ActivePiece, PieceLetter } from '../../src/engine/game.ts';
import { cellsOf, EMPTY_ROW, isBlocked } from '../../src/engine/geometry.ts';
import { COLUMNS, type RuleSet } from '../../src/engine/rule-set.ts';
import type { Random } from '../random.ts';

const BLOCKS = `${PIECE_LETTERS}X`;

type Pattern = (x: number, y: number) => boolean;

/** Rows with a block wherever the pattern says so, but never a full one. */
function drawRows(random: Random, rows: number, isBlock: Pattern): string[] {
  return Array.from({ length: rows }, (_, y) => {
    const cells = Array.from({ length: COLUMNS }, (_, x) =>
      isBlock(x, y) ? random.pick(BLOCKS) : '.',
    );
    if (!cells.includes('.')) cells[random.between(0, COLUMNS - 1)] = '.';
    return cells.join('');
  });
}

const PATTERNS: readonly ((random: Random, rows: number) => Pattern)[] = [
  // Blocks in mid-air, which force every kick.
  (random) => {
    const density = random.between(5, 25) / 100;
    return () => random.chance(density);
  },
  // A rough skyline with holes under it.
  (random, rows) => {
    const tops = Array.from({ length: COLUMNS }, () => random.between(0, rows));
    return (x, y) => y >= tops[x] && random.chance(0.9);
  },
  // A well, so that clears come at once.
  (random) => {
    const width = random.pick([1, 1, 2, 3, 4]);
    const left = random.between(0, COLUMNS - width);
    return (x) => x < left || x >= left + width;
  },
];

/** A board for a field with this many rows above its floor. */
export function randomBoard(random: Random, openRows: number): string[] {
  if (random.chance(0.2)) return [];
  const rows = random.chance(0.2)
    ? openRows - random.between(0, 4)
    : random.between(1, openRows - 5);
  return drawRows(random, rows, random.pick(PATTERNS)(random, rows));
}

/** Some place where a piece fits, often at the ceiling, or none if a few tries find none. */
export function randomActive(
  random: Random,
  stack: readonly string[],
  ruleSet: RuleSet = DX,
): ActivePiece | undefined {
  const board = [...Array<string>(ruleSet.rows - stack.length).fill(EMPTY_ROW), ...stack];
  for (let tries = 0; tries < 20; tries++) {
    const piece = random.pick(PIECE_LETTERS) as PieceLetter;
    const x = random.between(-2, COLUMNS - 2);
    const y = random.chance(0.25) ? ruleSet.topY : random.between(0, ruleSet.rows - 2);
    const active = { piece, x, y, rotation: random.between(0, 3) };
    if (!cellsOf(ruleSet, active).some((cell) => isBlocked(board, cell))) return active;
  }
  return undefined;
}

/**
 * A piece that completes rows by locking where it is: at any height, the hidden row included, and
 * sometimes with an incomplete row between them.
 */
export function readyToClear(
  random: Random,
  openRows: number,
  ruleSet: RuleSet = DX,
): { board: string[]; active: ActivePiece } {
  const piece = random.pick(['I', random.pick(PIECE_LETTERS) as PieceLetter] as const);
  const rotation = random.between(0, 3);
  const cells = ruleSet.shape(piece, rotation);
  const [columns, rows] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const x = random.between(0 - Math.min(...columns), COLUMNS - 1 - Math.max(...columns));
  const y = random.chance(0.2) ? 0 : random.between(0, openRows - 1 - Math.max(...rows));
  const top = y + Math.min(...rows);
  const holes = Array.from({ length: openRows }, (_, row) =>
    rows.includes(row - y) && random.chance(0.8) ? -1 : random.between(0, COLUMNS - 1),
  );
  const board = drawRows(random, openRows, (column, row) => {
    if (cells.some(([dx, dy]) => x + dx === column && y + dy === row)) return false;
    return row >= top && column !== holes[row];
  });
  return { board, active: { piece, x, y, rotation } };
}

/** A piece among scattered blocks, one of which is in the way of its plain turn. */
export function readyToKick(
  random: Random,
  openRows: number,
): { board: string[]; active?: ActivePiece } {
  const board = drawRows(random, openRows, () => random.chance(0.1));
  const floor = Array<string>(ROWS - openRows).fill('='.repeat(COLUMNS));
  const active = randomActive(random, [...board, ...floor]);
  if (!active) return { board };
  const { piece, x, y, rotation } = active;
  const own = pieceCells(piece, rotation).map(String);
  const turned = pieceCells(piece, (rotation + random.pick([1, 3])) & 3);
  const swept = turned.filter((cell) => !own.includes(String(cell)));
  if (swept.length === 0) return { board, active };
  const [dx, dy] = random.pick(swept);
  const isBlock: Pattern = (column, row) =>
    board[row][column] !== '.' || (column === x + dx && row === y + dy);
  return { board: drawRows(random, openRows, isBlock), active };
}

/** The board with one to four rows filled up, within four rows, as a lock leaves them. */
export function withFullRows(random: Random, board: readonly string[], openRows: number): string[] {
  const top = random.between(0, openRows - 4);
  const full = random.between(1, 0b1111);
  return board.map((row, y) =>
    y >= top && y < top + 4 && (full >> (y - top)) & 1 ? row.replaceAll('.', 'X') : row,
  );
}
