// `measure` and `verify --cartridge` on a ROM that does all that the retail game is likely to do
// otherwise than ours. Most of it runs in Gambatte, which is several times as fast as WasmBoy.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Computer } from '../../rom-harness/cartridge/session.ts';
import { CartridgeWatch } from '../../rom-harness/cartridge/watch.ts';
import { observedReport } from '../../rom-harness/measure/observed-report.ts';
import { HANDLING_KEYS } from '../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { makeReplay, parseInputs, parseReplay } from '../../src/index.ts';
import {
  exceptions,
  fileOf,
  MATCH,
  measure,
  powerOn,
  verify,
  withReport,
} from '../rom-harness/cartridge/support.ts';
import { expectFound, randomTuning } from '../rom-harness/measure/tunings.ts';
import { played, scratchFolder, tdx } from '../support.ts';
import { buildTestCartridge, suspendedSave } from '../test-cartridge/build.ts';

const FAST = ['--emulator', 'gambatte'];
const cartridge = (options) => fileOf('cartridge.gbc', buildTestCartridge(options));
const movie = (inputs) => ['--inputs', fileOf('movie.json', makeReplay({ inputs }))];
const kindsOf = ({ divergences }) => divergences.map(({ kind }) => kind);

describe('with the published rules', () => {
  test('every finding agrees', () => {
    const report = measure(cartridge(), ...FAST);
    expect(exceptions(report)).toEqual({});
    expect(report).toMatchObject({ settled: HANDLING_KEYS });
    expect(report.handling).toEqual({});
    expect(report.findings.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['firstFall', 'firstFall.cancel', 'gravityMargin', 'order.turnShift']),
    );
  });

  test.each([
    ['wasmboy', true],
    ['gambatte', false],
    ['mgba', true],
    ['mgba', false],
  ])('%s gives the timing, and a game matches (polling in VBlank: %s)', (name, pollInVBlank) => {
    const rom = cartridge({ pollInVBlank });
    const report = measure(rom, '--only', 'timing', '--emulator', name);
    expect(report.timing).toEqual(DEFAULT_TIMING);
    expect(report.emulator.toLowerCase()).toContain(name);
    const result = verify(rom, '--frames', '1500', '--emulator', name, ...withReport(report));
    expect(result).toMatchObject({ ...MATCH, emulator: name });
  });

  test('every rule is tried, with its phases and late counters as information', () => {
    const result = verify(cartridge(), ...FAST);
    expect(result).toMatchObject({ ...MATCH, lag: 0, untried: [] });
    expect(result.frames / result.videoFrames).toBeGreaterThan(0.95);
    const inClears = result.betweenPieces.filter(({ clear }) => clear);
    expect(Object.fromEntries(inClears.map(({ event, latest }) => [event, latest]))).toMatchObject({
      'phase $04': 0,
      'phase $06': 2,
      'phase $03': 54,
      'score changes': 28,
      'level changes': 53,
    });
  });

  test('a "continue?" question is got through', () => {
    const save = ['--sav', fileOf('game.sav', suspendedSave())];
    expect(verify(cartridge(), '--frames', '0', ...save, ...FAST)).toMatchObject(MATCH);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('random rules %i are recovered, and match', (seed) => {
  const tuning = randomTuning(seed);
  const rom = cartridge(tuning);
  const report = measure(rom, '--only', 'timing,handling', ...FAST);
  expectFound(report, tuning);
  const result = verify(rom, '--frames', '2000', ...withReport(report), ...FAST);
  expect(result).toMatchObject({ status: 0, ok: true });
  expect(result.frames / (result.frames + result.uncompared)).toBeGreaterThanOrEqual(0.9);
});

describe("the computer's game catches", () => {
  test.each([
    [{ lockDelay: 33 }, 'when a piece locks'],
    [{ firstFall: 31 }, 'when a piece falls'],
    [{ gravityMargin: 5 }, 'when a piece locks'],
    [{ entryDelay: 5 }, 'when a piece spawns'],
    [{ lineClearDelay: 49 }, 'when a piece spawns'],
    [{ dasDelay: 10 }, 'a shift'],
    [{ dasRepeat: 2 }, 'a shift'],
    [{ softDrop: 3 }, 'when a piece falls'],
  ])('%j', (timing, kind) => {
    const result = verify(cartridge({ timing }), ...FAST);
    expect(result).toMatchObject({ status: 1, ok: false });
    expect(kindsOf(result)).toContain(kind);
    const reasons = Object.values(result.uncomparedReasons);
    expect(result.uncompared).toBe(reasons.reduce((sum, frames) => sum + frames));
  });

  test.each([
    ['move', 'a shift'],
    ['score', 'the score'],
  ])('a wrong %s', (fault, kind) => {
    const result = verify(cartridge({ fault }), ...FAST);
    expect(result.status).toBe(1);
    expect(kindsOf(result)).toContain(kind);
  });
});

test.each([
  [{ order: ['shift', 'turn', 'fall'] }, 'order: shift, turn, fall'],
  [{ order: ['turn', 'fall', 'shift'] }, 'order: turn, fall, shift'],
  [{ order: ['fall', 'turn', 'shift'] }, 'order: fall, turn, shift'],
  [{ restarts: ['shift', 'kick', 'fall'] }, 'restarts.shift: yes'],
  [{ restarts: ['turn', 'kick', 'fall'] }, 'restarts.turn: yes'],
  [{ restarts: ['fall'] }, 'restarts.kick: no'],
  [{ restarts: ['kick'] }, 'restarts.fall: no'],
  [{ cancels: [] }, 'cancels.down: no'],
  [{ cancels: ['down', 'shift'] }, 'cancels.shift: yes'],
  [{ cancels: ['down', 'turn'] }, 'cancels.turn: yes'],
  [{ dasCharges: false }, 'dasCharges: no'],
  [{ dropAnew: false }, 'dropAnew: no'],
  [{ dropWhileShifting: true }, 'dropWhileShifting: yes'],
  [{ dropLock: 'step' }, 'dropLock: step'],
  [{ dropPoints: 'lock' }, 'dropPoints: lock'],
  // This kick needs a roof, which the computer has to build.
  [{ kicks: { T2A: null } }, 'kicks.T2A: none'],
])('a cartridge with %j fails with no report, and the rule is named', (handling, change) => {
  const result = verify(cartridge({ handling }), ...FAST);
  expect(result).toMatchObject({ status: 1, ok: false, games: 1 });
  expect(result.divergences.flatMap(({ fits }) => fits)).toContain(change);
  expect(result.failing).not.toEqual([]);
});

test('a report observed by eye gives the engine its rules', () => {
  const answers = { timing: { dasDelay: 10 }, handling: { dropLock: 'step' } };
  const flags = ['--frames', '1500', ...withReport(observedReport(answers)), ...FAST];
  const { status, stdout } = tdx('verify', '--cartridge', cartridge(answers), ...flags);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/observed\sby\seye/)]);
  expect(verify(cartridge(), ...flags).divergences.flatMap(({ fits }) => fits)).toContain(
    'dasDelay: 9',
  );
});

