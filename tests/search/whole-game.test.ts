import { expect, test } from 'vitest';
import { createGame } from '../../src/index.ts';
import { Beam } from '../../src/search/beam.ts';
import { goalOf } from '../../src/search/goals.ts';
import { playWholeGame } from '../../src/search/whole-game.ts';
import { PlayCounts, playDx } from '../cpu/games.ts';
import { played, shortestGap } from '../support.ts';

/** A narrow beam is enough to show most things, and far quicker. */
const search = (setup, tap = 1, effort = 0.2) => playWholeGame(createGame(setup), { tap, effort });

/** Ultra with so many frames left. */
function lateUltra(frames) {
  const state = createGame({ mode: 'ultra', level: 9, seed: 1 }).save();
  return { start: { state: { ...state, frame: 10_800 - frames } } };
}

test.each([
  [{ mode: '40lines', level: 9, seed: 1, start: { lines: 32 } }, 6],
  [{ mode: '40lines', level: 20, height: 2, start: { lines: 34 }, timing: { entryDelay: 1 } }, 8],
  [
    {
      mode: '40lines',
      level: 9,
      start: { lines: 34 },
      timing: { lineClearDelay: 3 },
      handling: { order: ['fall', 'shift', 'turn'], dropAnew: false, dropLock: 'step' },
    },
    5,
  ],
  [lateUltra(700), 6],
  [{ rules: 'tgm1', level: 970, seed: 1 }, 20],
])('%j is finished, with no two presses nearer than %i frames', (setup, tap) => {
  const { inputs, game } = search(setup, tap);
  expect(played(setup, inputs).view()).toEqual({ ...game.view(), result: 'finished' });
  expect(shortestGap({ ...setup, inputs })).toBeGreaterThanOrEqual(tap);
});

test("the end of an Ultra scores more than Hard's", () => {
  const setup = lateUltra(1000);
  expect(search(setup).game.score).toBeGreaterThan(playDx(setup, 'hard', new PlayCounts()).score);
});

test('an Ultra with no time for a piece is finished all the same', () => {
  expect(search(lateUltra(6))).toMatchObject({ inputs: '6:.', summary: 'a score of 0' });
});

test('TGM earns GM where the first two gates are passed', () => {
  const saved = createGame({ rules: 'tgm1', level: 950, start: { score: 110_000 } }).save();
  const start = { state: { ...saved, gates: [true, true, false] } };
  expect(search({ start }, 1, 1).summary).toMatch(/^grade GM in 00:2/);
});

test('a TGM game that is behind a finish may still beat it, unless that is a GM', () => {
  const board = ['XXX....XXX'];
  const saved = createGame({ rules: 'tgm1', level: 998, start: { board, pieces: 'I' } }).save();
  const behind = createGame({ start: { state: { ...saved, frame: 9999 } } });
  const mayBeat = (gates) => {
    const { game } = search({ start: { state: { ...saved, score: 126_000, gates } } });
    return [game.view().grade, goalOf(behind).beats(behind, game)];
  };
  expect(mayBeat([true, false, false])).toEqual(['S9', true]);
  expect(mayBeat([true, true, false])).toEqual(['GM', false]);
});

test('a game that is over is refused, by the way in which it ended', () => {
  const setup = { mode: '40lines', start: { lines: 39 } };
  const finished = search(setup).game.save();
  expect(() => search({ start: { state: finished } })).toThrow('has already finished');
  const lost = played(setup, '9999:.').save();
  expect(() => search({ start: { state: lost } })).toThrow('has already topped out');
});

test('the search stops at its limit of work', () => {
  expect(() => playWholeGame(createGame({ mode: 'ultra' }), { tap: 1, effort: 0.001 })).toThrow(
    'the search stopped at its limit of 100,000 steps',
  );
});

test('a beam keeps the cheapest games, one for each stack, and the cheapest with more lines', () => {
  const beam = new Beam(2);
  const lines = [0, 0, 0, 0, 1, 1, 0, 4];
  for (const cost of [7, 6, 5, 4, 3, 2, 1, 0]) {
    beam.offer({ cost, lines: lines[cost], hash: Math.max(cost, 1) });
  }
  expect(beam.sorted().map(({ cost }) => cost)).toEqual([0, 2, 4, 7]);
  expect([beam.hasRoomFor(5, 1), beam.hasRoomFor(5, 2)]).toEqual([false, true]);
});
