/** Ultra's three minutes. */
export const ULTRA_FRAMES = 10_800;

const LAST_SECOND = 99 * 60 + 59;

/** The game's clock counts 60 frames as a second, so it runs a little slow, and stops at 99:59. */
export function clockSeconds(frame: number): number {
  return Math.min(Math.floor(frame / 60), LAST_SECOND);
}