test('a short game lists the rules that it did not try', () => {
  const { status, stdout } = tdx('verify', '--cartridge', cartridge(), '--frames', '0', ...FAST);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Never tried.*\n( {2}.*\n)* {2}lockDelay\n( {2}.*\n)* {2}gravity: (0, )?1, 2, 3,/,
  );
});

test('--out saves a difference that no key explains, from the spawn before it', () => {
  const out = join(scratchFolder(), 'new');
  const flags = ['--cartridge', cartridge({ fault: 'move' }), '--out', out, '--json', ...FAST];
  const { status, stdout, stderr } = tdx('verify', ...flags);
  const difference = JSON.parse(stdout).divergences.find(({ kind }) => kind === 'a shift');
  const path = join(out, 'cartridge-a-shift.json');
  expect([status, difference.fits, stderr]).toEqual([1, [], expect.stringContaining(path)]);

  const replay = parseReplay(readFileSync(path));
  const { x, y, board } = difference.engine;
  expect(replay.start.state.active).toEqual({ piece: 'J', x: 3, y: 0, rotation: 2 });
  expect(played(replay).view()).toMatchObject({ x, y, board });
  expect(replay.comment).toContain(`the ROM had x ${x - 1} where the engine has ${x}`);
});

describe('npm run build:cartridge', () => {
  const run = (...args) =>
    spawnSync('npm', ['run', '-s', 'build:cartridge', '--', ...args], { encoding: 'utf8' });
  const tuning = { timing: { dasDelay: 10 }, handling: { kicks: { I0A: null } } };

  test('takes its rules inline or from a replay', () => {
    const expected = buildTestCartridge(tuning);
    for (const rules of [JSON.stringify(tuning), fileOf('rules.json', makeReplay(tuning))]) {
      const out = fileOf('out.gbc', '');
      expect(run(out, rules).status).toBe(0);
      expect(readFileSync(out).equals(expected)).toBe(true);
    }
  });

  test('names a wrong key', () => {
    expect(run(fileOf('out.gbc', ''), '{"handling": {"dropLock": "late"}}')).toMatchObject({
      status: 2,
      stderr: 'RULES: handling.dropLock must be one of rest, step, not "late"\n',
    });
  });
});

