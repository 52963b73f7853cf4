import type { Bitmap, Colour } from '../art/bitmap.ts';
import { drawText, GLYPH_HEIGHT, textWidth } from '../art/font.ts';
import { EDGE, INK, PAPER, YELLOW } from '../art/palette.ts';
import { Button } from '../engine/button.ts';
import type { RuleSet } from '../engine/rule-set.ts';

/** The side of each of the five squares of the cross. */
const ARM = 6;
export const PAD_HEIGHT = 3 * ARM;
const KEY = 13;
const GAP = 3;

const CROSS: readonly (readonly [buttons: number, column: number, row: number])[] = [
  [Button.Up, 1, 0],
  [Button.Left, 0, 1],
  [0, 1, 1],
  [Button.Right, 2, 1],
  [Button.Down, 1, 2],
];

/** A pad for each player, side by side across the bitmap, with the held buttons lit. */
export function drawPads(
  bitmap: Bitmap,
  top: number,
  { buttons }: RuleSet,
  held: readonly number[],
): void {
  const keys = (['C', 'B', 'A'] as const).filter((key) => buttons & Button[key]);
  const width = 4 * ARM + keys.length * (GAP + KEY);
  for (const [player, mask] of held.entries()) {
    const left = Math.round((bitmap.width * (player + 0.5)) / held.length - width / 2);
    const face = (button: number): Colour => (mask & button ? YELLOW : EDGE);
    for (const [button, column, row] of CROSS) {
      bitmap.fill(left + column * ARM, top + row * ARM, ARM, ARM, face(button));
    }
    for (const [place, key] of keys.entries()) {
      const x = left + 4 * ARM + GAP + place * (GAP + KEY);
      const y = top + ((PAD_HEIGHT - KEY) >> 1);
      bitmap.fill(x + 1, y, KEY - 2, KEY, face(Button[key]));
      bitmap.fill(x, y + 1, KEY, KEY - 2, face(Button[key]));
      const [dx, dy] = [(KEY - textWidth(key)) >> 1, (KEY - GLYPH_HEIGHT) >> 1];
      drawText(bitmap, key, x + dx, y + dy, mask & Button[key] ? INK : PAPER);
    }
  }
}
