import { cellColour } from '../../../art/palette.ts';
import type { RuleSet } from '../../../engine/rule-set.ts';

/** A cell letter's colour for CSS, or `undefined` for an empty cell. */
export function colourOf(ruleSet: RuleSet, letter: string): string | undefined {
  if (letter === '.') return undefined;
  const colour = cellColour(ruleSet, letter.toUpperCase());
  return `rgb(${colour & 0xff} ${(colour >> 8) & 0xff} ${(colour >> 16) & 0xff})`;
}
