// Needs both libretro cores: .ci/install-cores fetches them.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lastValueFrom, merge, take, toArray } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../rom-harness/emulators/choose.ts';
import { CORE_KINDS, findCore } from '../../rom-harness/emulators/libretro/kinds.ts';
import { mendChecksums } from '../../rom-harness/gameboy/header.ts';
import { lockstep } from '../../rom-harness/index.ts';
import { RomSide } from '../../rom-harness/sides/rom-side.ts';
import { makeInputs, parseInputs } from '../../src/input/inputs.ts';
import { withRom, wrongPowerRom } from '../rom-harness/fuzz/roms.ts';
import { heaviestReplay } from '../rom-harness/support.ts';
import { fixtureReplays, scratchFolder, TDX, tdx } from '../support.ts';
import { alteredCore } from './cores.ts';

const CLIMB = 'fixtures/replays/climb-t.json';
const MASH = 'fixtures/replays/mash-every-button.json';

function scratchFile(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

function patchedRom(patch) {
  const rom = bundledRom();
  patch(rom);
  mendChecksums(rom);
  return rom;
}

/** Parsing the whole of standard output also shows that no core wrote to it. */
function verify(...args) {
  const { status, stdout, stderr } = tdx('verify', '--json', ...args);
  expect(stdout, stderr).not.toBe('');
  return { status, stderr, ...JSON.parse(stdout) };
}

const all = (frames$) => lastValueFrom(frames$.pipe(toArray()));

const FUZZ = ['fuzz', '--frames', '11,000', '--jobs', '2', '--json'];
const inWasmBoy = { verify: verify(), fuzz: JSON.parse(tdx(...FUZZ).stdout) };

const MATCHED = { status: 0, ok: true, stderr: '', undelivered: [] };

test.each(['gambatte', 'mgba'])(
  '%s matches on every frame of the bundled replays that WasmBoy does',
  (emulator) => {
    expect(inWasmBoy.verify).toMatchObject(MATCHED);
    expect(verify('--emulator', emulator)).toEqual({ ...inWasmBoy.verify, emulator });
  },
);

// A side throws on a missed VBlank or a late video write.
test.each(fixtureReplays('replays'))(
  'WasmBoy traces $name alike with the screen on',
  ({ replay }) => {
    const [fast, drawn] = [false, true].map(
      (screen) => new RomSide(replay, { boot: bootWasmBoy, rom: bundledRom(), screen }),
    );
    expect(drawn.snapshot).toEqual(fast.snapshot);
    for (const buttons of parseInputs(replay.inputs)) {
      fast.step(buttons);
      drawn.step(buttons);
      expect(JSON.stringify(drawn.snapshot)).toBe(JSON.stringify(fast.snapshot));
    }
  },
);

describe.for(CORE_KINDS)('$name', (kind) => {
  const emulator = kind.id;

  test('gets every combination of buttons', async () => {
    const inputs = makeInputs(Array.from({ length: 512 }, (_, mask) => mask));
    const frames = await all(lockstep({ timing: { softDrop: 9 }, inputs }, { emulator }));
    expect(frames.at(-1)).toMatchObject({ rom: { frame: 512 }, divergence: null });
  });

  test('keeps up with VBlank on the heaviest frames', async () => {
    const frames = await all(lockstep(heaviestReplay(), { emulator }));
    expect(frames.at(-1)).toMatchObject({ rom: { tetrises: 1 }, divergence: null });
  });

  test('is taken by path, and traces as the engine does', () => {
    const path = findCore(kind);
    expect(verify(CLIMB, '--emulator', path)).toMatchObject({ ok: true, emulator });
    expect(tdx('trace', CLIMB, '--side', 'rom', '--emulator', path)).toEqual(tdx('trace', CLIMB));
  });

  test('finds a fault on the frame that WasmBoy does', () => {
    // The block gives the address of `fall` for `rest`.
    const rom = scratchFile(
      'a.gbc',
      patchedRom((bytes) => bytes.copyWithin(0x222, 0x220, 0x222)),
    );
    const wasmBoy = verify(MASH, '--rom', rom);
    expect(wasmBoy).toMatchObject({ status: 1, divergences: [{ fields: [{ name: 'rest' }] }] });
    expect(verify(MASH, '--rom', rom, '--emulator', emulator)).toEqual({ ...wasmBoy, emulator });
  });

  test('is fuzzed with the games that WasmBoy gets', () => {
    const { status, stdout, stderr } = tdx(...FUZZ, '--emulator', emulator);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout)).toEqual({ ...inWasmBoy.fuzz, emulator });
  });

  test('shrinks a divergence, and says how to see it again', () => {
    const { rom, fuzz } = withRom(wrongPowerRom());
    const { status, stdout } = fuzz('--emulator', emulator, '--max-divergences', '1');
    expect(status).toBe(1);
    const again = stdout.match(/again: tdx verify (.*)/)[1].split(' ');
    expect(again.slice(1)).toEqual(['--rom', rom, '--emulator', emulator]);
    expect(verify(...again)).toMatchObject({ status: 1, frames: 2 });
  });

  test('runs several games at once, also after one is cancelled', async () => {
    const game = (seed) => lockstep({ seed, inputs: '900:LA 900:D' }, { emulator });
    await all(game(9).pipe(take(3)));
    const frames = await all(merge(game(1), game(2), game(3)));
    expect(frames.length).toBeGreaterThan(3 * 900);
    expect(frames.filter(({ divergence }) => divergence)).toEqual([]);
  });

  test.for([
    ['loops', [0x18, 0xfe]],
    ['meets an illegal instruction', [0xd3, 0x18, 0xfd]],
    ['stops', [0x10, 0x00, 0x18, 0xfc]],
    ['never finishes a video frame', [0xaf, 0xe0, 0x40, 0x3e, 0x91, 0xe0, 0x40, 0x18, 0xf7]],
  ])('reports a ROM that %s, and serves again', async ([, program]) => {
    const rom = patchedRom((bytes) => {
      bytes.set([0xc3, 0x50, 0x01], 0x100);
      bytes.set(program, 0x150);
    });
    await expect(all(lockstep({}, { rom, emulator }))).rejects.toMatchObject({
      name: 'RomError',
      message: expect.stringMatching(/^the ROM hung on frame 0, at \$015.$/),
    });
    expect(await all(lockstep({ inputs: '5:L' }, { emulator }))).toHaveLength(6);
  });
});

