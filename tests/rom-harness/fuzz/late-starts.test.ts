import { expect, test } from 'vitest';
import { fromPositions } from '../../../rom-harness/fuzz/late-starts.ts';
import { shrink } from '../../../rom-harness/fuzz/shrink.ts';
import { createGame, parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';

/** A stand-in for a program whose field differs on the first frame that passes a test. */
const faulty = (name, isWrong) => (setup, masks) => {
  const game = createGame(setup);
  const at = masks.findIndex((buttons) => {
    const before = game.clone();
    game.step(buttons);
    return isWrong(before, game);
  });
  const problem = { divergence: { fields: [{ name }] } };
  return { failing: at >= 0 && { setup, inputs: masks.slice(0, at + 1), problem }, cost: 600 };
};

const TOP_OUT = faulty('result', (_, now) => now.phase === 'over');
const LOCK_OF_AN_O = faulty('board', (before, now) => before.active?.piece === 'O' && !now.active);
const DEAL_OF_AN_O = faulty('next', (before, now) => before.next !== 'O' && now.next === 'O');

test.each([
  ['dx', 'a lock', LOCK_OF_AN_O, 1],
  ['dx', 'a top-out', TOP_OUT, 10],
  ['dx', 'a deal', DEAL_OF_AN_O, 60],
  ['tgm1', 'a lock', LOCK_OF_AN_O, 1],
  ['tgm1', 'a top-out', TOP_OUT, 99],
  ['tgm1', 'a deal', DEAL_OF_AN_O, 99],
])(
  'in %s, a fault in %s comes down to a short game from a position',
  async (rules, _, replay, most) => {
    const setup = resolveReplay({ rules, seed: 1, level: 3, start: { pieces: 'TIL', score: 500 } });
    const { failing } = replay(setup, [...parseInputs('40000:.')]);
    expect(failing.inputs.length).toBeGreaterThan(1000);
    const shrunk = await shrink(failing, replay, fromPositions);
    expect(shrunk.inputs.length).toBeLessThanOrEqual(most);
    expect(shrunk.setup.start).toMatchObject({ score: 0 });
    expect(replay(shrunk.setup, shrunk.inputs).failing.problem).toEqual(failing.problem);
  },
);
