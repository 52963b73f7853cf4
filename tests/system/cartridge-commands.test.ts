// The longer runs of `tdx measure` and `tdx verify --cartridge` with their flags.

import { expect, test } from 'vitest';
import { makeReplay } from '../../src/index.ts';
import {
  BUNDLED,
  expectOneLine,
  fileOf,
  QUICK_DELAYS,
  quickRom,
  SHORT_GAME,
} from '../rom-harness/cartridge/support.ts';
import { tdx } from '../support.ts';

test('measure gives what it can measure, a bound, and a reason for the rest', () => {
  const rom = quickRom({ level: 29, start: { lines: 296 } });
  const { status, stdout } = tdx('measure', rom, '--only', 'Timing,handling', '--json');
  expect(status).toBe(0);
  const report = JSON.parse(stdout);
  expect(report.timing).toEqual(QUICK_DELAYS);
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
    /handling: the report's, and the engine's own gravity, softDrop, cancels\..*when a piece falls.*not yet been run/s,
  );
});

test.each(['game.bk2', 'game.txt', 'game.json'])('a game recorded to %s plays back', (name) => {
  const flags = ['verify', '--cartridge', quickRom(SHORT_GAME), '--json'];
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

test.each([
  [['measure', 'DEAF'], 2, /deaf.gbc: left the joypad unread .* may not be Tetris DX/],
  [['verify', '--cartridge', 'DEAF'], 2, /may not be Tetris DX/],
  [['verify', '--cartridge', 'DEAF', '--inputs', 'MOVIE'], 2, /may not be Tetris DX/],
])('%j gets one line', expectOneLine);
