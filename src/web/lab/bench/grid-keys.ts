import { useState } from 'preact/hooks';
import type { Cell } from '../../../engine/rule-set.ts';

const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface GridKeys {
  onKeyDown(event: KeyboardEvent): void;
  /** The attributes of the button in one cell. */
  cell(x: number, y: number): { 'data-cell': string; tabIndex: number; onFocus(): void };
}

/**
 * Makes a grid of buttons one stop for Tab, with arrow keys inside it.
 *
 * @param onSide Called for a step off the left or right.
 */
export function useGridKeys(
  columns: number,
  rows: number,
  onSide?: (way: number) => void,
): GridKeys {
  const [last, setLast] = useState<Cell>([0, 0]);
  const [atX, atY] = [Math.min(last[0], columns - 1), Math.min(last[1], rows - 1)];
  return {
    onKeyDown(event) {
      const step = STEPS[event.key];
      const from = cellAt(event.target as Element);
      if (!step || !from) return;
      event.preventDefault();
      const next = (event.currentTarget as Element).querySelector<HTMLElement>(
        `[data-cell="${from[0] + step[0]} ${from[1] + step[1]}"]`,
      );
      if (next) next.focus();
      else if (step[0] !== 0) onSide?.(step[0]);
    },
    cell: (x, y) => ({
      'data-cell': `${x} ${y}`,
      tabIndex: x === atX && y === atY ? 0 : -1,
      onFocus: () => setLast([x, y]),
    }),
  };
}

export function cellAt(element: Element | null): Cell | undefined {
  return element?.getAttribute('data-cell')?.split(' ').map(Number) as Cell | undefined;
}
