import { nextGeneratorState, scramble } from '../generator.ts';

/**
 * The match's next number, as a signed 32-bit integer. It is scrambled because the randomizer runs
 * on the same sequence: a round seeded straight from it would deal the last round's pieces again.
 */
export function drawNumber(match: { generator: number }): number {
  match.generator = nextGeneratorState(match.generator);
  return scramble(match.generator);
}
