/**
 * One step of the randomizer's linear congruential generator. The state is held as a signed
 * 32-bit integer, which JavaScript engines store without boxing; `>>> 0` gives its true value.
 */
export function nextGeneratorState(state: number): number {
  return (Math.imul(state, 0x41c64e6d) + 12345) | 0;
}
