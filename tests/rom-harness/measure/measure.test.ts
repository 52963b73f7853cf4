// The experiments, on the engine. The system tests run them on ROMs.

import { expect, test } from 'vitest';
import { measure } from '../../../rom-harness/measure/measure.ts';
import { CartridgeMachine } from '../../../rom-harness/sides/cartridge-machine.ts';
import { Button } from '../../../src/engine/button.ts';
import { HANDLING_KEYS } from '../../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { exceptions } from '../cartridge/support.ts';
import { EngineConsole } from './engine-console.ts';
import { expectFound, feltDifference, randomTuning } from './tunings.ts';

function measured(tuning, topics, inputDelay = 0) {
  const machine = new CartridgeMachine(new EngineConsole(tuning, inputDelay));
  return measure(machine, {}, { topics }).report;
}

const DEPARTURES = [
  [{ order: ['shift', 'turn', 'fall'] }, { 'order.turnShift': 'shift' }],
  [{ order: ['fall', 'turn', 'shift'] }, { 'order.turnFall': 'fall', 'order.shiftFall': 'fall' }],
  [{ restarts: ['shift', 'kick', 'fall'] }, { 'restart.shift': true }],
  [{ restarts: ['turn', 'kick', 'fall'] }, { 'restart.turn': true }],
  [{ restarts: ['fall'] }, { 'restart.kick': false }],
  [{ restarts: ['kick'] }, { 'restart.fall': false }],
  [{ cancels: [] }, { 'firstFall.cancel': 'nothing' }],
  [{ cancels: ['down', 'shift'] }, { 'firstFall.cancel': 'Down, a shift' }],
  [{ cancels: ['down', 'turn'] }, { 'firstFall.cancel': 'Down, a turn' }],
  [{ dasCharges: false }, { dasCharges: false }],
  [{ dropAnew: false }, { dropAnew: false }],
  [{ dropWhileShifting: true }, { dropWhileShifting: true }],
  [{ dropLock: 'step' }, { dropLock: 'step' }],
  [{ dropPoints: 'lock' }, { dropPoints: 'lock' }],
  // This kick of the T looks like a fall before the turn.
  [{ kicks: { I0A: null, T2A: [0, 1] } }, { 'kick.I.0.A': 'none', 'kick.T.2.A': '0,+1' }],
];

test.each(DEPARTURES)('%j is found, and is all that differs', (handling, differences) => {
  const report = measured({ handling }, ['handling']);
  expect(exceptions(report)).toEqual(differences);
  expect([report.handling, report.settled]).toEqual([handling, HANDLING_KEYS]);
});

test.each(DEPARTURES.slice(0, -1))('%j does not pass for playing alike', (handling) => {
  const timing = { gravity: Array(21).fill(3), lockDelay: 6, firstFall: 8 };
  expect(feltDifference([{ timing }, { timing, handling }])).toBeDefined();
});

const quick = (gravity, delays) => ({
  ...DEFAULT_TIMING,
  gravity: Array(21).fill(gravity),
  lineClearDelay: 1,
  gravityMargin: 0,
  ...delays,
});

test.each([
  ['a wait that shows only under Down', quick(9, { firstFall: 6 }), { cancels: ['turn'] }],
  [
    'a soft drop whose pace shows only in its lock',
    quick(4, { softDrop: 7, lockDelay: 4, firstFall: 9 }),
    { dropLock: 'step', cancels: [] },
  ],
  [
    'kicks, where a resting piece locks before it can turn',
    quick(3, { lockDelay: 1 }),
    { order: ['fall', 'shift', 'turn'], kicks: { T0A: [2, -2], T2B: [0, 2] } },
  ],
  [
    'a fall that restarts nothing, and that only a kick leads to unrestarted',
    quick(3, { lockDelay: 2 }),
    { order: ['fall', 'turn', 'shift'], restarts: ['shift', 'turn'] },
  ],
])('%s is found, with late buttons too', (_, timing, handling) => {
  for (const inputDelay of [0, 1]) {
    const report = measured({ timing, handling }, ['timing', 'handling'], inputDelay);
    expect([report.timing, report.handling]).toEqual([timing, handling]);
  }
});

test('a rule that nothing can show is not said to agree, and is not settled', () => {
  const timing = quick(3, { softDrop: 1, firstFall: 0, dasDelay: 1, dasRepeat: 1 });
  const handling = { dropLock: 'step', dasCharges: false, cancels: ['shift'] };
  const report = measured({ timing, handling }, ['handling']);
  const alike = expect.stringMatching(/so the engine's value plays alike$/);
  expect(exceptions(report)).toEqual({
    dropLock: alike,
    dasCharges: alike,
    'firstFall.cancel': alike,
  });
  expect(report.handling).toEqual({});
  expect(report.settled).toEqual(HANDLING_KEYS.filter((key) => !(key in handling)));
});

test('a result that no handling holds is left out of it, with the reason', () => {
  const emulator = new EngineConsole({});
  const runFrame = emulator.runFrame.bind(emulator);
  // Its A turns anticlockwise, as B does.
  emulator.runFrame = (buttons) =>
    runFrame(buttons & Button.A ? buttons ^ (Button.A | Button.B) : buttons);
  const { report } = measure(new CartridgeMachine(emulator), {}, { topics: ['kicks'] });
  expect([report.handling, report.settled]).toEqual([{}, []]);
  expect(report.findings.find(({ id }) => id === 'kick.T.0.A')).toMatchObject({
    verdict: 'differs',
    leftOut: true,
    note: expect.stringContaining('cannot go into the handling'),
  });
});

test('a soft drop that is slow to start still ends the first wait, and does not spoil its length', () => {
  const emulator = new EngineConsole({});
  const runFrame = emulator.runFrame.bind(emulator);
  let downFor = 0;
  emulator.runFrame = (buttons) => {
    downFor = buttons & Button.Down ? downFor + 1 : 0;
    runFrame(downFor > 2 ? buttons : buttons & ~Button.Down);
  };
  const { report } = measure(new CartridgeMachine(emulator), {}, { topics: ['timing'] });
  expect(exceptions(report)).toEqual({});
});

test.each([11, 12, 13, 14, 15, 16])('random rules %i are found', (seed) => {
  const tuning = randomTuning(seed);
  expectFound(measured(tuning, ['timing', 'handling'], seed % 2), tuning);
});