test('a ROM that mGBA refuses is bad input, and mGBA serves again', async () => {
  const rom = patchedRom((bytes) => bytes.fill(0, 0x104, 0x134));
  await expect(all(lockstep({}, { rom, emulator: 'mgba' }))).rejects.toThrow(/refuses .* logo/);
  expect(await all(lockstep({ inputs: '5:L' }, { emulator: 'mgba' }))).toHaveLength(6);
});

describe('a build of mGBA without its option for opposite directions', () => {
  const core = () => alteredCore(CORE_KINDS[1], '_allow_opposing_', '_never_opposing_');
  const replay = (inputs) =>
    scratchFile('a.json', JSON.stringify({ format: 'tdx-replay', version: 1, inputs }));

  test('counts only the frames before Left+Right, and calls no named replay a success', () => {
    expect(verify(replay('9:UD 1:LRA 20:.'), '--emulator', core())).toMatchObject({
      status: 2,
      ok: false,
      frames: 10,
      divergences: [],
      undelivered: [{ frame: 10, buttons: 'LRA' }],
      stderr: expect.stringContaining('cannot deliver LRA, the input of frame 10'),
    });
  });

  test('is fuzzed without opposite directions, and the report says so', () => {
    const { status, stdout } = tdx('fuzz', '--frames', '3,000', '--emulator', core());
    expect(status).toBe(0);
    expect(stdout).toMatch(/^mGBA cannot deliver opposite directions, .* in [1-9]\d* inputs\.$/m);
    expect(stdout).toContain('in mGBA match on 3,000 frames');
  });

  test('succeeds on what it can deliver of the bundled replays, and says what it left', () => {
    // Two replays from each bundled folder will do, and save a minute.
    const fewer = scratchFile(
      'fewer.cjs',
      `require('node:fs').readdirSync = () => ['climb-t.json', 'mash-every-button.json'];
       require('node:module').syncBuiltinESMExports();`,
    );
    const command = ['-r', fewer, TDX, 'verify', '--emulator', core()];
    const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^partial .* mash-every-button.json: mGBA cannot deliver LR/m);
    expect(stdout).toMatch(/^match .* climb-t.json$/m);
    expect(stdout).toMatch(/2 replays stopped early.* not compared\.\n$/);
  });
});

test.for([
  ['is missing', () => join(scratchFolder(), 'a.so'), /no such file/],
  ['is a folder', scratchFolder, /is not a file/],
  ['is no library', () => scratchFile('a.so', 'text'), /cannot be used as a libretro core/],
  [
    'is cut off',
    () => scratchFile('a.so', readFileSync(findCore(CORE_KINDS[0])).subarray(0, 50_000)),
    /is cut off/,
  ],
])('a core that %s gets one line', ([, path, reason]) => {
  const { status, stdout, stderr } = tdx('verify', '--emulator', path());
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tdx: .*\n$/);
  expect(stderr).toMatch(reason);
});
