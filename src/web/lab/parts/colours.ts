import { CELL_COLOURS } from '../../../art/palette.ts';
import type { RulesName } from '../../../engine/rule-set.ts';

/** A cell letter's colour for CSS, or `undefined` for an empty cell. */
export function colourOf(rules: RulesName, letter: string): string | undefined {
  if (letter === '.') return undefined;
  const colour = CELL_COLOURS[rules][letter.toUpperCase()] ?? CELL_COLOURS[rules].X;
  return `rgb(${colour & 0xff} ${(colour >> 8) & 0xff} ${(colour >> 16) & 0xff})`;
}
