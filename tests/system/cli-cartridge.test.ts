import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vbm } from '../formats/support.ts';
import {
  BUNDLED,
  expectOneLine,
  fileOf,
  quickRom,
  SHORT_GAME,
} from '../rom-harness/cartridge/support.ts';
import { tdx } from '../support.ts';

test('measure prints a table, and says that it is untried', () => {
  const { stdout } = tdx('measure', quickRom({}), '--only', 'handling');
  expect(stdout).toMatch(/^ROM: "TDXLOCKSTEP".*; not the retail game$/m);
  expect(stdout).toMatch(/^A shift restarts the lock delay +no +no +agrees$/m);
  expect(stdout).toMatch(/^Measured in WasmBoy 0\.7\.1,/m);
  expect(stdout).toContain('has not yet been run against the retail game');
});

test('--record never writes over the ROM', () => {
  const rom = quickRom(SHORT_GAME);
  const before = readFileSync(rom);
  expect(tdx('verify', '--cartridge', rom, '--frames', '0', '--record', rom).status).toBe(2);
  expect(readFileSync(rom).equals(before)).toBe(true);
});

test('a movie that starts from saved RAM plays with --sav, which may be compressed', () => {
  const movie = fileOf('run.vbm', vbm({ 20: 2 }, [...Array(20).fill(0), 8, ...Array(9).fill(0)]));
  const flags = ['verify', '--cartridge', BUNDLED, '--inputs', movie, '--json'];
  const { status, stdout } = tdx(...flags, '--sav', 'fixtures/cases/compressed-save.srm');
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 0, ok: true, videoFrames: 30 });
  expect(tdx(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining('with --sav') });
});

test.each([
  [['measure', 'package.json'], 2, /^tdx: package.json: is not a Game Boy ROM/],
  [['measure', BUNDLED, '--only', 'speed'], 2, /Allowed: timing, handling/],
  [['measure', BUNDLED, '--sav', 'package.json'], 2, /package.json: is not a cartridge save/],
  [['measure', 'CRASH'], 1, /the ROM crashed on video frame 1/],
  [['verify', '--cartridge', 'CRASH'], 1, /the ROM crashed on video frame 1/],
  [['measure', BUNDLED, '--emulator', 'bgb'], 2, /there is no emulator "bgb"/],
  [['verify', '--cartridge', BUNDLED, '--timing', 'package.json'], 2, /format is missing/],
  [['verify', '--cartridge', BUNDLED, '--offset', '3'], 2, /--offset needs --inputs/],
  [['verify', '--cartridge', BUNDLED, '--resync'], 2, /takes no --resync/],
  [['verify', '--cartridge', BUNDLED, '--rules', 'tgm1'], 2, /cannot be used with.*--rules/],
  [['verify', '--record', 'game.json'], 2, /--record needs --cartridge/],
  [['verify', '--record', '--json'], 2, /--record.*It must be a path/],
])('%j gets one line', expectOneLine);
