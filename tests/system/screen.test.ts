import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../rom-harness/emulators/choose.ts';
import { RomSide } from '../../rom-harness/sides/rom-side.ts';
import { parseInputs } from '../../src/index.ts';
import { fixtureReplays } from '../support.ts';

const GAMES = fixtureReplays('replays');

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
