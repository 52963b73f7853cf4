import { ROWS } from '../../src/engine/dx/field.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';

/**
 * Reads a field in memory as rows of letters. It looks at every cell each time, and makes new
 * text only after one has changed, which is rare.
 *
 * @param stride The distance from one row to the next.
 * @param letters The letter for each byte.
 */
export function boardReader(
  cells: Uint8Array,
  stride: number,
  letters: ArrayLike<string>,
): () => readonly string[] {
  const live = new DataView(cells.buffer, cells.byteOffset, (ROWS - 1) * stride + COLUMNS);
  // A row's ten cells are compared as three words, of which the last two overlap.
  const seen = new Int32Array(ROWS * 3);
  const text = (y: number): string => {
    let row = '';
    for (let x = 0; x < COLUMNS; x++) row += letters[cells[y * stride + x]];
    return row;
  };
  let board: readonly string[] | undefined;
  return () => {
    let changed: string[] | undefined;
    for (let y = 0; y < ROWS; y++) {
      const left = live.getInt32(y * stride, true);
      const middle = live.getInt32(y * stride + 4, true);
      const right = live.getInt32(y * stride + COLUMNS - 4, true);
      const at = y * 3;
      if (board && left === seen[at] && middle === seen[at + 1] && right === seen[at + 2]) continue;
      seen[at] = left;
      seen[at + 1] = middle;
      seen[at + 2] = right;
      changed ??= [...(board ?? [])];
      changed[y] = text(y);
    }
    board = changed ?? board ?? [];
    return board;
  };
}
