import fc from 'fast-check';
import { expect, test } from 'vitest';
import { divide, gamePower, nextProfilePower, shownPower } from '../../../src/engine/dx/power.ts';
import { SEEDED } from '../../support.ts';

test.each([
  ["six Tetrises at level 9, Ultra's best", 72_000, 24, 0, 3000],
  ['417 Tetrises from level 9', 10_010_400, 1668, 0, 6001],
  ['the line counter wrapped to 21', 412_504_800, 65_557 % 65_536, 0, 65_535],
  ['no lines', 5000, 0, 0, 0],
  ['10 lines, a quarter', 10_000, 10, 0, 250],
  ['11 lines, a half', 11_000, 11, 0, 500],
  ['15 lines', 15_000, 15, 0, 500],
  ['16 lines, three quarters', 16_000, 16, 0, 750],
  ['20 lines', 20_000, 20, 0, 750],
  ['21 lines, all', 21_000, 21, 0, 1000],
  ["the tally's low four bits stay", 21_000, 21, 15, 1000],
  ['the rest of the tally goes', 21_000, 21, 16, 999],
  ['a line count just under the wrap', 400_000_000, 65_535, 0, 0],
])('%s', (_, score, lines, softDrop, power) =>
  expect(gamePower(score, lines, softDrop)).toBe(power),
);

test('the divider is exact for divisors up to 32,768 with a quotient that fits', () => {
  const exact = (divisor, quotient, spare) =>
    divide(divisor * quotient + (spare % divisor), divisor) === quotient;
  fc.assert(fc.property(fc.integer({ min: 1, max: 32_768 }), fc.nat(65_535), fc.nat(), exact), {
    ...SEEDED,
    numRuns: 5000,
  });
});

test.each([
  [9999, 0, 1000, 1000],
  [1000, 1, 2001, 1500],
  [6001, 5, 1492, 5249],
  [6001, 900, 1492, 5249],
  [13_000, 5, 13_000, 2077],
])('a profile at %i after %i games, with a game of %i, has %i', (old, games, power, after) => {
  expect(nextProfilePower(old, games, power)).toBe(after);
});

test('65,535 reads 5535', () => expect(shownPower(65_535)).toBe(5535));
