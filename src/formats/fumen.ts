// Fumen, the notation in which players share boards. Its y grows upwards from the floor.

import { decoder, encoder, Field, Mino, type Page } from 'tetris-fumen';
import type { ActivePiece, GameView } from '../engine/game.ts';
import { activeOf, cellsOf, stackOf } from '../engine/geometry.ts';
import { type AnySaved, RULE_SETS } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { type Cell, COLUMNS, type RuleSet, type RulesName } from '../engine/rule-set.ts';
import { type Replay, resolveReplay } from '../replay/replay.ts';
import { decodeText } from '../text/decode.ts';
import { describe, inFile } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';

const FUMEN_ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
/** The library's time grows with the square of a code's length, and its memory with the pages. */
const MAX_CODE_LENGTH = 30_000;
/** A comment holds this many characters, counted after JavaScript's old `escape`. */
const MAX_COMMENT_LENGTH = 4095;
/** The comment of a quiz: the held piece, the current one, those to come, then any text. */
const QUIZ = /^#Q=\[[ITZSJLO]?\]\(([ITZSJLO]?)\)([ITZSJLO]*)(?:;(.*))?$/is;
const VERSION_MARK = /[vmd](\d{3})(?:@|%40)/i;

export function isFumen(text: string): boolean {
  return VERSION_MARK.test(text);
}

/** The code alone, from itself or from a link to any fumen site. */
function extractCode(text: string): string {
  const mark = VERSION_MARK.exec(text);
  if (!mark) throw new InputError('is not a fumen: it has no "v115@"');
  const [, version] = mark;
  need(['110', '115'].includes(version), `is a fumen of version ${version}; 110 and 115 are read`);
  const [tail] = text.slice(mark.index + mark[0].length).split(/[&#]/, 1);
  need(!isFumen(tail), 'holds more than one fumen; give one at a time');
  const data = tail
    .slice(0, 4 * MAX_CODE_LENGTH)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[?\s]/g, '')
    .replace(/[.,;)>"'`]{1,3}$/, '');
  need(data !== '', 'is an empty fumen: nothing follows the "@"');
  need(
    data.length <= MAX_CODE_LENGTH,
    `is a fumen of over ${grouped(MAX_CODE_LENGTH)} characters; export fewer pages`,
  );
  const stray = /[^A-Za-z\d+/]/.exec(data)?.[0];
  need(stray === undefined, `is a damaged fumen: no code has ${describe(stray)} in it`);
  return `v${version}@${data}`;
}

function decodePage(code: string, number: number): { page: Page; rows: string[]; pages: number } {
  try {
    const pages = decoder.decode(code);
    const page = pages[number - 1];
    need(page !== undefined, `has ${counted(pages.length, 'page')}, so no page ${number}`);
    const text = page.field.str({ reduced: false, garbage: false, separator: ' ' });
    return { page, rows: text.replaceAll('_', '.').split(' '), pages: pages.length };
  } catch (error) {
    if (error instanceof InputError) throw error;
    // The library's own words for running out of data.
    const cutOff = (error as Error).message === 'Unexpected fumen';
    throw new InputError(`is a fumen that is ${cutOff ? 'cut off' : 'damaged'}`);
  }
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

export interface FumenOptions {
  rules?: RulesName;
  /** From 1. */
  page?: number;
}

/**
 * One page of a fumen as a position: its board, its piece, its comment and a quiz's queue.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parseFumen(
  source: string | Uint8Array,
  name = 'fumen',
  { rules = 'dx', page: number = 1 }: FumenOptions = {},
): { replay: Replay; pages: number } {
  return inFile(name, () => {
    const { page, rows, pages } = decodePage(extractCode(decodeText(source)), number);
    const board = stackOf(rows);
    const field = RULE_SETS[rules];
    need(
      board.length <= field.rows,
      `has a board too tall: ${board.length} rows, where the ${field.name} field has ${field.rows}`,
    );
    const full = board.findLastIndex((row) => !row.includes('.'));
    need(
      full < 0,
      `has a full row, number ${board.length - full} from the floor; open a gap in it`,
    );

    const active = page.operation && toActive(page.mino(), field);
    const [, current = '', coming = '', text = ''] = QUIZ.exec(page.comment) ?? [
      ...['', '', ''],
      page.comment,
    ];
    const queue = (current + coming).toUpperCase();
    const pieces = active && queue[0] === active.piece ? queue.slice(1) : queue;
    const start = { board, active, pieces };
    return { replay: resolveReplay({ rules, comment: text || undefined, start }), pages };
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

/**
 * One frame as a fumen of one page. Solid floor becomes grey blocks.
 *
 * @param queue The pieces to come, which make the page a quiz.
 */
export function makeFumen(rules: RulesName, view: GameView, queue = '', comment = ''): string {
  const cells = view.board.join('').replaceAll('.', '_').replaceAll('=', 'X');
  const active = activeOf(view);
  const mino = active && toMino(active, RULE_SETS[rules]);
  const pieces = (active?.piece ?? '') + queue;
  const quiz = `#Q=[](${pieces[0]})${pieces.slice(1)}${comment && ';'}`;
  // Without the space, fumen would take such a comment for a quiz.
  const text = comment.startsWith('#Q=') ? ` ${comment}` : comment;
  return encoder.encode([
    {
      field: Field.create(cells.padStart(FUMEN_ROWS * COLUMNS, '_')),
      operation: mino?.isValid() ? mino.operation() : undefined,
      comment: fitted((queue && quiz) + text),
    },
  ]);
}

/** A game's present frame as a fumen, with what is left of a queue that its set-up gave. */
export function fumenOf(game: { save(): AnySaved; view(): GameView }, comment?: string): string {
  const saved = game.save();
  const { pieces, dealt, next } = 'sides' in saved ? saved.sides[0].game : saved;
  const queued = dealt < pieces.length || pieces.at(-1) === next;
  return makeFumen(saved.rules, game.view(), queued ? next + pieces.slice(dealt) : '', comment);
}
