// The landscapes behind the game, a journey from morning on the downs to orbit, and the title's
// logo.

import { DX } from '../engine/dx/rule-set.ts';
import { scramble } from '../engine/generator.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { Bitmap } from './bitmap.ts';
import { blocks, CELL } from './blocks.ts';
import { drawText } from './font.ts';
import { type Colour, INK, mix, PAPER, rgb } from './palette.ts';

type Terrain = 'hills' | 'sea' | 'mesas' | 'pines' | 'peaks' | 'towers';

interface Landscape {
  /** From the top to the horizon. */
  sky: readonly [number, number];
  /** The sun or moon, with its height as a share of the picture. */
  orb: readonly [colour: number, y: number, radius: number];
  /** From far to near. */
  land: readonly [number, number];
  terrain: Terrain;
  night?: true;
}

// biome-ignore format: a table
const LANDSCAPES: readonly Landscape[] = [
  { sky: [0x3f86d4, 0xc8ecf0], orb: [0xfff6c8, 0.2, 11], land: [0x86c49a, 0x246b45], terrain: 'hills' },
  { sky: [0x1f6fc0, 0x9fe6e6], orb: [0xffffff, 0.14, 9], land: [0x49b4d0, 0x0f4483], terrain: 'sea' },
  { sky: [0xd9734e, 0xffdf94], orb: [0xfff3d0, 0.36, 17], land: [0xe09a62, 0x70302e], terrain: 'mesas' },
  { sky: [0x352462, 0xf58f6c], orb: [0xffd98a, 0.55, 21], land: [0x8f5182, 0x1d1538], terrain: 'pines' },
  { sky: [0x101c48, 0x5f93bd], orb: [0xeaf4ff, 0.2, 10], land: [0xb5cfe8, 0x283e72], terrain: 'peaks', night: true },
  { sky: [0x0c0d2b, 0x6b3a86], orb: [0xffefc2, 0.22, 13], land: [0x453371, 0x12112c], terrain: 'towers', night: true },
  { sky: [0x03030d, 0x191845], orb: [0x4f9de8, 0.3, 26], land: [0x8b8ba3, 0x33334a], terrain: 'hills', night: true },
];

export const TITLE_LANDSCAPE = 3;

export function landscapeFor({ levelsPerStage }: RuleSet, level: number): number {
  return Math.floor(level / levelsPerStage) % LANDSCAPES.length;
}

/** A fixed number from 0 to 1 for each pair of whole numbers. */
export function noise(a: number, b: number): number {
  return (scramble(scramble(a + 1) + b) >>> 0) / 2 ** 32;
}

/** 0 at the edges of each period, and 1 in its middle. */
const ridge = (x: number, period: number): number => 1 - Math.abs(((x % period) / period) * 2 - 1);
const rolling = (x: number, layer: number): number =>
  Math.sin(x / 37 + layer * 2.1) + 0.45 * Math.sin(x / 15 + layer * 4.3);

/** The height of each kind of land above its layer's base. */
const PROFILES: Record<Terrain, (x: number, layer: number) => number> = {
  hills: (x, layer) => 7 * rolling(x, layer),
  sea: (x, layer) => -layer * 1.1 * Math.abs(Math.sin((x + layer * 17) / (3 + layer * 2))),
  mesas: (x, layer) => Math.max(0, Math.min(22 - layer * 5, 46 * (rolling(x, layer) - 0.35))),
  pines: (x, layer) => {
    const width = 5 + layer * 2;
    const tree = (0.5 + noise(Math.floor(x / width), layer)) * (5 + layer * 4);
    return 6 * rolling(x, layer) + tree * ridge(x + 0.5, width);
  },
  peaks: (x, layer) => (34 - layer * 8) * ridge(x + layer * 31, 83) + 7 * ridge(x + layer * 7, 23),
  towers: (x, layer) => 38 * noise(Math.floor(x / (8 + layer * 4)), layer) ** 2,
};

const LAYERS = 4;
const SKY_BANDS = 9;
const LAMP = rgb(0xffd98a);
const WHITE = rgb(0xffffff);

