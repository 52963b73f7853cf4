import { expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { fuzzBatch } from '../../../rom-harness/fuzz/batch.ts';
import { readyToClear } from '../../../rom-harness/fuzz/boards.ts';
import { makeUpGame } from '../../../rom-harness/fuzz/plan.ts';
import { randomSetup } from '../../../rom-harness/fuzz/setups.ts';
import { Random } from '../../../rom-harness/random.ts';
import { romCounterpart } from '../../../rom-harness/sides/counterparts.ts';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { makeReplay, parseReplay } from '../../../src/index.ts';
import { played } from '../../support.ts';
import { wrongPowerRom } from './roms.ts';

const batch = ({ rom = bundledRom(), ...options }) => {
  const usual = { seed: 1, index: 0, frames: 3000, variants: [{ rules: 'dx' }], maxDivergences: 5 };
  return fuzzBatch({ ...usual, ...options }, romCounterpart({ rom }));
};

test.each([{ rules: 'dx' }, { rules: 'tgm1', kicks: 'tgm3' }])(
  'a program gets games of %j, with no saved state and no handling',
  (variant) => {
    const makeUp = (seed) => makeUpGame(seed, variant, { partial: true }, { frames: 300 });
    for (let seed = 0; seed < 20; seed++) {
      const game = makeUp(seed);
      expect(game.setup).toMatchObject(variant);
      expect([game.setup.start.state, game.setup.handling]).toEqual([undefined, undefined]);
      expect(makeUp(seed)).toEqual(game);
    }
  },
);

test('every made-up set-up survives a replay file, and saved states come in every phase', () => {
  const phases = new Set();
  for (let seed = 0; seed < 2000; seed++) {
    const setup = randomSetup(new Random(seed));
    expect(parseReplay(makeReplay(setup))).toEqual({ ...setup, inputs: '' });
    phases.add(setup.start.state?.phase);
  }
  expect(phases).toEqual(new Set([undefined, 'entry', 'falling', 'clearing', 'over']));
});

test('set-ups vary both waits, and saved states reach the limits of their timers', () => {
  const setups = Array.from({ length: 4000 }, (_, seed) => randomSetup(new Random(seed)));
  const timings = setups.map(({ timing }) => timing);
  expect(timings).toContainEqual(DEFAULT_TIMING);
  const kinds = timings.map(
    ({ firstFall, gravityMargin }) => `${firstFall > 0} ${gravityMargin > 0}`,
  );
  expect(new Set(kinds).size).toBe(4);

  const falling = setups.map(({ start }) => start.state).filter((state) => state?.active);
  expect(falling.some(({ timer, fall }) => timer > 1 && fall === 255)).toBe(true);
  expect(falling.some(({ timer }) => timer === 0)).toBe(true);
  expect(falling.some(({ timing, rest }) => timing.lockDelay < 255 && rest === 254)).toBe(true);
});

test('positions that are ready to clear do so in the hidden row, and around an incomplete row', () => {
  const patterns = Array.from({ length: 300 }, (_, seed) => {
    const { board } = played({ start: readyToClear(new Random(seed), 19) }, '1:D').view();
    return board.map((row) => (row.includes('.') ? '.' : 'F')).join('');
  });
  expect(patterns.some((rows) => rows.startsWith('F'))).toBe(true);
  expect(patterns.some((rows) => /F\.+F/.test(rows))).toBe(true);
  expect(patterns.some((rows) => rows.includes('FFFF'))).toBe(true);
});

test('a shorter run is the beginning of a longer one', async () => {
  // A ROM that fails most games splits the batch into many stretches.
  const rom = wrongPowerRom();
  const whole = (await batch({ rom, frames: 2000 })).slice(0, -1);
  expect(whole.length).toBeGreaterThan(0);
  expect((await batch({ rom, frames: 3000 })).slice(0, whole.length)).toEqual(whole);
});

test("one seed's batches are not its neighbour's", async () => {
  expect(await batch({ seed: 1, index: 1 })).not.toEqual(await batch({ seed: 2, index: 0 }));
});
