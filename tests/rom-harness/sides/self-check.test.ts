import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { bootStepped } from '../../../rom-harness/emulators/choose.ts';
import { checkRom } from '../../../rom-harness/gameboy/header.ts';
import { CARTRIDGE_RAM } from '../../../rom-harness/gameboy/memory-map.ts';
import { MemoryReader } from '../../../rom-harness/gameboy/snapshot.ts';
import { fieldsAt } from '../../../rom-harness/sides/rom-block.ts';
import { crc16, selfCheckRom } from '../../../rom-harness/sides/self-check.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { fixtureReplays, played, scratchFolder, tdx } from '../../support.ts';
import {
  AT,
  FAILED,
  failAt,
  heaviestHandledReplay,
  heaviestReplay,
  OpenWasmBoy,
  outcomeOf,
  PASSED,
  passAt,
  runToVerdict,
  spoiled,
  tdxSelfCheck,
} from '../support.ts';

const build = (options) => selfCheckRom(bundledRom(), resolveReplay(options));
const run = (rom) => outcomeOf((bytes) => new OpenWasmBoy(bytes), rom, 200);
const SHORT = { seed: 7, level: 9, inputs: '6:. 3:LA 4:RUS 47:D' };

test('the checksum is CRC-16/XMODEM, by its published check value', () => {
  expect(crc16(Buffer.from('123456789'))).toBe(0x31c3);
});

describe('passes', () => {
  test('a replay, on its last frame', () => {
    expect(run(build(SHORT))).toEqual(passAt(60));
  });

  test('a replay with no inputs', () => {
    expect(run(build({}))).toEqual(passAt(0));
  });

  test('a game that ends before its inputs', () => {
    const [{ replay }] = fixtureReplays('replays', 'mash-at-the-ceiling');
    const longer = { ...replay, inputs: `${replay.inputs} 1000000:A` };
    expect(run(build(longer))).toEqual(passAt(played(replay).view().frame));
  });

  test('the heaviest frames without missing a VBlank', () => {
    const replay = heaviestReplay();
    expect(played(replay, '1:. 1:D').view().lines).toBe((999_989 + 4) % 65_536);
    expect(run(build(replay))).toEqual(passAt(played(replay).view().frame));
  });

  test('such a frame with a shift, a kick and the points of a drop in it too', () => {
    const replay = heaviestHandledReplay();
    expect(played(replay, '1:RDA').view()).toMatchObject({ phase: 'clearing', softDrop: 255 });
    expect(run(build(replay))).toEqual(passAt(played(replay).view().frame));
  });

  test('whatever RAM held, an earlier failure included', () => {
    const emulator = new OpenWasmBoy(build(SHORT));
    emulator.cartridgeRam.fill(2);
    emulator.runToWrite(AT.verdict, 10);
    expect(runToVerdict(emulator, 60)).toMatchObject({ verdict: 'PASS', frame: 60 });
  });
});

describe('fails', () => {
  test.for([
    ['a checksum', 0, 2],
    ['a checksum', 31, 3],
    ['a checksum', 60, 2],
    ['a phase', 17, 1],
    ['an input', 23, 0],
  ])('when %s is wrong on frame %i', ([, frame, byte]) => {
    expect(run(spoiled(build(SHORT), frame, byte))).toEqual(failAt(frame));
  });

  test("with the game's own frame number, when that starts high and wraps", () => {
    const state = { ...played({}, '9:.').save(), frame: 2 ** 32 - 5 };
    const rom = build({ start: { state }, inputs: '20:.' });
    expect(run(spoiled(rom, 3))).toEqual(failAt(2 ** 32 - 2));
    expect(run(spoiled(rom, 12))).toEqual(failAt(7));
  });

  // The bytes come from the lockstep harness's reader, not from the checksum's own list.
  const blocked = { board: Array(18).fill('.XXXXXXXXX') };
  test.for([
    ['falling', { start: { active: { piece: 'T', x: 3, y: 5, rotation: 0 } } }, 244],
    ['entry', {}, 240],
    ['over', { timing: { entryDelay: 1 }, start: blocked }, 244],
  ])('for each byte of the state in %s', ([phase, setup, bytes]) => {
    const rom = build({ ...setup, inputs: '1:.' });
    const emulator = new OpenWasmBoy(rom);
    expect(runToVerdict(emulator, 1)).toMatchObject({ verdict: 'PASS', frame: 1 });
    const ram = emulator.cartridgeRam;
    const memory = new MemoryReader(ram, fieldsAt(AT));
    const read = () => JSON.stringify(memory.read());
    const healthy = read();
    expect(JSON.parse(healthy).phase).toBe(phase);
    const offsets = [...ram.keys()].filter((offset) => {
      ram[offset] ^= 0x08;
      const matters = read() !== healthy;
      ram[offset] ^= 0x08;
      return matters;
    });
    expect(offsets).toHaveLength(bytes);

    // The rules end a frame by counting it, and the checksum comes next.
    const victim = bootStepped(rom);
    const frame = () => victim.cartridgeRam[AT.frame - CARTRIDGE_RAM];
    while (frame() !== 1 && victim.runToWrite(AT.frame, 10) === 'written');
    const beforeChecksum = victim.save();
    expect(runToVerdict(victim, 1)).toMatchObject({ verdict: 'PASS', frame: 1 });
    const missed = offsets.filter((offset) => {
      victim.restore(beforeChecksum);
      victim.cartridgeRam[offset] ^= 1 << (offset % 8);
      const outcome = runToVerdict(victim, 1);
      return outcome.verdict !== 'FAIL' || outcome.frame !== 1;
    });
    expect(missed).toEqual([]);
  });
});

test('the serial port gets the same six bytes as the registers', () => {
  for (const [rom, registers] of [
    [build(SHORT), PASSED],
    [spoiled(build(SHORT), 5), FAILED],
  ]) {
    const emulator = new OpenWasmBoy(rom);
    runToVerdict(emulator, 60);
    expect(emulator.serialBytes()).toEqual(Object.values(registers));
  }
});

test.for([
  [4095, 32],
  [4096, 64],
  [12_288, 128],
])('%i frames make a valid ROM of %i KiB', ([frames, kibibytes]) => {
  const rom = build({ timing: { gravity: Array(21).fill(255) }, inputs: `${frames}:.` });
  expect([rom.length, (32 * 1024) << rom[0x148]]).toEqual([kibibytes * 1024, kibibytes * 1024]);
  expect(() => checkRom(rom)).not.toThrow();
});

describe('tdx rom --self-check', () => {
  test('writes a ROM that passes', () => {
    const { status, out } = tdxSelfCheck(SHORT);
    expect(status).toBe(0);
    expect(run(new Uint8Array(readFileSync(out)))).toEqual(passAt(60));
  });

  test('refuses TGM, and no replay at all', () => {
    expect(tdxSelfCheck({ rules: 'tgm1' })).toMatchObject({ status: 2 });
    expect(tdx('rom', '--self-check', '--out', join(scratchFolder(), 'a.gbc'))).toMatchObject({
      status: 2,
      stderr: 'tdx: --self-check needs a replay to play\n',
    });
  });
});
