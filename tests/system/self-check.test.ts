// Needs both libretro cores: .ci/install-cores fetches them.

import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { chooseEmulator, EMULATORS } from '../../rom-harness/emulators/choose.ts';
import { MAX_SELF_CHECK_FRAMES, selfCheckRom } from '../../rom-harness/sides/self-check.ts';
import { countFrames } from '../../src/input/inputs.ts';
import {
  failAt,
  heaviestReplay,
  OpenWasmBoy,
  outcomeOf,
  passAt,
  restlessReplay,
  spoiled,
  tdxSelfCheck,
} from '../rom-harness/support.ts';
import { fixtureReplays, played } from '../support.ts';

function run(emulator, rom, frames) {
  const boot =
    emulator === 'wasmboy' ? (bytes) => new OpenWasmBoy(bytes) : chooseEmulator(emulator).boot;
  return outcomeOf(boot, rom, frames);
}

function expectPass(emulator, replay) {
  const rom = selfCheckRom(bundledRom(), replay);
  const { frame } = played(replay).view();
  expect(run(emulator, rom, countFrames(replay.inputs))).toEqual(passAt(frame));
}

const LONG = 60_000;
const longReplay = restlessReplay(LONG);
const longRom = selfCheckRom(bundledRom(), longReplay);

describe.for(EMULATORS)('on %s', (emulator) => {
  test('60,000 frames of ever-changing input pass', () => {
    expect(longReplay.inputs.split(' ')).toHaveLength(LONG);
    expect(run(emulator, longRom, LONG)).toEqual(passAt(LONG));
  });

  test('the heaviest frames pass in time', () => expectPass(emulator, heaviestReplay()));

  // Frame 4,096 is the first of the second bank.
  test.for([0, 1, 4096])('a wrong checksum fails on frame %i', (frame) => {
    expect(run(emulator, spoiled(longRom, frame), LONG)).toEqual(failAt(frame));
  });
});

describe('on the quickest of them', () => {
  test.for(fixtureReplays('replays'))('$name passes', ({ replay }) =>
    expectPass('gambatte', replay),
  );

  test('the longest replay is checked to the last bytes of the last bank', () => {
    const last = MAX_SELF_CHECK_FRAMES;
    const rom = selfCheckRom(bundledRom(), restlessReplay(last));
    expect(rom.length).toBe(512 * 1024);
    expect(run('gambatte', spoiled(rom, last, 3), last)).toEqual(failAt(last));
  });
});

test('tdx rom refuses a replay one frame over the limit, and names the limit', () => {
  const { status, stderr, out } = tdxSelfCheck(restlessReplay(MAX_SELF_CHECK_FRAMES + 1));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^tdx: .*game\.json: is too long .* 126,975 frames\n$/);
  expect(existsSync(out)).toBe(false);
});
