/** The most games that a profile's old power stands for in the average. */
const GAMES_REMEMBERED = 5;

/**
 * The cartridge's 32-by-16-bit divider. Deliberate: each shift loses its top bit, so it is exact
 * only for divisors up to 32,768 and quotients that fit in 16 bits.
 */
export function divide(dividend: number, divisor: number): number {
  let value = dividend | 0;
  let bit = 0;
  for (let round = 0; round < 16; round++) {
    value = (value << 1) | bit;
    bit = value >>> 16 >= divisor ? 1 : 0;
    if (bit) value = (value - (divisor << 16)) | 0;
  }
  return ((value << 1) | bit) & 0xffff;
}

/** One game's power, from its internal counters. */
export function gamePower(score: number, lines: number, softDrop: number): number {
  if (lines === 0) return 0;
  // Deliberate: the tally's low four bits stay in the score, and the difference may wrap.
  const perLine = divide((score - (softDrop & 0xfff0)) | 0, lines);
  if (lines <= 10) return perLine >> 2;
  if (lines <= 15) return perLine >> 1;
  if (lines <= 20) return perLine - (perLine >> 2);
  return perLine;
}

/** A profile's power after a game. Deliberate: the sum wraps at 16 bits before it is divided. */
export function nextProfilePower(oldPower: number, gamesBefore: number, power: number): number {
  const weight = Math.min(gamesBefore, GAMES_REMEMBERED);
  return (((oldPower * weight + power) & 0xffff) / (weight + 1)) | 0;
}

/** Deliberate: the screen has room for four digits, so 65,535 reads 5535. */
export function shownPower(profilePower: number): number {
  return profilePower % 10_000;
}
