// `measure` and `verify --cartridge` on whole games, and on ROMs whose rules are not the engine's.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { makeReplay } from '../../src/index.ts';
import {
  BUNDLED,
  exceptions,
  fileOf,
  MATCH,
  measure,
  verify,
  withReport,
} from '../rom-harness/cartridge/support.ts';
import { ENDLESS_LOOP, POLLING_LOOP, storing, tinyRom } from '../rom-harness/cartridge/tiny-rom.ts';
import { scratchFolder, tdx } from '../support.ts';
import * as build from './cartridge-variants.ts';

/** The emulator is not the point in most of these, and Gambatte is several times as fast as WasmBoy. */
const FAST = ['--emulator', 'gambatte'];
const measureFast = (rom, ...flags) => measure(rom, ...FAST, ...flags);
const verifyFast = (rom, ...flags) => verify(rom, ...FAST, ...flags);

function romWith(setup) {
  const path = join(scratchFolder(), 'set-up.gbc');
  expect(tdx('rom', fileOf('set-up.json', makeReplay(setup)), '--out', path).status).toBe(0);
  return path;
}

describe('our ROM', () => {
  test('agrees with the engine in everything', () => {
    const report = measureFast(BUNDLED);
    expect(exceptions(report)).toEqual({});
    expect(report.findings).toHaveLength(173);
    expect(report.timing).toEqual(DEFAULT_TIMING);
    expect(report.shares.reduce((sum, { count }) => sum + count, 0)).toBe(1000);
  });

  test('matches for a whole game', () => {
    const result = verifyFast(BUNDLED);
    expect(result).toMatchObject(MATCH);
    expect(result.frames).toBeGreaterThan(10_000);
    // Only WasmBoy shows lag.
    expect(verify(BUNDLED, '--frames', '1000')).toMatchObject({ ...MATCH, lag: 0 });
  });

  test('with another timing diverges, and matches once given its report', () => {
    const gravity = DEFAULT_TIMING.gravity.map((frames) => frames + 1);
    const delays = { dasDelay: 7, dasRepeat: 5, softDrop: 3, lockDelay: 9, entryDelay: 11 };
    const timing = { gravity, ...delays, lineClearDelay: 6, firstFall: 20, gravityMargin: 2 };
    const rom = romWith({ timing });
    expect(verifyFast(rom, '--frames', '1000')).toMatchObject({
      status: 1,
      ok: false,
      ended: true,
    });
    const report = measureFast(rom, '--only', 'timing');
    expect(report.timing).toEqual(timing);
    expect(verifyFast(rom, '--frames', '3000', ...withReport(report))).toMatchObject(MATCH);
  });

  test.each([
    [
      'gravity',
      DEFAULT_TIMING.gravity.map((frames) => frames + 1),
      'when a piece falls, when a piece locks',
    ],
    ['dasDelay', 10, 'a shift'],
    ['dasRepeat', 4, 'a shift'],
    ['lockDelay', 57, 'when a piece locks'],
    ['firstFall', 57, 'when a piece falls'],
    ['lineClearDelay', 51, 'when a piece spawns'],
  ])("with only %s a frame longer diverges in the computer's game", (key, value, kinds) => {
    const { divergences } = verifyFast(romWith({ timing: { [key]: value } }), '--frames', '1500');
    expect(divergences.map((each) => each.kind).join(', ')).toBe(kinds);
  });
});

describe('a changed rule', () => {
  test('a kick', () => {
    const report = measureFast(build.variant(build.CHANGED_KICK), '--only', 'kicks');
    const changed = [...'ITZSJL'].map((piece) => [`kick.${piece}.2.B`, '-2,0']);
    expect(exceptions(report)).toEqual(Object.fromEntries(changed));
  });

  test('no kick for the I', () => {
    const report = measureFast(build.variant(build.NO_I_KICK), '--only', 'kicks');
    const none = [0, 1, 2, 3].flatMap((from) => [...'AB'].map((by) => `kick.I.${from}.${by}`));
    expect(exceptions(report)).toEqual(Object.fromEntries(none.map((id) => [id, 'none'])));
  });

  test.each([
    ['one kick', build.CHANGED_KICK],
    ["the I's kicks", build.NO_I_KICK],
  ])("%s, in the computer's game", (_, patches) => {
    const { divergences } = verifyFast(build.variant(patches));
    expect(divergences.map(({ kind }) => kind)).toContain('a turn or a kick');
  });

  test("the score's cap", () => {
    const report = measureFast(build.variant(build.LOW_SCORE_CAP), '--only', 'scoring');
    expect(exceptions(report)).toEqual({ scoreCap: 999_999 });
  });

  test('points, a spawn, the shares, the handling and the top speed', () => {
    const report = measureFast(build.variant(build.OTHER_RULES, build.LOW_SCORE_CAP));
    const points = Array.from({ length: 31 }, (_, level) => [
      `points.${level}`,
      [40, 100, 500, 1200].map((base) => base * (Math.min(level, 20) + 1)).join(' '),
    ]);
    expect(exceptions(report)).toEqual({
      ...Object.fromEntries(points),
      'points.softDrop': 2,
      scoreCap: 999_999,
      'gravity.30': 1,
      'gravity.rises': true,
      'restart.shift': true,
      'restart.kick': false,
      dasCharges: false,
      'spawn.O': 'x 4, y 0, rotation 0',
      shares: false,
    });
  });
});

