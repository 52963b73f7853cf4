import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../rom-harness/emulators/choose.ts';
import { RomSide } from '../../rom-harness/sides/rom-side.ts';
import { parseInputs } from '../../src/index.ts';
import { makeInputs } from '../../src/input/inputs.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { fixtureReplays, played } from '../support.ts';

/** These have every button and every level, and the second is long enough to show a drift. */
const WHOLE = ['mash-every-button.json', 'marathon-to-level-30.json'];

// WasmBoy draws slowly, so other long games give their end. Two cores draw all in emulators.test.ts.
const GAMES = fixtureReplays('replays').map(({ name, replay }) => {
  const masks = [...parseInputs(replay.inputs)];
  if (masks.length < 1000 || WHOLE.includes(name)) return { name, replay };
  const state = played(replay, makeInputs(masks.slice(0, -300))).save();
  return {
    name,
    replay: resolveReplay({ start: { state }, inputs: makeInputs(masks.slice(-300)) }),
  };
});

// A side throws on a missed VBlank or a late video write.
test.each(GAMES)('$name gives the same trace with the screen on', ({ replay }) => {
  const [fast, drawn] = [false, true].map(
    (screen) => new RomSide(replay, { boot: bootWasmBoy, rom: bundledRom(), screen }),
  );
  expect(drawn.snapshot).toEqual(fast.snapshot);
  for (const buttons of parseInputs(replay.inputs)) {
    fast.step(buttons);
    drawn.step(buttons);
    expect(JSON.stringify(drawn.snapshot)).toBe(JSON.stringify(fast.snapshot));
  }
});
