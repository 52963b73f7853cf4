import { expect, test, vi } from 'vitest';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('matchMedia', () => new EventTarget());
const { kindOfGame } = await import('../../../src/web/game/kinds/index.ts');

test.each([
  ['marathon', [99_999, 100_000, 300_000, 1_000_000].map((score) => ({ score }))],
  ['ultra', [29_999, 30_000, 100_000, 200_000].map((score) => ({ score }))],
  ['40lines', [181, 180, 120, 80].map((seconds) => ({ result: 'finished', frames: seconds * 60 }))],
  ['tgm', ['1', 'S1', 'S7', 'GM'].map((grade) => ({ grade }))],
  [
    'versus',
    [
      { result: 'topout' },
      ...['easy', 'normal', 'hard'].map((opponent) => ({ result: 'finished', opponent })),
    ],
  ],
])('in %s, a better result earns a grander ending', (kind, games) => {
  const grandeurs = games.map((game) => kindOfGame(kind).cheer({ kind, ...game }, false)?.grandeur);
  expect(grandeurs).toEqual([undefined, 1, 2, 3]);
});