function disc(
  bitmap: Bitmap,
  x: number,
  y: number,
  radius: number,
  colour: Colour,
  floor = radius,
): void {
  for (let dy = -radius; dy < floor; dy++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (dy + 0.5) ** 2));
    bitmap.fill(x - half, y + dy, half * 2, 1, colour);
  }
}

export function drawBackdrop(bitmap: Bitmap, index: number): void {
  const { sky, orb, land, terrain, night } = LANDSCAPES[index];
  const { width, height } = bitmap;
  const horizon = Math.round(height * 0.68);
  const skyAt = (y: number): Colour =>
    mix(
      rgb(sky[0]),
      rgb(sky[1]),
      Math.min(Math.floor((y / horizon) * SKY_BANDS) / (SKY_BANDS - 1), 1),
    );

  for (let y = 0; y < height; y++) {
    bitmap.fill(0, y, width, 1, skyAt(y));
    // A chequer of the next band softens each step.
    const next = skyAt(y + 3);
    for (let x = y % 2; x < width; x += 2) bitmap.fill(x, y, 1, 1, next);
  }
  const scatter = (item: number, depth: number): [number, number] => [
    Math.floor(noise(item, index) * width),
    Math.floor(noise(item, index + 50) * horizon * depth),
  ];
  for (let star = 0; night && star < (width * horizon) / 260; star++) {
    const [x, y] = scatter(star, 0.9);
    bitmap.fill(x, y, 1, 1, mix(skyAt(y), WHITE, 0.25 + 0.75 * noise(star, 9) ** 2));
  }
  disc(bitmap, Math.round(width * 0.86), Math.round(height * orb[1]), orb[2], rgb(orb[0]));
  for (let cloud = 0; !night && cloud < width / 45; cloud++) {
    const [x, y] = scatter(cloud, 0.7);
    const colour = mix(skyAt(y + 8), rgb(orb[0]), 0.45);
    for (const [dx, radius] of [
      [-10, 5],
      [0, 8],
      [10, 6],
      [17, 3],
    ])
      disc(bitmap, x + dx, y + 10, radius, colour, 0);
  }

  for (let layer = 0; layer < LAYERS; layer++) {
    const colour = mix(rgb(land[0]), rgb(land[1]), layer / (LAYERS - 1));
    const rim = mix(colour, rgb(orb[0]), 0.22);
    const base = horizon + ((height - horizon) * layer) / LAYERS;
    for (let x = 0; x < width; x++) {
      const top = Math.round(base - PROFILES[terrain](x, layer));
      bitmap.fill(x, top, 1, height - top, colour);
      bitmap.fill(x, top, 1, 1, rim);
      for (let y = top + 3; terrain === 'towers' && x % 4 === 2 && y < height; y += 4) {
        if (noise(x, y) < 0.16) bitmap.fill(x, y, 1, 2, mix(colour, LAMP, 0.3 + layer * 0.2));
      }
    }
  }
}

// biome-ignore format: a picture
const LETTERS = [
  'IIIII.OOO..Z...Z',
  '..T...L..S..Z.Z.',
  '..T...L..S...J..',
  '..T...L..S..Z.Z.',
  '..T...OOO..Z...Z',
];

export function drawLogo(): Bitmap {
  const bitmap = new Bitmap(LETTERS[0].length * CELL + 4, 66);
  const cells = LETTERS.flatMap((row, y) =>
    [...row].flatMap((cell, x) =>
      cell === '.' ? [] : [{ cell, x: 1 + x * CELL, y: 1 + y * CELL }],
    ),
  );
  for (const { x, y } of cells) bitmap.fill(x - 1, y - 1, CELL + 2, CELL + 3, INK);
  for (const { cell, x, y } of cells) bitmap.stamp(blocks(DX).sprites('bright')[cell], x, y);
  for (const [index, letter] of [...'LOCKSTEP'].entries()) {
    const x = 4 + index * 16;
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 2]) drawText(bitmap, letter, x + dx, 49 + dy, INK, 2);
    drawText(bitmap, letter, x, 49, PAPER, 2);
  }
  return bitmap;
}
