import { expect, test } from 'vitest';
import { createRandomizer, deal } from '../../../src/engine/dx/randomizer.ts';
import { played } from '../../support.ts';

function dealt(seed, count) {
  const randomizer = createRandomizer(seed);
  return Array.from({ length: count }, () => 'ITZSJLO'[deal(randomizer)]).join('');
}

test('seed 1', () => expect(dealt(1, 30)).toBe('ZJTOLJOJLITTTLSOSOLOIJZTTSZLZT'));

test('the shares are those of the rules, and agree with the count on the cartridge', () => {
  const pieces = dealt(5, 2_000_000);
  const shares = [...'ITZSJLO'].map(
    (piece) => ((pieces.split(piece).length - 1) / pieces.length) * 100,
  );
  // A share's standard error here is at most 0.031 points.
  for (const [index, share] of [12.28, 24.39, 13.96, 12.51, 12.31, 12.28, 12.28].entries()) {
    expect(Math.abs(shares[index] - share)).toBeLessThan(0.1);
  }
  const cartridge = [12.2, 24.4, 14.1, 11.9, 12.8, 12.5, 12.1];
  const chiSquared = shares.reduce(
    (sum, share, index) => sum + (100 * (cartridge[index] - share) ** 2) / share,
    0,
  );
  // The 5% point for six degrees of freedom.
  expect(chiSquared).toBeLessThan(12.59);
});

// From state 1 the next two rolls are 2 and 4.
test.each([
  [0, 1, { lastPiece: 2, rerollCount: 1 }],
  [3, 4, { lastPiece: 2, rerollCount: 4 }],
  [4, 4, { lastPiece: 4, rerollCount: 0 }],
])(
  'a repeat after %i rerolls deals id %i, and steps pieceCount once',
  (rerollCount, piece, after) => {
    const randomizer = { state: 1, pieceCount: 0, lastPiece: 2, rerollCount };
    expect(deal(randomizer)).toBe(piece);
    expect(randomizer).toMatchObject({ ...after, pieceCount: 1 });
  },
);

test('start.pieces leave the randomizer untouched', () => {
  const setup = { seed: 1, start: { pieces: 'O' } };
  expect(played(setup).save()).toMatchObject({
    next: 'O',
    randomizer: { state: 1, lastPiece: null },
  });
  expect(played(setup, '4:.').view()).toMatchObject({ piece: 'O', next: 'Z' });
});
