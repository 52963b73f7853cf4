import { noise } from './backdrop.ts';
import { type Bitmap, mix } from './bitmap.ts';
import { blocks, CELL } from './blocks.ts';
import { drawText, textWidth } from './font.ts';
import { CYAN, GREEN, INK, ORANGE, PAPER, PURPLE, RED, YELLOW } from './palette.ts';

export const CELEBRATION_FRAMES = 240;

const COLOURS = [YELLOW, CYAN, RED, GREEN, ORANGE, PURPLE];
const CLIMB = 26;
const BLOOM = 64;
const SPARKS = 26;
/** A cup, built from the bottom up. */
const CUP = ['OOOOOOO', 'L.OOO.L', '.LOOOL.', '...O...', '...L...', '..JJJ..'];

/** Fireworks over a cup. Sparks are small and fade, so nothing flashes. */
export function drawCelebration(bitmap: Bitmap, frame: number, words: string): void {
  const { width, height } = bitmap;
  bitmap.pixels.fill(0);
  for (let rocket = 0; rocket * 16 < frame; rocket++) {
    const age = frame - rocket * 16;
    const x = Math.round(30 + noise(rocket, 1) * (width - 60));
    const y = Math.round(26 + noise(rocket, 2) * height * 0.3);
    if (age < CLIMB)
      bitmap.fill(x, Math.round(y + (height - y) * (1 - age / CLIMB) ** 2), 1, 3, PAPER);
    const bloom = (age - CLIMB) / BLOOM;
    for (let spark = 0; bloom >= 0 && bloom < 1 && spark < SPARKS; spark++) {
      const angle = (spark / SPARKS) * 2 * Math.PI;
      const reach = (spark % 2 ? 26 : 16) * (1 - (1 - bloom) ** 3);
      const size = bloom < 0.6 ? 2 : 1;
      const [sparkX, sparkY] = [
        x + reach * Math.cos(angle),
        y + reach * Math.sin(angle) + 14 * bloom ** 2,
      ];
      const colour = mix(PAPER, COLOURS[rocket % COLOURS.length], Math.min(bloom * 4, 1));
      bitmap.fill(Math.round(sparkX), Math.round(sparkY), size, size, colour);
    }
  }

  const sprites = blocks('dx', 'plain');
  for (const [y, row] of CUP.entries()) {
    if (frame < (CUP.length - y) * 6) continue;
    for (const [x, cell] of [...row].entries()) {
      const left = (width - row.length * CELL) / 2 + x * CELL;
      if (cell !== '.') bitmap.stamp(sprites[cell], left, height - 76 + y * CELL);
    }
  }
  const left = (width - textWidth(words) * 2) >> 1;
  bitmap.fill(left - 5, height - 24, textWidth(words) * 2 + 10, 24, INK);
  drawText(bitmap, words, left, height - 19, YELLOW, 2);
}
