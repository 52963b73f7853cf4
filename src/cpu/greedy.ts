import { Button } from '../engine/button.ts';

interface Falling {
  phase: string;
  x: number;
  y: number;
  rotation: number;
}

/** Turns, shifts and drops each piece to the place that leaves the lowest, tidiest stack. */
export function greedy(
  game: Falling,
  rows: number,
  isFilled: (x: number, y: number) => boolean,
  cellsOf: (rotation: number) => [number, number][],
  clockwise: number,
  gap: number,
): () => number {
  let target: { x: number; rotation: number } | null = null;
  let wait = 0;
  const choose = (): { x: number; rotation: number } => {
    let best = { x: game.x, rotation: game.rotation, cost: Infinity };
    const free = (x: number, y: number): boolean => x >= 0 && x < 10 && y < rows && !isFilled(x, y);
    for (let rotation = 0; rotation < 4; rotation++) {
      const cells = cellsOf(rotation);
      for (let x = -2; x < 9; x++) {
        let y = game.y - 1;
        while (cells.every(([dx, dy]) => free(x + dx, y + 1 + dy))) y++;
        if (y < game.y) continue;
        let cost = 0;
        for (const [dx, dy] of cells) {
          const open = (ox: number, oy: number): boolean =>
            free(x + ox, y + oy) && !cells.some(([cx, cy]) => cx === ox && cy === oy);
          cost += 8 * +open(dx, dy + 1) + +open(dx - 1, dy) + +open(dx + 1, dy) - (y + dy) / 2;
        }
        if (cost < best.cost) best = { x, rotation, cost };
      }
    }
    return best;
  };
  return () => {
    if (game.phase !== 'falling') {
      target = null;
      return 0;
    }
    target ??= choose();
    if (wait-- > 0) return 0;
    if (game.rotation === target.rotation && game.x === target.x) return Button.Down;
    wait = gap;
    if (game.rotation !== target.rotation) return clockwise;
    return game.x < target.x ? Button.Right : Button.Left;
  };
}