describe('a ROM less like ours', () => {
  const timing = {
    ...DEFAULT_TIMING,
    gravity: [23, 20, 17, ...DEFAULT_TIMING.gravity.slice(3)],
    dasDelay: 7,
    lockDelay: 14,
    lineClearDelay: 11,
  };
  const differing = ['gravity.0', 'gravity.1', 'gravity.2', 'dasDelay', 'lockDelay'];

  test('with banks, menus, pieces by frame count and extra phases is measured and matched', () => {
    const rom = build.stranger(build.EXTRA_PHASES);
    const report = measureFast(rom);
    expect(report.rom).toMatchObject({ name: '"STRANGER" (by its header)', retail: false });
    expect(report.timing).toEqual({ ...timing, entryDelay: 2 + 3 + 4 });
    expect(Object.keys(exceptions(report))).toEqual([...differing, 'entryDelay', 'lineClearDelay']);

    const result = verifyFast(rom, '--frames', '3000', ...withReport(report));
    expect(result).toMatchObject(MATCH);
    expect(result.betweenPieces).toContainEqual(
      expect.objectContaining({ event: 'phase $07', clear: false, earliest: 2, latest: 2 }),
    );
  });

  test.each([
    ['drops frames', build.LAG],
    ['does not read the joypad in a clear', build.DEAF_CLEARS],
  ])('that %s has its timing measured, and matches with lag', (_, patches) => {
    const rom = build.stranger(patches);
    // Only WasmBoy shows lag.
    const report = measure(rom, '--only', 'timing');
    expect(report.timing).toEqual(timing);
    const result = verify(rom, '--frames', '2000', ...withReport(report));
    expect(result).toMatchObject(MATCH);
    expect(result.lag).toBeGreaterThan(10);
  });

  test('with late buttons diverges on its timing alone, and matches with its whole report', () => {
    const rom = build.stranger(build.LATE_BUTTONS);
    const report = measureFast(rom, '--only', 'timing');
    const timingAlone = withReport({ ...report, findings: [] });
    expect(verifyFast(rom, '--frames', '300', ...timingAlone)).toMatchObject({
      status: 1,
      ok: false,
    });
    const result = verifyFast(rom, '--frames', '2000', ...withReport(report));
    expect(result).toMatchObject({ ...MATCH, inputDelay: 1 });
    // The computer allows for the delay, and stacks for as long as it is asked.
    expect(result.frames).toBeGreaterThan(2000);
  });

  test('with a demonstration, late buttons and late clears is measured', () => {
    const rom = build.stranger(
      build.DEMONSTRATION,
      build.LATE_BUTTONS,
      build.LATE_CLEARS,
      build.LOW_SCORE_CAP,
    );
    const report = measureFast(rom, '--only', 'timing,handling,kicks,scoring');
    expect(report.timing).toEqual({ ...timing, entryDelay: 2 + 4 });
    const others = ['entryDelay', 'lineClearDelay', 'inputDelay', 'scoreCap'];
    expect(Object.keys(exceptions(report))).toEqual([...differing, ...others]);
  });

  test("that has an input delay only in a core matches there with WasmBoy's report", () => {
    const rom = build.variant(build.EARLY_POLL);
    const report = measure(rom, '--only', 'timing');
    const onCore = measure(rom, '--only', 'timing', '--emulator', 'mgba');
    expect([exceptions(report), exceptions(onCore)]).toEqual([{}, { inputDelay: 1 }]);
    expect(onCore.timing).toEqual(report.timing);
    const result = verify(rom, '--frames', '1000', '--emulator', 'mgba', ...withReport(report));
    expect(result).toMatchObject({ ...MATCH, inputDelay: 1 });
  });

  test('whose menus defeat the search is reached with a movie or a save', () => {
    const rom = build.variant(build.NEEDS_A_PROFILE);
    expect(tdx('measure', rom, ...FAST).stderr).toMatch(
      /never started a game.*--inputs MOVIE or --sav FILE/,
    );
    const movie = fileOf('menus.json', makeReplay({ inputs: '20:. 2:E' }));
    const save = fileOf('padded.sav', new Uint8Array(0x8000).fill(0xcb, 0x1c81, 0x1c82));
    expect(exceptions(measureFast(rom, '--only', 'handling', '--inputs', movie))).toEqual({});
    expect(exceptions(measureFast(rom, '--only', 'handling', '--sav', save))).toEqual({});
    expect(verifyFast(rom, '--frames', '0', '--sav', save)).toMatchObject(MATCH);
  });

  test('that hangs in a clear still gives its other results', () => {
    const rom = build.variant(build.HANGS_IN_A_CLEAR);
    const { status, stdout, stderr } = tdx('measure', rom, '--only', 'timing', '--json');
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/ROM hung/) });
    // Level 0 alone does not show how the two waits come about.
    const { dasDelay, dasRepeat, softDrop, entryDelay } = DEFAULT_TIMING;
    expect(JSON.parse(stdout).timing).toEqual({ dasDelay, dasRepeat, softDrop, entryDelay });
  });
});

test.each(['gambatte', 'mgba'])("in %s, another game's ROM gets status 2", (emulator) => {
  const rom = Uint8Array.from(bundledRom());
  rom.set(ENDLESS_LOOP, 0x100);
  const stderr = expect.stringMatching(/never started a game.*may not be Tetris DX/);
  const result = tdx('measure', fileOf('other.gbc', rom), '--emulator', emulator);
  expect(result).toEqual({ status: 2, stdout: '', stderr });
});

test('memory that makes no sense gets one line', () => {
  const rom = fileOf('tiny.gbc', tinyRom([...storing(0xac0f, 3), ...POLLING_LOOP]));
  const stderr = expect.stringMatching(/^tdx: .*makes no sense.*no empty cell\n$/);
  expect(tdx('measure', rom)).toEqual({ status: 2, stdout: '', stderr });
});
