// `measure` and `verify --cartridge` on a ROM that does all that the retail game is likely to do
// otherwise than ours. Most of it runs in Gambatte, which is several times as fast as WasmBoy.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CartridgeWatch } from '../../rom-harness/cartridge/watch.ts';
import { chooseEmulator } from '../../rom-harness/emulators/choose.ts';
import { Prober } from '../../rom-harness/players/prober.ts';
import { Random } from '../../rom-harness/players/random.ts';
import { powerOn } from '../../src/cli/cartridge-files.ts';
import { DEFAULT_TIMING, DELAY_KEYS, DELAYS } from '../../src/engine/dx/timing.ts';
import { makeReplay, parseInputs } from '../../src/index.ts';
import {
  exceptions,
  fileOf,
  MATCH,
  measure,
  verify,
  withReport,
} from '../rom-harness/cartridge/support.ts';
import { tdx } from '../support.ts';
import { buildTestCartridge, suspendedSave } from '../test-cartridge/build.ts';

const FAST = ['--emulator', 'gambatte'];
const cartridge = (options) => fileOf('cartridge.gbc', buildTestCartridge(options));
const movie = (inputs) => ['--inputs', fileOf('movie.json', makeReplay({ inputs }))];
const kindsOf = ({ divergences }) => divergences.map(({ kind }) => kind);

/** What a player could time, at each level. Two timings that give the same play alike. */
function felt({ gravity, lockDelay, firstFall, gravityMargin, softDrop, ...others }) {
  const wait = (frames, row) =>
    gravityMargin ? Math.min(Math.max(frames, row + gravityMargin), 255) : frames;
  const hangs = gravity.map((row) => Math.max(wait(firstFall, row), row));
  const locks = gravity.map((row) => wait(lockDelay, row));
  return { ...others, gravity, hangs, locks, softDrop: Math.min(softDrop, Math.max(...hangs)) };
}

function randomTiming(seed) {
  const random = new Random(seed);
  const longest = random.pick([3, 12, 60, 60]);
  const timing = { gravity: DEFAULT_TIMING.gravity.map(() => random.between(1, longest)) };
  for (const key of DELAY_KEYS) {
    timing[key] = random.chance(0.25) ? DELAYS[key].least : random.between(1, longest);
  }
  return timing;
}

describe('with the published rules', () => {
  test('every finding agrees', () => {
    const report = measure(cartridge(), ...FAST);
    expect(exceptions(report)).toEqual({});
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

  test('a whole game is compared, with its phases and late counters as information', () => {
    const result = verify(cartridge(), ...FAST);
    expect(result).toMatchObject({ ...MATCH, lag: 0 });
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

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('random timing %i is recovered, and matches', (seed) => {
  const timing = randomTiming(seed);
  const rom = cartridge({ timing });
  const report = measure(rom, '--only', 'timing', ...FAST);
  expect(felt(report.timing)).toEqual(felt(timing));
  expect(verify(rom, '--frames', '2000', ...withReport(report), ...FAST)).toMatchObject(MATCH);
});

test.each([
  ['shift turn fall', { 'order.turnShift': 'shift' }],
  ['turn fall shift', { 'order.shiftFall': 'fall' }],
  ['fall turn shift', { 'order.turnFall': 'fall', 'order.shiftFall': 'fall' }],
  ['shift fall turn', { 'order.turnShift': 'shift', 'order.turnFall': 'fall' }],
])('the order %s is found', (order, differences) => {
  const report = measure(
    cartridge({ handling: { order: order.split(' ') } }),
    '--only',
    'handling',
    ...FAST,
  );
  expect(exceptions(report)).toEqual(differences);
});

test.each([
  [[], 'nothing'],
  [['down', 'shift'], 'Down, a shift'],
  [['turn'], 'a turn'],
])(
  'a first wait that %j cut short is found, and said to be no part of a timing',
  (cancel, text) => {
    const report = measure(
      cartridge({ handling: { cancels: cancel } }),
      '--only',
      'timing',
      ...FAST,
    );
    expect(exceptions(report)).toEqual({ 'firstFall.cancel': text });
    expect(report.findings.filter(({ leftOut }) => leftOut)).toMatchObject([
      { id: 'firstFall.cancel', note: 'cannot go into the timing, as it has no key for this' },
    ]);
  },
);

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
    // Only from level 6 do these two show.
    const frames = timing.lockDelay || timing.firstFall ? [] : ['--frames', '2000'];
    const result = verify(cartridge({ timing }), ...frames, ...FAST);
    expect(result).toMatchObject({ status: 1, ok: false });
    expect(kindsOf(result)).toContain(kind);
    const reasons = Object.values(result.uncomparedReasons);
    expect(result.uncompared).toBe(reasons.reduce((sum, frames) => sum + frames));
  });

  test.each([
    ['move', 'a shift'],
    ['score', 'the score'],
  ])('a wrong %s', (fault, kind) => {
    const result = verify(cartridge({ fault }), '--frames', '6000', ...FAST);
    expect(result.status).toBe(1);
    expect(kindsOf(result)).toContain(kind);
  });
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
  const machine = powerOn(rom, undefined, chooseEmulator('gambatte'));
  const watch = new CartridgeWatch(machine);
  for (const buttons of parseInputs(menus)) watch.step(buttons);
  const prober = new Prober(20_000);
  while (watch.summary.games === 0 && machine.frames < 20_000) {
    watch.step(prober.buttons(watch.gameAhead));
  }
  machine.emulator.close();
  return watch;
}
