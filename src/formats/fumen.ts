// Fumen, the notation in which players share boards. Its y grows upwards from the floor.

import { decoder, type EncodePage, encoder, Field, Mino, type Page } from 'tetris-fumen';
import type { ActivePiece, GameView } from '../engine/game.ts';
import { activeOf, cellsOf, isFull, stackOf } from '../engine/geometry.ts';
import { type AnySaved, RULE_SETS, RULES_NAMES } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { type Cell, COLUMNS, type RuleSet, type RulesName } from '../engine/rule-set.ts';
import { type Replay, resolveReplay } from '../replay/replay.ts';
import { MAX_PIECES } from '../replay/values.ts';
import { decodeText } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { extractCode } from './fumen-code.ts';

const FUMEN_ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
/** A comment holds this many characters, counted after JavaScript's old `escape`. */
const MAX_COMMENT_LENGTH = 4095;
/** A quiz, up to its text: the held piece, the current one, then those to come. */
const QUIZ = /^#Q=\[([ITZSJLO]?)\]\(([ITZSJLO]?)\)([ITZSJLO]*)$/i;
/** Fumen has a switch between the guideline's colours and rotation, and those of TGM. */
const HAS_GUIDELINE_COLOURS: Readonly<Record<RulesName, boolean>> = { dx: true, tgm1: false };
const GREY_ROW = 'X'.repeat(COLUMNS);
/** Each step of a set-up's `height` is so many rows of solid floor. */
const ROWS_IN_A_HEIGHT = 2;

/** Top first, without the page's piece. */
export function rowsOf({ field }: Page): string[] {
  const text = field.str({ reduced: false, garbage: false, separator: ' ' });
  return text.replaceAll('_', '.').split(' ');
}

export function decodePage(
  code: string,
  number = 1,
): { page: Page; rows: string[]; pages: Page[] } {
  try {
    const pages = decoder.decode(code);
    const page = pages[number - 1];
    need(page !== undefined, `has ${counted(pages.length, 'page')}, so no page ${number}`);
    return { page, rows: rowsOf(page), pages };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('is a fumen that is damaged');
  }
}

function parseComment(comment: string): { hold: string; queue: string; text: string } {
  const [head] = comment.split(';', 1);
  const quiz = comment.startsWith('#Q=') && QUIZ.exec(head.replace(/\s/g, '').toUpperCase());
  if (!quiz) return { hold: '', queue: '', text: comment };
  return { hold: quiz[1], queue: quiz[2] + quiz[3], text: comment.slice(head.length + 1) };
}

/** A quiz loses its text's white space on the pages after the one that sets it. */
function textOf(page: Page, pages: Page[]): string {
  const { text } = parseComment(page.comment);
  const first = parseComment(pages[page.refs.comment ?? page.index].comment).text;
  return first.replace(/\s/g, '') === text ? first : text;
}

/** What a quiz has left to deal, once the piece in play is taken from it. */
function piecesOf(page: Page, notes: string[]): string {
  const { hold, queue } = parseComment(page.comment);
  const inPlay = page.operation?.type ?? '';
  // An empty hold can take the first piece, which brings the second into play.
  const index = [...queue.slice(0, hold === '' ? 2 : 1)].indexOf(inPlay);
  const pieces = index < 0 ? queue : queue.slice(0, index) + queue.slice(index + 1);
  if (hold !== '' && (index >= 0 || hold !== inPlay)) {
    notes.push(`dropped the held ${hold}, as the game has no hold`);
  }
  if (pieces.length > MAX_PIECES) {
    const rest = grouped(pieces.length - MAX_PIECES);
    notes.push(
      `kept the quiz's first ${grouped(MAX_PIECES)} pieces, and dropped the other ${rest}`,
    );
  }
  return pieces.slice(0, MAX_PIECES);
}

/** The page's piece, fallen with the rows around it when the full ones go, but for a solid floor's. */
export function loweredMino(page: Page, rows: string[], floorRows = 0): Mino {
  const mino = page.mino();
  const rowsOfPiece = mino.positions().map(({ y }) => rows.length - 1 - y);
  need(
    !rowsOfPiece.some((index) => rows[index] && isFull(rows[index])),
    `has its ${mino.type} piece inside a full row`,
  );
  const fall = rows.filter((row, index) => index > rowsOfPiece[0] && isFull(row)).length;
  return new Mino(mino.type, mino.rotation, mino.x, mino.y - fall + floorRows);
}

/** The move that puts one set of cells on another of the same shape. */
function offsetBetween(from: Cell[], to: Cell[]): Cell | undefined {
  const [a, b] = [from, to].map((cells) => cells.toSorted((p, q) => p[1] - q[1] || p[0] - q[0]));
  const [dx, dy] = [b[0][0] - a[0][0], b[0][1] - a[0][1]];
  return a.every(([x, y], at) => x + dx === b[at][0] && y + dy === b[at][1]) ? [dx, dy] : undefined;
}

/** Two rotations of I, S and Z have one shape, so the like-numbered one is tried first. */
function rotationsFrom(first: number): number[] {
  return [0, 1, 2, 3].map((turns) => (first + turns) & 3);
}

function fieldCells(mino: Mino, ruleSet: RuleSet): Cell[] {
  return mino.positions().map(({ x, y }) => [x, ruleSet.rows - 1 - y]);
}

function toActive(mino: Mino, ruleSet: RuleSet): ActivePiece {
  const { name, shape, topY } = ruleSet;
  const piece = mino.type as ActivePiece['piece'];
  need(/^[ITZSJLO]$/.test(piece), 'has a grey piece in play, which no game deals');
  for (const rotation of rotationsFrom(ROTATIONS.indexOf(mino.rotation))) {
    const at = offsetBetween(shape(piece, rotation), fieldCells(mino, ruleSet));
    if (at && at[1] >= topY) return { piece, x: at[0], y: at[1], rotation };
  }
  throw new InputError(`has its ${piece} piece above the top of the ${name} field`);
}

