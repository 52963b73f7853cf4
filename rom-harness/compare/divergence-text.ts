// A divergence as text for a person.

import { DX } from '../../src/engine/dx/rule-set.ts';
import type { ActivePiece } from '../../src/engine/game.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import type { RuleSet } from '../../src/engine/rule-set.ts';
import { alignColumns, describe } from '../../src/text/messages.ts';
import type { Snapshot } from '../gameboy/fields.ts';
import type { FrameState } from '../sides/side.ts';
import type { Divergence, FieldDifference } from './comparison.ts';

export type Pictured = Pick<Snapshot, 'board' | 'piece' | 'x' | 'y' | 'rotation'>;
const PICTURED = ['board', 'piece', 'x', 'y', 'rotation'] as const;

/** The locked cells, with the active piece in small letters. */
export function picture(
  { board, piece, x, y, rotation }: Pictured,
  ruleSet: RuleSet = DX,
): string[] {
  const rows = board.map((row) => [...row]);
  const drawable =
    [...ruleSet.pieceLetters].includes(piece as string) &&
    [0, 1, 2, 3].includes(rotation as number) &&
    [x, y].every(Number.isInteger);
  if (drawable) {
    for (const [column, row] of cellsOf(ruleSet, { piece, x, y, rotation } as ActivePiece)) {
      if (rows[row]?.[column]) rows[row][column] = String(piece).toLowerCase();
    }
  }
  return rows.map((row) => row.join(''));
}

/** Another implementation may give any text, of which only the plain and short goes unquoted. */
function valueText(value: unknown): string {
  if (value === undefined) return 'missing';
  return typeof value === 'string' && /^[\w.=?#$ -]{1,24}$/.test(value) ? value : describe(value);
}

/** Values of two types, such as 12 and "12", are quoted so that they do not read the same. */
function valueLine(name: string, values: unknown[]): string[] {
  const [engine, rom] = values.map(valueText);
  return [name, ...values.map(engine === rom ? describe : valueText)];
}

/** One line for a value, and one for each item that differs in a list. */
function fieldLines({ name, engine, rom, previous }: FieldDifference<string, unknown>): string[][] {
  if (!Array.isArray(engine) || !Array.isArray(rom) || engine.length !== rom.length) {
    return [valueLine(name, [engine, rom, previous])];
  }
  return engine.flatMap((item, at) => {
    const label = name === 'board' ? `board row ${at}` : `${name}[${at}]`;
    const before = Array.isArray(previous) ? previous[at] : null;
    return item === rom[at] ? [] : [valueLine(label, [item, rom[at], before])];
  });
}

/** The report of `formatDivergence`, for any other side, such as "program", and any rule set. */
export function formatAgainst(
  other: string,
  ruleSet: RuleSet,
  divergence: Divergence<FrameState>,
): string {
  const heading = other.toLowerCase();
  const [engine, rom] = [divergence.engine, divergence.rom].map((side) => {
    const { board, ...piece } = { ...divergence.engine, ...side };
    const rows = Array.isArray(board) ? board.slice(0, ruleSet.rows).map(valueText) : [];
    return picture({ ...piece, board: rows } as unknown as Pictured, ruleSet);
  });
  const boards = engine.map((row, y) => [
    String(y).padStart(3),
    row,
    rom[y] ?? '',
    row === rom[y] ? '' : '<',
  ]);
  const borrowed = PICTURED.filter((name) => !(name in divergence.rom)).join(', ');
  return [
    `The engine and the ${other} diverge on frame ${divergence.frame}.`,
    `Last inputs: ${divergence.lastInputs || 'none'}`,
    '',
    ...alignColumns([
      ['field', 'engine', heading, 'previous'],
      ...divergence.fields.flatMap(fieldLines),
    ]),
    '',
    ...alignColumns([['row', 'engine', heading, ''], ...boards]),
    'Small letters are the active piece.',
    ...(borrowed ? [`The ${other} gave no ${borrowed}, so both boards show the engine's.`] : []),
  ].join('\n');
}

/** The frame, the last inputs, each differing field, and the two boards side by side. */
export function formatDivergence(divergence: Divergence): string {
  return formatAgainst('ROM', DX, { ...divergence });
}
