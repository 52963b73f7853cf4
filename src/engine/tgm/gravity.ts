import type { TgmMode } from './state.ts';

/** Gravity is counted in 256ths of a row a frame. */
export const ONE_ROW = 256;
const TWENTY_G = 20 * ONE_ROW;

/** From each level on. The fall back to 4 at level 200 is the original's. */
// biome-ignore format: a table
export const CURVE: readonly (readonly number[])[] = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64],
  [100, 80], [120, 96], [140, 112], [160, 128], [170, 144],
  [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160], [243, 192], [247, 224],
  [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768],
  [500, TWENTY_G],
];

export function gravityAt(mode: TgmMode, level: number): number {
  if (mode === '20g') return TWENTY_G;
  let step = CURVE.length - 1;
  while (CURVE[step][0] > level) step--;
  return CURVE[step][1];
}
