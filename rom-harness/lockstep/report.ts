// A divergence as text for a person.

import { PIECE_LETTERS, pieceCells } from '../../src/engine/dx/pieces.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { alignColumns } from '../../src/text/columns.ts';
import type { Divergence, FieldDifference } from './compare.ts';
import type { Snapshot } from './snapshot.ts';

export type Pictured = Pick<Snapshot, 'board' | 'piece' | 'x' | 'y' | 'rotation'>;

/** The locked cells, with the active piece in small letters. */
export function picture({ board, piece, x, y, rotation }: Pictured): string[] {
  const rows = board.map((row) => [...row]);
  const drawable = typeof piece === 'string' && PIECE_LETTERS.includes(piece);
  if (drawable && typeof x === 'number' && typeof y === 'number' && typeof rotation === 'number') {
    for (const [dx, dy] of pieceCells(piece as PieceLetter, rotation)) {
      if (rows[y + dy]?.[x + dx]) rows[y + dy][x + dx] = piece.toLowerCase();
    }
  }
  return rows.map((row) => row.join(''));
}

/** One line for a value, and one for each row that differs in a board. */
function fieldLines({ name, engine, rom, previous }: FieldDifference): string[][] {
  if (!Array.isArray(engine) || !Array.isArray(rom)) {
    return [[name, String(engine), String(rom), String(previous)]];
  }
  return engine.flatMap((row, y) =>
    row === rom[y]
      ? []
      : [[`${name} row ${y}`, row, rom[y], Array.isArray(previous) ? previous[y] : 'null']],
  );
}

/** The frame, the last inputs, each differing field, and the two boards side by side. */
export function formatDivergence(divergence: Divergence): string {
  const engine = picture(divergence.engine);
  const rom = picture(divergence.rom);
  const boards = engine.map((row, y) => [
    String(y).padStart(3),
    row,
    rom[y],
    row === rom[y] ? '' : '<',
  ]);
  return [
    `The engine and the ROM diverge on frame ${divergence.frame}.`,
    `Last inputs: ${divergence.lastInputs || 'none'}`,
    '',
    ...alignColumns([
      ['field', 'engine', 'rom', 'previous'],
      ...divergence.fields.flatMap(fieldLines),
    ]),
    '',
    ...alignColumns([['row', 'engine', 'rom', ''], ...boards]),
    'Small letters are the active piece.',
  ].join('\n');
}
