// Fields in which a plain turn does not fit, made so that any kick has to show itself.

import { ROWS } from '../../../src/engine/dx/field.ts';
import { type Cell, COLUMNS } from '../../../src/engine/rule-set.ts';
import { MID_AIR } from './rig.ts';

export interface Trial {
  /** Completes "The turn differs …". */
  where: string;
  x: number;
  y: number;
  blocks: Cell[];
}

/** Further kicks than this show only in the open trials. */
const REACH = 2;

export function offsetText(x: number, y: number): string {
  return [x, y].map((part) => (part > 0 ? `+${part}` : String(part))).join(',');
}

const moved = (cells: readonly Cell[], x: number, y: number): Cell[] =>
  cells.map(([cellX, cellY]) => [cellX + x, cellY + y]);

const has = (cells: readonly Cell[], [x, y]: Cell): boolean =>
  cells.some(([cellX, cellY]) => cellX === x && cellY === y);

/** All round the piece but these cells. The last column stays empty, so that no row is full. */
function allBut(open: readonly Cell[]): Cell[] {
  const blocks: Cell[] = [];
  for (let y = MID_AIR.y - 4; y < MID_AIR.y + 8; y++) {
    for (let x = 0; x < COLUMNS - 1; x++) if (!has(open, [x, y])) blocks.push([x, y]);
  }
  return blocks;
}

/** The cells are within the box, before and after the turn. */
export function kickTrials(before: readonly Cell[], after: readonly Cell[]): Trial[] {
  const here = moved(before, MID_AIR.x, MID_AIR.y);
  const xs = before.map(([x]) => x);
  const bottom = Math.max(...before.map(([, y]) => y));
  const trials: Trial[] = [
    { where: 'at the left wall', ...MID_AIR, x: -Math.min(...xs), blocks: [] },
    { where: 'at the right wall', ...MID_AIR, x: COLUMNS - 1 - Math.max(...xs), blocks: [] },
    { where: 'on the floor', ...MID_AIR, y: ROWS - 1 - bottom, blocks: [] },
  ];
  for (const cell of after.filter((each) => !has(before, each))) {
    const where = `with one block at ${cell.join(',')} of the box`;
    trials.push({ where, ...MID_AIR, blocks: moved([cell], MID_AIR.x, MID_AIR.y) });
  }
  for (let y = -REACH; y <= REACH; y++) {
    for (let x = -REACH; x <= REACH; x++) {
      const blocks = allBut([...here, ...moved(after, MID_AIR.x + x, MID_AIR.y + y)]);
      trials.push({ where: `with room only at ${offsetText(x, y)}`, ...MID_AIR, blocks });
    }
  }
  return trials.filter(({ x, y, blocks }) =>
    moved(after, x, y).some(
      (cell) => cell[0] < 0 || cell[0] >= COLUMNS || cell[1] >= ROWS || has(blocks, cell),
    ),
  );
}
