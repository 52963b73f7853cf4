import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { wasmBoyCore } from '../../rom-harness/emulators/choose.ts';
import { WasmBoy } from '../../rom-harness/emulators/wasmboy.ts';
import { stackingPlayer } from '../../rom-harness/fuzz/players.ts';
import { mendChecksums } from '../../rom-harness/gameboy/header.ts';
import { CARTRIDGE_RAM } from '../../rom-harness/gameboy/memory-map.ts';
import { MemoryReader } from '../../rom-harness/gameboy/snapshot.ts';
import { fieldsAt, readAddresses } from '../../rom-harness/sides/rom-block.ts';
import { BANK_BYTES, RECORD_BYTES } from '../../rom-harness/sides/self-check.ts';
import { EngineSide } from '../../rom-harness/sides/side.ts';
import { Button } from '../../src/index.ts';
import { makeInputs } from '../../src/input/inputs.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { played, scratchFolder, tdx } from '../support.ts';

export const AT = readAddresses(bundledRom());

export const PASSED = { b: 3, c: 5, d: 8, e: 13, h: 21, l: 34 };
export const FAILED = { b: 0x42, c: 0x42, d: 0x42, e: 0x42, h: 0x42, l: 0x42 };

/** WasmBoy, with its CPU and its serial port in view. */
export class OpenWasmBoy extends WasmBoy {
  constructor(rom) {
    super(wasmBoyCore(), rom);
  }

  get registers() {
    const entries = [...'bcdehl'].map((name) => [
      name,
      this.core[`getRegister${name.toUpperCase()}`](),
    ]);
    return { ...Object.fromEntries(entries), pc: this.programCounter };
  }

  /** The bytes whose transfer starts before the port falls silent for a video frame. */
  serialBytes() {
    const data = this.core.getWasmBoyOffsetFromGameBoyOffset(0xff01);
    const bytes = [];
    while (this.runToWrite(0xff02, 1) === 'written') {
      bytes.push(new Uint8Array(this.core.memory.buffer)[data]);
    }
    return bytes;
  }
}

/** Runs a self-checking ROM until it has a verdict, for at most its inputs' time and a second. */
export function runToVerdict(emulator, frames) {
  const memory = new MemoryReader(emulator.cartridgeRam, fieldsAt(AT));
  const verdict = () => ({ 1: 'PASS', 2: 'FAIL' })[memory.byte(AT.verdict)];
  while (!verdict() && emulator.runToWrite(AT.verdict, frames + 60) === 'written');
  return {
    verdict: verdict(),
    frame: memory.number(AT.verdictFrame, 4),
    missedVBlanks: memory.number(AT.missedVBlanks, 2),
    lateWrites: memory.number(AT.lateWrites, 2),
  };
}

/** All that a self-checking ROM leaves behind, in an emulator that shows its registers. */
export function outcomeOf(boot, rom, frames) {
  const emulator = boot(rom);
  try {
    const outcome = runToVerdict(emulator, frames);
    // Nothing writes there, so this lets the signal finish and the picture come up.
    emulator.runToWrite(CARTRIDGE_RAM + 0x1000, 3);
    const { pc, ...registers } = emulator.registers;
    const { picture } = emulator;
    const [red, green] = picture.subarray((4 * 160 + 12) * 3);
    const banner = green > red ? 'green' : 'red';
    return { ...outcome, registers, banner, afterLdBB: rom[pc - 1] === 0x40 };
  } finally {
    emulator.close?.();
  }
}

const CLEAN = { missedVBlanks: 0, lateWrites: 0, afterLdBB: true };

export function passAt(frame) {
  return { ...CLEAN, verdict: 'PASS', frame, registers: PASSED, banner: 'green' };
}

export function failAt(frame) {
  return { ...CLEAN, verdict: 'FAIL', frame, registers: FAILED, banner: 'red' };
}

/** A copy with one bit of a record turned over. Bytes 2 and 3 are its checksum. */
export function spoiled(rom, record, byte = 2) {
  const copy = rom.slice();
  copy[BANK_BYTES + record * RECORD_BYTES + byte] ^= 1;
  mendChecksums(copy);
  return copy;
}

/** A computer-played Marathon in which no frame's buttons are those of the frame before. */
export function restlessReplay(frames) {
  // Slow at every level, so that the stacker lasts.
  const options = { seed: 8, timing: { gravity: Array(21).fill(20), softDrop: 12 } };
  const engine = new EngineSide(resolveReplay(options));
  const player = stackingPlayer({ tetrises: false, softDrop: false });
  const masks = Array.from({ length: frames }, () => {
    // It taps, and so lets go on every other frame. Down fills its idle time in the same way.
    const buttons = player(engine.game) || (engine.snapshot.held === '.' ? Button.Down : 0);
    engine.step(buttons);
    return buttons;
  });
  return resolveReplay({ ...options, inputs: makeInputs(masks) });
}

/** A Tetris under the tallest stack, which is the most that a frame of a running game has to do. */
export function heaviestReplay() {
  const board = Array(19).fill('XXXXXXXXX.');
  const active = { piece: 'I', x: 7, y: 15, rotation: 1 };
  const start = { board, active, score: 9_999_990, lines: 999_989 };
  return resolveReplay({ level: 29, start, inputs: '1:. 1:D 60:.' });
}

/** That Tetris, on a frame in which every part of the handling has work to do. */
export function heaviestHandledReplay() {
  const handling = {
    order: ['shift', 'turn', 'fall'],
    dropWhileShifting: true,
    dropPoints: 'lock',
    kicks: { I0A: [2, 2] },
  };
  const board = Array(19).fill('XXXXXXXXX.').with(14, 'XXXX......');
  const active = { piece: 'I', x: 4, y: 13, rotation: 0 };
  const start = { board, active, score: 9_999_990, lines: 999_989 };
  const state = { ...played({ level: 29, handling, start }, '').save(), dropped: 255 };
  return resolveReplay({ start: { state }, inputs: '1:RDA 60:.' });
}

export function tdxSelfCheck(options) {
  const folder = scratchFolder();
  const [path, out] = [join(folder, 'game.json'), join(folder, 'check.gbc')];
  writeFileSync(path, JSON.stringify({ format: 'tdx-replay', version: 1, ...options }));
  return { ...tdx('rom', path, '--self-check', '--out', out), out };
}
