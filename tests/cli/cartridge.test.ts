import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { withSetup } from '../../rom-harness/lockstep/block.ts';
import { makeReplay } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { fileOf } from '../rom-harness/cartridge/support.ts';
import { ENDLESS_LOOP, tinyRom } from '../rom-harness/cartridge/tiny-rom.ts';
import { tdx } from '../support.ts';

const BUNDLED = 'fixtures/rom/tdx-lockstep.gbc';
const DELAYS = {
  dasDelay: 5,
  dasRepeat: 2,
  lockDelay: 6,
  entryDelay: 3,
  lineClearDelay: 4,
  firstFall: 5,
  gravityMargin: 0,
};
const timing = { ...DELAYS, softDrop: 9, gravity: Array(21).fill(3) };

const romWith = (setup) =>
  fileOf('rom.gbc', withSetup(bundledRom(), resolveReplay({ timing, ...setup }), 'play'));

test('measure gives what it can measure, a bound, and a reason for the rest', () => {
  const rom = romWith({ level: 29, start: { lines: 296 } });
  const { status, stdout } = tdx('measure', rom, '--only', 'Timing,handling', '--json');
  expect(status).toBe(0);
  const report = JSON.parse(stdout);
  expect(report.timing).toEqual(DELAYS);
  const found = Object.fromEntries(report.findings.map((each) => [each.id, each]));
  expect(found).toMatchObject({
    'gravity.0': { verdict: 'unmeasurable', note: 'the game began at level 29' },
    'gravity.30': { verdict: 'differs', measured: 3, engine: 2 },
    softDrop: {
      verdict: 'differs',
      atLeast: 3,
      leftOut: true,
      note: expect.stringMatching(/cannot go into the timing/),
    },
    gravityMargin: { measured: 0, note: 'any of 0 to 2 fits the levels that were reached' },
    'restart.shift': { verdict: 'agrees', measured: false },
    'restart.kick': { verdict: 'agrees', measured: true },
    dasCharges: { verdict: 'agrees', measured: true },
  });

  const flags = ['--frames', '0', '--timing', fileOf('report.json', stdout)];
  expect(tdx('verify', '--cartridge', rom, ...flags).stdout).toMatch(
    /Timing: the report's, and the engine's own gravity, softDrop\..*when a piece falls.*not yet been run/s,
  );
});

test('measure prints a table, and says that it is untried', () => {
  const { stdout } = tdx('measure', romWith({}), '--only', 'handling');
  expect(stdout).toMatch(/^ROM: "TDXLOCKSTEP".*; not the retail game$/m);
  expect(stdout).toMatch(/^A shift restarts the lock delay +no +no +agrees$/m);
  expect(stdout).toMatch(/^Measured in WasmBoy 0\.7\.1,/m);
  expect(stdout).toContain('has not yet been run against the retail game');
});

const SHORT_GAME = { timing: {}, start: { board: Array(15).fill('XXXXXXXXX.') } };

test.each(['game.bk2', 'game.txt', 'game.json'])('a game recorded to %s plays back', (name) => {
  const flags = ['verify', '--cartridge', romWith(SHORT_GAME), '--json'];
  const movie = fileOf(name, '');
  const first = JSON.parse(tdx(...flags, '--frames', '0', '--record', movie).stdout);
  expect(first).toMatchObject({ ok: true, ended: true });
  expect(JSON.parse(tdx(...flags, '--inputs', movie).stdout)).toEqual(first);
});

test('--offset moves a movie, and one with no Start comes after the menus', () => {
  const run = (inputs, ...flags) => {
    const movie = fileOf('movie.json', makeReplay({ inputs }));
    return tdx('verify', '--cartridge', BUNDLED, '--json', '--inputs', movie, ...flags);
  };
  const frames = (...args) => JSON.parse(run(...args).stdout).videoFrames;
  expect(frames('20:. 1:S 9:.', '--offset', '5')).toBe(35);
  expect(frames('20:. 1:S 9:.', '--offset', '-5')).toBe(25);
  expect(run('20:. 1:S 9:.', '--offset', '-21').stderr).toMatch(/never started a game.*--offset/);
  // The first four frames are the entry delay.
  expect(JSON.parse(run('10:L').stdout)).toMatchObject({ ok: true, frames: 6 });
});

test('--record never writes over the ROM', () => {
  const rom = romWith(SHORT_GAME);
  const before = readFileSync(rom);
  expect(tdx('verify', '--cartridge', rom, '--frames', '0', '--record', rom).status).toBe(2);
  expect(readFileSync(rom).equals(before)).toBe(true);
});

test.each([
  [['measure', 'package.json'], 2, /^tdx: package.json: is not a Game Boy ROM/],
  [['measure', BUNDLED, '--only', 'speed'], 2, /Allowed: timing, handling/],
  [['measure', BUNDLED, '--sav', 'package.json'], 2, /package.json: is not a cartridge save/],
  [['measure', 'CRASH'], 1, /the ROM crashed on video frame 1/],
  [['verify', '--cartridge', 'CRASH'], 1, /the ROM crashed on video frame 1/],
  [['measure', 'DEAF'], 2, /deaf.gbc: left the joypad unread .* may not be Tetris DX/],
  [['verify', '--cartridge', 'DEAF'], 2, /may not be Tetris DX/],
  [['verify', '--cartridge', 'DEAF', '--inputs', 'MOVIE'], 2, /may not be Tetris DX/],
  [['measure', BUNDLED, '--emulator', 'bgb'], 2, /there is no emulator "bgb"/],
  [['verify', '--cartridge', BUNDLED, '--timing', 'package.json'], 2, /format is missing/],
  [['verify', '--cartridge', BUNDLED, '--offset', '3'], 2, /--offset needs --inputs/],
  [['verify', '--record', 'game.json'], 2, /--record needs --cartridge/],
  [['verify', '--record', '--json'], 2, /--record.*It must be a path/],
])('%j gets one line', (args, status, message) => {
  const files = {
    CRASH: fileOf('crash.gbc', tinyRom([0xd3])),
    DEAF: fileOf('deaf.gbc', tinyRom(ENDLESS_LOOP)),
    MOVIE: fileOf('movie.json', makeReplay({ inputs: '1:S 2000:.' })),
  };
  const result = tdx(...args.map((arg) => files[arg] ?? arg));
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});
