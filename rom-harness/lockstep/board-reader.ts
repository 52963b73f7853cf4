import { COLUMNS, ROWS } from '../../src/engine/dx/field.ts';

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
  const seen = new Int16Array(ROWS * COLUMNS).fill(-1);
  let board: readonly string[] = [];
  return () => {
    let changed: string[] | undefined;
    for (let y = 0; y < ROWS; y++) {
      let difference = 0;
      for (let x = 0; x < COLUMNS; x++) difference |= cells[y * stride + x] ^ seen[y * COLUMNS + x];
      if (difference === 0) continue;
      let row = '';
      for (let x = 0; x < COLUMNS; x++) {
        const cell = cells[y * stride + x];
        seen[y * COLUMNS + x] = cell;
        row += letters[cell];
      }
      changed ??= [...board];
      changed[y] = row;
    }
    if (changed) board = changed;
    return board;
  };
}