describe('a movie', () => {
  const press = (button) => `30:. 2:${button}`;
  const menus = (...mode) => `100:. ${[...'SAA', ...mode, ...'AA'].map(press).join(' ')} 30:.`;
  const TOP_OUT = '45:D 1:. '.repeat(25);

  test('with a second game is said to have one', () => {
    const rom = cartridge();
    const one = `${menus()} ${TOP_OUT} 150:.`;
    expect(verify(rom, ...movie(one), ...FAST)).toMatchObject({ ...MATCH, furtherGame: false });
    const two = movie(`${one} ${[...'AAA'].map(press).join(' ')} 100:.`);
    expect(verify(rom, ...two, ...FAST)).toMatchObject({ ...MATCH, furtherGame: true });
    expect(tdx('verify', '--cartridge', rom, ...two, ...FAST).stdout).toMatch(
      /The movie goes on for [\d,]+ frames, with at least one further game/,
    );
  });

  test('that stops between pieces does not count those frames', () => {
    const timing = { entryDelay: 200 };
    const report = { format: 'tdx-report', version: 2, rom: { sha1: '0'.repeat(40), name: '' } };
    const flags = [...movie(`${menus()} 60:D`), ...withReport({ ...report, timing }), ...FAST];
    const result = verify(cartridge({ timing }), ...flags);
    expect(result).toMatchObject({ status: 0, ended: false });
    // Down takes the waiting piece one row at once and 15 more in 30 frames, and then locks it.
    expect(result.uncomparedReasons).toEqual({
      'between a lock and a spawn that differed, or was not seen': 60 - 31,
    });
  });

  test.each([
    ['40 Lines', 'RR'],
    ['Ultra', 'R'],
  ])('of %s matches to an end that has no published code', (_, mode) => {
    const watch = playedByComputer(buildTestCartridge(), menus(...mode));
    expect(watch.summary).toMatchObject({ games: 1, divergences: 0, uncompared: 0 });
    expect(watch.rom.phase).toBe('$0D');
  });
});

function playedByComputer(rom, menus) {
  const machine = powerOn(rom, 'gambatte');
  const watch = new CartridgeWatch(machine);
  for (const buttons of new Computer([...parseInputs(menus)], 20_000).buttons(watch)) {
    if (watch.step(buttons).kind === 'over') break;
  }
  machine.emulator.close();
  return watch;
}
