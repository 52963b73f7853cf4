// A fumen's pages as a game: the stack that each shows, and the piece that it adds.

import type { Page } from 'tetris-fumen';
import type { PieceLetter } from '../engine/game.ts';
import { EMPTY_ROW, stackOf } from '../engine/geometry.ts';
import { need } from '../engine/input-error.ts';
import type { Cell, RulesName } from '../engine/rule-set.ts';
import { decodeText } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { decodePage, loweredMino, rowsOf, rulesByColours } from './fumen.ts';
import { extractCode } from './fumen-code.ts';

export interface GamePage {
  /** From 1, as in fumen's editor. */
  number: number;
  /** Before the piece, as `settled` gives it. */
  stack: string[];
  /** Its y counts up from 0, the stack's bottom row. */
  piece?: { letter: PieceLetter; cells: Cell[] };
}

/** A board without its full rows, which a solid floor's are too, and the empty ones on top. */
export function settled(board: readonly string[]): string[] {
  return stackOf(board.filter((row) => row.includes('.')));
}

/** Players grey out old blocks, so colours do not count. */
export function isSameStack(one: readonly string[], other: readonly string[]): boolean {
  const blocksOf = (rows: readonly string[]): string => rows.join('').replace(/[^.]/g, 'X');
  return blocksOf(one) === blocksOf(other);
}

function isPieceLetter(letter: string): letter is PieceLetter {
  return /^[ITZSJLO]$/.test(letter);
}

/** Openers are often painted: a page then has four more blocks of one colour, and no piece in play. */
function paintedPiece(before: string[], rows: string[]): GamePage['piece'] {
  const cells: Cell[] = [];
  const letters = new Set<string>();
  for (const [y, row] of rows.toReversed().entries()) {
    for (const [x, old] of [...(before.at(-1 - y) ?? EMPTY_ROW)].entries()) {
      if ((old === '.') === (row[x] === '.')) continue;
      cells.push([x, y]);
      letters.add(row[x]);
    }
  }
  const [letter] = letters;
  if (cells.length !== 4 || letters.size > 1 || !isPieceLetter(letter)) return undefined;
  return { letter, cells };
}

function lockedPiece(page: Page, rows: string[]): GamePage['piece'] {
  if (!page.operation || !page.flags.lock) return undefined;
  const mino = loweredMino(page, rows);
  need(isPieceLetter(mino.type), 'has a grey piece in play, which no game deals');
  return { letter: mino.type as PieceLetter, cells: mino.positions().map(({ x, y }) => [x, y]) };
}

function stackAfter({ stack, piece }: GamePage): string[] {
  const rows = stack.toReversed().map((row) => [...row]);
  for (const [x, y] of piece?.cells ?? []) {
    while (rows.length <= y) rows.push([...EMPTY_ROW]);
    if (y >= 0) rows[y][x] = 'X';
  }
  return settled(rows.reverse().map((row) => row.join('')));
}

/**
 * The pages from the first that adds a piece. Those before it are titles, or the field being drawn.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parsePages(
  source: string | Uint8Array,
  name = 'fumen',
): { pages: GamePage[]; rules: RulesName } {
  return inFile(name, () => {
    const pages: GamePage[] = [];
    const decoded = decodePage(extractCode(decodeText(source))).pages;
    for (const page of decoded) {
      const [number, rows] = [page.index + 1, rowsOf(page)];
      const locked = inFile(`page ${number}`, () => lockedPiece(page, rows));
      const before = locked || number === 1 ? undefined : stackAfter(pages[page.index - 1]);
      const painted = before && paintedPiece(before, rows);
      pages.push({ number, stack: painted ? before : settled(rows), piece: locked ?? painted });
    }
    const first = pages.findIndex(({ piece }) => piece);
    need(first >= 0, 'has no page that places a piece, so there is nothing to play');
    return { pages: pages.slice(first), rules: rulesByColours(decoded) };
  });
}
