/** One rotation of a piece, as masks of bits. */
export interface Shape {
  /** Its rows from the lowest up. Bit 0 is its leftmost column. */
  masks: readonly number[];
  /** For each of its columns, how far the lowest cell is above its lowest row. */
  underside: readonly number[];
  /** The x of its leftmost column and the y of its lowest row, within its box. */
  left: number;
  low: number;
  /** The first rotation with the same outline, which fills the same places in a stack. */
  outline: number;
  /** The first rotation with the same cells of the box, which also moves in the same way. */
  twin: number;
}

type Cells = readonly (readonly [x: number, y: number])[];

/** A piece's four shapes, from its cells in each rotation. */
export function makeShapes(cellsOf: (rotation: number) => Cells): Shape[] {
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