function toMino(active: ActivePiece, ruleSet: RuleSet): Mino | undefined {
  for (const rotation of rotationsFrom(active.rotation)) {
    const mino = new Mino(active.piece, ROTATIONS[rotation], 0, 0);
    const at = offsetBetween(fieldCells(mino, ruleSet), cellsOf(ruleSet, active));
    if (at) return new Mino(mino.type, mino.rotation, at[0], -at[1]);
  }
  return undefined;
}

export function rulesByColours([first]: Page[]): RulesName {
  return RULES_NAMES.find(
    (rules) => HAS_GUIDELINE_COLOURS[rules] === first.flags.colorize,
  ) as RulesName;
}

/** The set-up whose solid floor is just as high as the full grey rows at the bottom, if there is one. */
function floorOf(rows: string[], { modes }: RuleSet): { mode: string; height: number } | undefined {
  const grey = rows.length - 1 - rows.findLastIndex((row) => row !== GREY_ROW);
  const height = grey / ROWS_IN_A_HEIGHT;
  const mode = modes.find(({ topHeight = 0 }) => height <= topHeight);
  return mode && height > 0 && Number.isInteger(height) ? { mode: mode.id, height } : undefined;
}

export interface FumenOptions {
  /** Left out, it is TGM for a fumen in TGM's colours, and DX for any other. */
  rules?: RulesName;
  /** From 1. */
  page?: number;
}

/**
 * One page of a fumen as a position: its floor, its board, its piece, its comment and a quiz's queue.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parseFumen(
  source: string | Uint8Array,
  name = 'fumen',
  options: FumenOptions = {},
): { replay: Replay; pages: number; notes: string[] } {
  return inFile(name, () => {
    const { page, rows, pages } = decodePage(extractCode(decodeText(source)), options.page ?? 1);
    const { rules = rulesByColours(pages) } = options;
    const field = RULE_SETS[rules];
    const board = stackOf(rows.filter((row) => !isFull(row)));
    const floor = floorOf(rows, field);
    const floorRows = (floor?.height ?? 0) * ROWS_IN_A_HEIGHT;
    need(
      board.length + floorRows <= field.rows,
      `has a board too tall: ${board.length + floorRows} rows, where the ${field.name} field has ${field.rows}`,
    );
    const full = rows.filter(isFull).length - floorRows;
    const notes =
      full > 0 ? [`removed ${counted(full, 'full row')}, as fumen's next page would`] : [];

    const active = page.operation && toActive(loweredMino(page, rows, floorRows), field);
    const start = { board, active, pieces: piecesOf(page, notes) };
    const replay = resolveReplay({
      rules,
      ...floor,
      comment: textOf(page, pages) || undefined,
      start,
    });
    return { replay, pages: pages.length, notes };
  });
}

/** As much of a comment as fumen can hold, cut between characters. */
function fitted(comment: string): string {
  let room = MAX_COMMENT_LENGTH;
  let kept = '';
  for (const character of comment) {
    room -= escape(character).length;
    if (room < 0) break;
    kept += character;
  }
  return kept;
}

/** Solid floor becomes grey blocks. */
export function makePage(
  ruleSet: RuleSet,
  board: readonly string[],
  active: ActivePiece | undefined,
): EncodePage {
  const cells = board.join('').replaceAll('.', '_').replaceAll('=', 'X');
  // A piece that has climbed higher than a set-up may put one could not be read back.
  const mino = active && active.y >= ruleSet.topY ? toMino(active, ruleSet) : undefined;
  return {
    field: Field.create(cells.padStart(FUMEN_ROWS * COLUMNS, '_')),
    operation: mino?.isValid() ? mino.operation() : undefined,
    flags: { colorize: HAS_GUIDELINE_COLOURS[ruleSet.id] },
  };
}

/** @param pieces The one in play and those to come, which make the page a quiz. */
export function makeComment(comment: string, pieces: string, notes: string[]): string {
  const quiz = pieces && `#Q=[](${pieces[0]})${pieces.slice(1)}${comment && ';'}`;
  // Without the space, fumen would take such a comment for a quiz.
  const head = quiz + (comment.startsWith('#Q=') ? ' ' : '');
  const kept = fitted(head + comment);
  if (kept.length < head.length + comment.length) {
    const characters = counted([...kept].length - head.length, 'character');
    notes.push(`cut the comment to the ${characters} that a fumen has room for`);
  }
  return kept;
}

/**
 * One frame as a fumen of one page.
 *
 * @param queue The pieces to come, which make the page a quiz.
 * @param notes Is given a clause for each thing that had to change.
 */
export function makeFumen(
  rules: RulesName,
  view: GameView,
  queue = '',
  comment = '',
  notes: string[] = [],
): string {
  const page = makePage(RULE_SETS[rules], view.board, activeOf(view));
  const pieces = queue && (page.operation?.type ?? '') + queue;
  return encoder.encode([{ ...page, comment: makeComment(comment, pieces, notes) }]);
}

/** A game's present frame as a fumen, with its preview and what is left of its set-up's queue. */
export function fumenOf(
  game: { save(): AnySaved; view(): GameView },
  comment?: string,
  notes?: string[],
): string {
  const saved = game.save();
  const { pieces, dealt, next } = 'sides' in saved ? saved.sides[0].game : saved;
  return makeFumen(saved.rules, game.view(), next + pieces.slice(dealt), comment, notes);
}
