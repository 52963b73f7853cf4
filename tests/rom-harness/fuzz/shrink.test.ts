import { expect, test } from 'vitest';
import { fromSavedStates } from '../../../rom-harness/fuzz/late-starts.ts';
import { replayerFor, shrink } from '../../../rom-harness/fuzz/shrink.ts';
import { romCounterpart } from '../../../rom-harness/sides/counterparts.ts';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { Button, parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { wrongPowerRom } from './roms.ts';

const findingOf = async (replay, options, masks) =>
  (await replay(resolveReplay(options), masks)).failing;

test('a long game comes down to one frame from a plain state, with what matters kept', async () => {
  const replay = replayerFor(romCounterpart({ rom: wrongPowerRom() }));
  const options = {
    seed: 5,
    level: 20,
    profile: { power: 900, games: 3 },
    timing: { lockDelay: 9 },
  };
  const failing = await findingOf(replay, options, [...parseInputs('5000:UA')]);
  expect(failing.inputs.length).toBeGreaterThan(200);

  const { setup, inputs, problem } = await shrink(failing, replay, fromSavedStates);
  expect(inputs).toEqual([0]);
  expect(setup.start.state).toMatchObject({
    frame: 0,
    level: 0,
    profile: options.profile,
    timing: DEFAULT_TIMING,
  });
  expect(setup.start.state.board.filter((row) => row !== '..........')).toHaveLength(1);
  expect(problem.divergence.fields.map(({ name }) => name)).toEqual(['power']);
  expect((await replay(setup, inputs)).failing.problem).toEqual(problem);
});

/** A stand-in for a ROM with hidden state: `fault` names the field that differs after some inputs. */
function fakeReplayer(fault) {
  return (setup, masks) => {
    for (let count = 1; count <= masks.length; count++) {
      const inputs = masks.slice(0, count);
      const name = fault(setup, inputs);
      const problem = { divergence: { fields: [{ name }] } };
      if (name) return { cost: count + 1, failing: { setup, inputs, problem } };
    }
    return { cost: masks.length + 1 };
  };
}

const MASKS = [...parseInputs('100:. 1:LA 5:R 1:BD')];
const bAfterA = (inputs) => inputs.at(-1) & Button.B && inputs.some((mask) => mask & Button.A);

test('it starts earlier when the last frame alone loses the divergence', async () => {
  const replay = fakeReplayer((_, inputs) => bAfterA(inputs) && 'x');
  const { setup, inputs } = await shrink(
    await findingOf(replay, {}, MASKS),
    replay,
    fromSavedStates,
  );
  expect(setup.start).toHaveProperty('state');
  expect(inputs).toEqual([Button.A, Button.B]);
});

test.each([
  ['none', false],
  ['another one', 'level'],
])("it keeps the game's own start when every saved state shows %s", async (_, fromState) => {
  const replay = fakeReplayer((setup, inputs) =>
    setup.start.state ? fromState : bAfterA(inputs) && 'x',
  );
  const { setup, inputs, problem } = await shrink(
    await findingOf(replay, { seed: 9 }, MASKS),
    replay,
    fromSavedStates,
  );
  expect(setup).toEqual(resolveReplay({}));
  expect(inputs).toEqual([Button.A, Button.B]);
  expect(problem.divergence.fields).toEqual([{ name: 'x' }]);
});
