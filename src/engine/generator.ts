/**
 * One step of the randomizer's linear congruential generator. The state is held as a signed
 * 32-bit integer, which JavaScript engines store without boxing; `>>> 0` gives its true value.
 */
export function nextGeneratorState(state: number): number {
  return (Math.imul(state, 0x41c64e6d) + 12345) | 0;
}

/** MurmurHash3's finaliser, which makes neighbouring numbers unrelated. The result is signed. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
