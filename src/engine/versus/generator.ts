import { scramble, WEYL_STEP } from '../generator.ts';

/**
 * The match's next number, as a signed 32-bit integer. It is not the randomizer's generator: a
 * round seeded from that one would deal the last round's pieces again, a few places on.
 */
export function drawNumber(match: { generator: number }): number {
  match.generator = (match.generator + WEYL_STEP) | 0;
  return scramble(match.generator);
}
