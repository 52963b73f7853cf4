// Marks for SVG pictures whose unit is one cell of the field.

import type { JSX } from 'preact';
import { cellColour, cssOf } from '../../../art/palette.ts';
import type { Cell, RuleSet } from '../../../engine/rule-set.ts';
import './shapes.css';

/** The edge of a group of cells. */
export function Outline({ cells, ...rest }: { cells: Cell[]; class: string }): JSX.Element {
  const has = (x: number, y: number): boolean =>
    cells.some((cell) => cell[0] === x && cell[1] === y);
  const edges = cells.flatMap(([x, y]) => [
    has(x, y - 1) ? '' : `M${x} ${y}h1`,
    has(x, y + 1) ? '' : `M${x} ${y + 1}h1`,
    has(x - 1, y) ? '' : `M${x} ${y}v1`,
    has(x + 1, y) ? '' : `M${x + 1} ${y}v1`,
  ]);
  return <path class={`outline ${rest.class}`} d={edges.join('')} />;
}

/** Red with a white core, which shows on a red piece too. */
export function Differing({ cells }: { cells: Cell[] }): JSX.Element {
  return (
    <>
      <Outline class="differing" cells={cells} />
      <Outline class="core" cells={cells} />
    </>
  );
}

export function Crosses({ cells }: { cells: Cell[] }): JSX.Element {
  const path = cells.map(([x, y]) => `M${x + 0.25} ${y + 0.25}l.5 .5m0 -.5l-.5 .5`).join('');
  return (
    <>
      <path class="cross shade" d={path} />
      <path class="cross" d={path} />
    </>
  );
}

/** A disc for the ordinary centre and a diamond for the alternate one. */
export function Centre({ at: [x, y], alternate }: { at: Cell; alternate?: boolean }): JSX.Element {
  if (!alternate) return <circle class="centre" cx={x} cy={y} r={0.27} />;
  return <path class="centre alternate" d={`M${x} ${y - 0.36}l.36 .36l-.36 .36l-.36 -.36z`} />;
}

export function CentresKey(): JSX.Element {
  return (
    <p class="centres row close muted">
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Centre at={[0.5, 0.5]} />
      </svg>
      ordinary centre
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Centre at={[0.5, 0.5]} alternate />
      </svg>
      alternate centre
    </p>
  );
}

export function Block({ at: [x, y], colour }: { at: Cell; colour?: string }): JSX.Element {
  return <rect x={x + 0.04} y={y + 0.04} width={0.92} height={0.92} fill={colour} />;
}

/** A field's ground and its blocks. */
export function Blocks({
  ruleSet,
  board,
}: {
  ruleSet: RuleSet;
  board: readonly string[];
}): JSX.Element {
  const filled = board.flatMap((row, y) =>
    [...row].flatMap((cell, x): Cell[] => (cell === '.' ? [] : [[x, y]])),
  );
  return (
    <>
      <rect class="ground" width={board[0].length} height={board.length} />
      {filled.map(([x, y]) => (
        <Block key={`${x} ${y}`} at={[x, y]} colour={colourOf(ruleSet, board[y][x])} />
      ))}
    </>
  );
}

/** A cell letter's colour for CSS, or `undefined` for an empty cell. */
export function colourOf(ruleSet: RuleSet, letter: string): string | undefined {
  if (letter === '.') return undefined;
  return cssOf(cellColour(ruleSet, letter.toUpperCase()));
}
