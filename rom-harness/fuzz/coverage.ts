// What a run has compared and reached, and the same as text.

import { DX_PHASES } from '../../src/engine/dx/state.ts';
import { alignColumns } from '../../src/text/columns.ts';
import { grouped } from '../../src/text/numbers.ts';
import type { Stretch } from './batch.ts';
import { KICKING_PIECES, kicksOf, MECHANICS, savedStart } from './mechanics.ts';

export class Coverage {
  frames = 0;
  games = 0;
  replacedInputs = 0;
  /** Every mechanic, in one order, with 0 for those not reached. */
  readonly mechanics: Record<string, number> = Object.fromEntries(
    [...MECHANICS, ...DX_PHASES.map(savedStart)].map((name) => [name, 0]),
  );

  get locks(): number {
    return this.mechanics.lock;
  }

  get missed(): string[] {
    return Object.keys(this.mechanics).filter((name) => this.mechanics[name] === 0);
  }

  add(stretch: Stretch): void {
    this.frames += stretch.frames;
    this.games += stretch.games;
    this.replacedInputs += stretch.replacedInputs;
    for (const [name, count] of Object.entries(stretch.mechanics)) this.mechanics[name] += count;
  }
}

/** The mechanics in two columns, and the kicks in a grid of their own. */
export function formatCoverage({ mechanics }: Coverage): string {
  const width = grouped(Math.max(...Object.values(mechanics))).length;
  const count = (name: string): string => grouped(mechanics[name]).padStart(width);
  const names = Object.keys(mechanics).filter((name) => !name.startsWith('kick '));
  const half = Math.ceil(names.length / 2);
  const list = names.slice(0, half).map((name, row) => {
    const pair = [name, ...names.slice(half + row, half + row + 1)];
    return pair.flatMap((name) => [count(name), name]);
  });
  const turns = kicksOf('I').map((name) => name.slice(-2).padStart(width));
  const kicks = [...KICKING_PIECES].map((piece) => [piece, ...kicksOf(piece).map(count)]);
  return [
    ...alignColumns(list),
    '',
    'Kicks, by the rotation before the turn and its button:',
    ...alignColumns([['', ...turns], ...kicks]),
  ].join('\n');
}
