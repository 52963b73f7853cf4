// Pieces and fields as masks of bits, on which a landing is quick to try and to judge.

import { type Cell, COLUMNS } from '../engine/rule-set.ts';

/** One rotation of a piece, as masks of bits. */
export interface Shape {
  /** Its rows from the lowest up. Bit 0 is its leftmost column. */
  masks: readonly number[];
  /** For each of its columns, how far the lowest cell is above its lowest row. */
  underside: readonly number[];
  /** The x of its leftmost column and the y of its lowest row, within its box. */
  left: number;
  low: number;
  /** The first rotation with the same outline, which fills the same cells in a stack. */
  outline: number;
  /** The first rotation with the same cells of the box, which also moves in the same way. */
  twin: number;
}

/** A piece's four shapes, from its cells in each rotation. */
export function makeShapes(cellsOf: (rotation: number) => readonly Cell[]): Shape[] {
  const shapes = [0, 1, 2, 3].map((rotation) => {
    const cells = cellsOf(rotation);
    const left = Math.min(...cells.map(([x]) => x));
    const low = Math.max(...cells.map(([, y]) => y));
    const masks: number[] = [];
    const underside: number[] = [];
    for (const [x, y] of cells) {
      masks[low - y] |= 1 << (x - left);
      underside[x - left] = Math.min(underside[x - left] ?? low, low - y);
    }
    return { masks: [...masks], underside: [...underside], left, low };
  });
  return shapes.map((shape) => ({
    ...shape,
    outline: shapes.findIndex(({ masks }) => `${masks}` === `${shape.masks}`),
    twin: shapes.findIndex((other) => JSON.stringify(other) === JSON.stringify(shape)),
  }));
}

export const FULL_ROW = (1 << COLUMNS) - 1;
/** Room for the tallest field, and for two pieces on top of it. */
const MAX_HEIGHT = 32;

/**
 * A field as one mask a row. Rows count up from the floor, and bit 0 is the left column. A row that
 * can never clear has a bit past the last.
 */
export class Stack {
  /** Rows from `height` up hold leftovers, and count as empty. */
  readonly rows = new Uint16Array(MAX_HEIGHT);
  height = 0;

  /** @param rowAt The mask of the field's row y, counting down from the top as the rules do. */
  read(rows: number, rowAt: (y: number) => number): void {
    this.height = 0;
    for (let row = 0; row < rows; row++) {
      this.rows[row] = rowAt(rows - 1 - row);
      if (this.rows[row] !== 0) this.height = row + 1;
    }
  }

  /** The row on which a shape comes to rest, when it falls straight from a row where it fits. */
  drop({ masks }: Shape, column: number, from: number): number {
    const { rows, height } = this;
    for (let row = Math.min(from, height); row > 0; row--) {
      for (let line = 0; line < masks.length && row - 1 + line < height; line++) {
        if (rows[row - 1 + line] & (masks[line] << column)) return row;
      }
    }
    return 0;
  }

  /** Becomes another stack with a shape added and full rows gone. Gives the number of those. */
  place(base: Stack, { masks }: Shape, column: number, row: number): number {
    const top = Math.max(base.height, row + masks.length);
    let height = 0;
    for (let from = 0; from < top; from++) {
      let mask = from < base.height ? base.rows[from] : 0;
      if (from >= row && from < row + masks.length) mask |= masks[from - row] << column;
      if (mask !== FULL_ROW) this.rows[height++] = mask;
    }
    this.height = height;
    return top - height;
  }

  /** Writes the height of each column's highest block. */
  measure(heights: Int8Array): void {
    let open = FULL_ROW;
    for (let row = this.height; row >= 0 && open !== 0; row--) {
      let tops = row === 0 ? open : open & this.rows[row - 1];
      open ^= tops;
      for (; tops !== 0; tops &= tops - 1) heights[31 - Math.clz32(tops & -tops)] = row;
    }
  }

  /** Whether a covered cell lies beside an open one, so that a piece might slide under. */
  hasOverhang(): boolean {
    let covered = 0;
    for (let row = this.height - 1; row >= 0; row--) {
      covered |= this.rows[row];
      const open = ~covered & FULL_ROW;
      if (covered & ~this.rows[row] & ((open << 1) | (open >> 1)) & FULL_ROW) return true;
    }
    return false;
  }
}
