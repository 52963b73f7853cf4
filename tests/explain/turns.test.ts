import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rotate as rotateDx } from '../../src/engine/dx/movement.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import { RULE_SETS, startGame } from '../../src/engine/index.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../../src/engine/rule-set.ts';
import { rotate as rotateTgm } from '../../src/engine/tgm/rotation.ts';
import { describeOutcome, explainTurn } from '../../src/explain/turns.ts';
import { Button, InputError } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { SEEDED } from '../support.ts';

const row = fc
  .array(fc.constantFrom('.', '.', '.', 'X'), { minLength: 10, maxLength: 10 })
  .map((cells) => cells.join(''));
const active = fc.record({
  piece: fc.constantFrom(...'ITZSJLO'),
  x: fc.integer({ min: -2, max: 8 }),
  y: fc.nat(19),
  rotation: fc.nat(3),
});

/** Seeded positions in which the piece fits. */
function games(options) {
  const starts = fc.record({ active, board: fc.array(row, { minLength: 19, maxLength: 19 }) });
  return fc.sample(fc.noBias(starts), { ...SEEDED, numRuns: 1500 }).flatMap((start) => {
    try {
      return [startGame(resolveReplay({ ...options, start }))];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

test.each([
  [{ rules: 'dx' }, rotateDx, 0],
  [{ rules: 'tgm1' }, rotateTgm, 2],
  [{ rules: 'tgm1', kicks: 'tgm3' }, rotateTgm, 3],
])('the explanation ends where the engine does: %j', (options, rotate, reasons) => {
  const stories = games(options).flatMap((game, index) => {
    if (options.kicks) game.side.floorKicked = index % 3 === 0;
    return [CLOCKWISE, ANTICLOCKWISE].map((turn) => {
      const story = explainTurn(game, turn);
      const turned = game.clone();
      rotate(turned.side, turn);
      expect(turned.active).toEqual(
        story.outcome === 'refused' ? story.from : story.attempts.at(-1).position,
      );
      return story;
    });
  });
  expect(new Set(stories.map(({ outcome }) => outcome)).size).toBe(3);
  expect(new Set(stories.flatMap(({ stoppedBy }) => stoppedBy ?? [])).size).toBe(reasons);
});

test('each centre is the point about which its attempt really turns', () => {
  const sorted = (cells) => cells.map(String).sort();
  const stories = games({}).map((game) => explainTurn(game, CLOCKWISE));
  for (const { from, attempts } of stories) {
    const { ordinary, alternate } = RULE_SETS.dx.centres(from);
    for (const [index, { cells }] of attempts.entries()) {
      const [cx, cy] = index === 0 ? ordinary : alternate;
      const swung = cellsOf(RULE_SETS.dx, from).map(([x, y]) => [cx - (y + 1 - cy), cy + (x - cx)]);
      expect(sorted(swung)).toEqual(sorted(cells));
    }
  }
  expect(stories.some(({ attempts }) => attempts.length === 2)).toBe(true);
});

test.each([
  [10, ['the left wall', undefined], 'It turns, with a kick of 1 right and 1 up.'],
  [0, ['the left wall', 'the ceiling'], 'It is refused, and the piece stays as it is.'],
])('a T against the wall in row %d', (y, obstacles, summary) => {
  const game = startGame(
    resolveReplay({ start: { active: { piece: 'T', x: -1, y, rotation: 1 } } }),
  );
  const story = explainTurn(game, game.askedTurn(Button.A));
  expect([story.attempts.map(({ obstacle }) => obstacle), describeOutcome(story)]).toEqual([
    obstacles,
    summary,
  ]);
  game.step(Button.A);
  expect(game.askedTurn(Button.A)).toBe(0);
});
