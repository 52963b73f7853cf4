import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { bootReused, bootWasmBoy } from '../../../rom-harness/emulators/choose.ts';
import { RomError } from '../../../rom-harness/index.ts';
import { Button } from '../../../src/index.ts';
import { powerOn } from '../cartridge/support.ts';
import { ENDLESS_LOOP, POLLING_LOOP, storing, tinyRom } from '../cartridge/tiny-rom.ts';

/** ldh a, (LY); cp line; jr nz, back */
const untilLine = (line) => [0xf0, 0x44, 0xfe, line, 0x20, 0xfa];
/** Switches to double speed: ldh (KEY1), 1; stop */
const DOUBLE_SPEED = [...storing(0xff4d, 1), 0x10, 0x00];

test.each([
  ['polls in VBlank', POLLING_LOOP, true],
  ['polls in mid-picture', [0x76, ...untilLine(70), 0xe0, 0x00, 0x18, 0xf5], true],
  ['polls at double speed', [...DOUBLE_SPEED, ...POLLING_LOOP], true],
  ['never polls', ENDLESS_LOOP, false],
])('a step is one VBlank of a ROM that %s', (_, code, polling) => {
  const machine = powerOn(tinyRom(code));
  for (let frame = 0; frame < 3; frame++) machine.runFrame(0);
  const first = machine.memory.byte(0xa000);
  for (let frame = 1; frame <= 60; frame++) {
    machine.runFrame(0);
    // With no poll, a frame ends on the VBlank itself, a moment before or after its interrupt.
    expect(Math.abs(machine.memory.byte(0xa000) - first - frame)).toBeLessThan(polling ? 1 : 2);
    expect(machine.emulator.polling).toBe(polling);
  }
});

test('frames pass with the screen off', () => {
  const machine = powerOn(tinyRom([...storing(0xff40, 0), ...ENDLESS_LOOP]));
  for (let frame = 0; frame < 5; frame++) machine.runFrame(0);
  expect(machine.emulator.core.getCycles() / 70224).toBeCloseTo(5, 2);
});

test('a ROM that keeps switching its screen off and on is not run for long', () => {
  const machine = powerOn(readFileSync('fixtures/cases/screen-blinks.gbc'));
  const cycles = [32, 2].map((frames) => {
    for (let frame = 0; frame < frames; frame++) machine.runFrame(0);
    return machine.emulator.core.getCycles();
  });
  expect([cycles[1], machine.emulator.polling]).toEqual([cycles[0], false]);
});

test('a RAM bank that the cartridge does not have is ignored, and ROM banks still switch', () => {
  const banks = [...storing(0x6000, 0), ...storing(0x4000, 1), ...storing(0x2000, 0x23)];
  // ld a, ($4000); ld ($A001), a
  const copy = [0xfa, 0x00, 0x40, 0xea, 0x01, 0xa0];
  const rom = new Uint8Array(0x80000);
  rom.set(tinyRom([...banks, ...copy, ...POLLING_LOOP]));
  rom[0x148] = 4;
  rom[3 * 0x4000] = 77;
  const machine = powerOn(rom);
  for (let frame = 0; frame < 3; frame++) machine.runFrame(0);
  expect(machine.memory.byte(0xa001)).toBe(77);
});

test('an opcode that does not exist is a crash', () => {
  const machine = powerOn(tinyRom([0xd3]));
  expect(() => machine.runFrame(0)).toThrow(RomError);
});

test('a snapshot brings back every byte and variable', () => {
  const machine = powerOn(bundledRom());
  const { emulator } = machine;
  const play = (buttons) => {
    for (let frame = 0; frame < 30; frame++) machine.runFrame(frame % 8 === 7 ? buttons : 0);
    const { values, memory, stepping } = emulator.save();
    return {
      values,
      stepping,
      memory: Buffer.concat(memory.map(([, copy]) => copy)).toString('latin1'),
    };
  };
  play(Button.Start);
  const moment = emulator.save();
  const first = play(Button.Left);
  emulator.restore(moment);
  expect(play(Button.Right).memory === first.memory).toBe(false);
  emulator.restore(moment);
  expect(play(Button.Left)).toEqual(first);
});

test('a reused emulator is a new one to the byte, also after a longer ROM', () => {
  const longer = new Uint8Array(0x10000).fill(0x55);
  longer.set(bundledRom());
  const used = bootReused(longer);
  used.setButtons(Button.Start);
  used.runToWrite(0xb000, 20);

  const [reused, fresh] = [bootReused, bootWasmBoy].map((boot) => boot(tinyRom(POLLING_LOOP)));
  const memory = ({ core }) => Buffer.from(core.memory.buffer);
  expect(reused).toBe(used);
  expect(reused.save().values).toEqual(fresh.save().values);
  expect(memory(reused).equals(memory(fresh))).toBe(true);
});
