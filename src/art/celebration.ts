import { DX } from '../engine/dx/rule-set.ts';
import { noise } from './backdrop.ts';
import type { Bitmap } from './bitmap.ts';
import { blocks, CELL } from './blocks.ts';
import { drawText, textWidth } from './font.ts';
import { CYAN, GREEN, INK, mix, ORANGE, PAPER, PURPLE, RED, YELLOW } from './palette.ts';

/** How grand a celebration is: a medal, a cup, or a rocket that lifts off. */
export type Grandeur = 1 | 2 | 3;

export interface Cheer {
  words: string;
  grandeur: Grandeur;
}

interface Ceremony {
  /** Says what the picture shows. */
  label: string;
  frames: number;
  /** Frames between fireworks. */
  gap: number;
  /** Built from the bottom up. Each row is centred. */
  prize: readonly string[];
  liftOff?: number;
}

// biome-ignore format: pictures
export const CEREMONIES: Record<Grandeur, Ceremony> = {
  1: { label: 'Fireworks over a medal', frames: 180, gap: 44,
    prize: ['JJ...JJ', 'JJ.JJ', 'JJJ', '.OOO.', 'OOLOO', 'OLLLO', 'OOLOO', '.OOO.'] },
  2: { label: 'Fireworks over a cup', frames: 240, gap: 16,
    prize: ['LLOOOOOLL', 'L.OOOOO.L', 'L.OOOOO.L', '.LOOOOOL.', '..OOO..', 'O', 'L', 'JJJJJ'] },
  3: { label: 'A rocket lifts off among fireworks', frames: 360, gap: 7, liftOff: 130,
    prize: ['..Z..', '.ZZZ.', '.III.', '.IJI.', '.III.', '.III.', 'ZIIIZ', 'Z.X.Z'] },
};

const COLOURS = [YELLOW, CYAN, RED, GREEN, ORANGE, PURPLE];
const CLIMB = 26;
const BLOOM = 64;
const SPARKS = 26;

/** Sparks are small and fade, so nothing flashes. */
export function drawCelebration(bitmap: Bitmap, frame: number, { words, grandeur }: Cheer): void {
  const { width, height } = bitmap;
  const { gap, prize, liftOff = Infinity } = CEREMONIES[grandeur];
  bitmap.pixels.fill(0);
  for (let rocket = 0; rocket * gap < frame; rocket++) {
    const age = frame - rocket * gap;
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

  const flown = Math.max(frame - liftOff, 0);
  const base = height - 28 - Math.round(flown ** 2 / 220);
  for (let puff = 0; puff < Math.min(flown, 40); puff++) {
    const age = ((frame + puff * 7) % 40) / 40;
    const x = Math.round(width / 2 - 2 + (noise(puff, 3) - 0.5) * (6 + 30 * age));
    bitmap.fill(x, Math.round(base + age * 44), 3, 3, mix(YELLOW, RED, age));
  }
  const sprites = blocks(DX).sprites('bright');
  for (const [y, row] of prize.entries()) {
    const top = base - (prize.length - y) * CELL;
    if (frame < (prize.length - y) * 6 || top < 0) continue;
    for (const [x, cell] of [...row].entries()) {
      const left = (width - row.length * CELL) / 2 + x * CELL;
      if (cell !== '.') bitmap.stamp(sprites[cell], left, top);
    }
  }
  const left = (width - textWidth(words) * 2) >> 1;
  bitmap.fill(left - 5, height - 24, textWidth(words) * 2 + 10, 24, INK);
  drawText(bitmap, words, left, height - 19, YELLOW, 2);
}
