// Fields in which a plain turn does not fit, made so that any kick has to show itself.

import { ROWS } from '../../src/engine/dx/field.ts';
import { KICK_REACH } from '../../src/engine/dx/kicks.ts';
import { type Cell, COLUMNS } from '../../src/engine/rule-set.ts';
import { MID_AIR } from './rig.ts';

export interface Trial {
  /** Completes "The turn differs …". */
  where: string;
  x: number;
  y: number;
  blocks: Cell[];
  /** The piece falls to this place on the frame of the turn. */
  lands?: true;
}

export function offsetText(x: number, y: number): string {
  return [x, y].map((part) => (part > 0 ? `+${part}` : String(part))).join(',');
}

export const moved = (cells: readonly Cell[], x: number, y: number): Cell[] =>
  cells.map(([cellX, cellY]) => [cellX + x, cellY + y]);

export const has = (cells: readonly Cell[], [x, y]: Cell): boolean =>
  cells.some((cell) => cell[0] === x && cell[1] === y);

/** All round the piece but these cells. The last column stays empty, so that no row is full. */
export function allBut(open: readonly Cell[]): Cell[] {
  const blocks: Cell[] = [];
  for (let y = MID_AIR.y - 4; y < MID_AIR.y + 8; y++) {
    const gaps = open.filter((cell) => cell[1] === y).map((cell) => cell[0]);
    for (let x = 0; x < COLUMNS - 1; x++) if (!gaps.includes(x)) blocks.push([x, y]);
  }
  return blocks;
}

function isBlocked(cells: readonly Cell[], { x, y, blocks }: Trial): boolean {
  return moved(cells, x, y).some(
    (cell) => cell[0] < 0 || cell[0] >= COLUMNS || cell[1] >= ROWS || has(blocks, cell),
  );
}

/** The trial with room to hang, and with room to come from above. One of them keeps any block. */
function unrested(before: readonly Cell[], trial: Trial): Trial[] {
  const { where, x, y, blocks } = trial;
  const withRoom = (down: number): Cell[] =>
    blocks.filter((block) => !has(moved(before, x, y + down), block));
  const landing: Trial = { x, y, where: `${where}, on landing`, blocks: withRoom(-1), lands: true };
  const hanging = { ...trial, blocks: withRoom(1) };
  return isBlocked(moved(before, 0, 1), hanging) ? [landing] : [hanging, landing];
}

/**
 * The cells are within the box, before and after the turn.
 *
 * @param locksFirst A resting piece locks before it can turn.
 */
export function kickTrials(
  before: readonly Cell[],
  after: readonly Cell[],
  locksFirst: boolean,
): Trial[] {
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
  for (let y = -KICK_REACH; y <= KICK_REACH; y++) {
    for (let x = -KICK_REACH; x <= KICK_REACH; x++) {
      const blocks = allBut([...here, ...moved(after, MID_AIR.x + x, MID_AIR.y + y)]);
      trials.push({ where: `with room only at ${offsetText(x, y)}`, ...MID_AIR, blocks });
    }
  }
  return trials
    .flatMap((trial) => (locksFirst ? unrested(before, trial) : trial))
    .filter((trial) => isBlocked(after, trial));
}
