// The test ROM with a replay's buttons and the engine's checksums in its upper banks.

import { InputError } from '../../src/engine/input-error.ts';
import { parseInputs } from '../../src/input/inputs.ts';
import type { DxReplay } from '../../src/replay/replay.ts';
import { grouped } from '../../src/text/numbers.ts';
import {
  ALL_FIELDS,
  type FieldEntry,
  PHASE,
  type Snapshot,
  type Value,
} from '../gameboy/fields.ts';
import { ROM_SIZE } from '../gameboy/header.ts';
import { boardTiles, joypadBits, littleEndian } from '../gameboy/memory-map.ts';
import { withSetup } from './rom-block.ts';
import { EngineSide } from './side.ts';

export const BANK_BYTES = 0x4000;
export const RECORD_BYTES = 4;

/** What MBC1's five-bit bank register reaches by itself: 512 KiB, as in the retail cartridge. */
const BANKS = 32;

/** Bank 0 is the program, and the first record is the state before any input. */
export const MAX_SELF_CHECK_FRAMES: number = ((BANKS - 1) * BANK_BYTES) / RECORD_BYTES - 1;

/** One record a frame, to the end of the inputs or of the game. */
function makeRecords(replay: DxReplay): Uint8Array {
  const records = new Uint8Array((MAX_SELF_CHECK_FRAMES + 1) * RECORD_BYTES);
  const engine = new EngineSide(replay);
  let length = 0;
  const record = (buttons: number): void => {
    const { snapshot } = engine;
    const phase = PHASE.encode(snapshot.phase, snapshot);
    // The rules get the buttons that they must ignore, too.
    records.set([joypadBits(buttons), phase, ...littleEndian(stateChecksum(snapshot), 2)], length);
    length += RECORD_BYTES;
  };

  record(0);
  for (const buttons of parseInputs(replay.inputs)) {
    if (engine.snapshot.phase === 'over') break;
    if (length === records.length) {
      throw new InputError(
        `is too long for a self-checking ROM, which holds ${grouped(MAX_SELF_CHECK_FRAMES)} frames`,
      );
    }
    engine.step(buttons);
    record(buttons);
  }
  return records.subarray(0, length);
}

export function selfCheckRom(testRom: Uint8Array, replay: DxReplay): Uint8Array {
  const records = makeRecords(replay);
  // The header gives the size as doublings of two banks.
  let doublings = 0;
  while ((2 * BANK_BYTES) << doublings < BANK_BYTES + records.length) doublings++;

  const rom = new Uint8Array((2 * BANK_BYTES) << doublings).fill(0xff);
  rom.set(testRom.subarray(0, BANK_BYTES));
  rom.set(records, BANK_BYTES);
  rom[ROM_SIZE] = doublings;
  return withSetup(rom, replay, 'self-check', records.length / RECORD_BYTES - 1);
}

const POLYNOMIAL = 0x1021;

const TABLE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ POLYNOMIAL : crc << 1;
  return crc;
});

/** CRC-16/XMODEM. It changes with any one byte, or any two neighbours. */
export function crc16(bytes: Iterable<number>): number {
  let crc = 0;
  for (const byte of bytes) crc = ((crc << 8) & 0xffff) ^ TABLE[(crc >> 8) ^ byte];
  return crc;
}

/** The ROM takes the published fields by address, its own as the block lists them, and a phase's last. */
function rank({ address, pointer = 0, only }: FieldEntry): number {
  return (only ? 0x20000 : 0) + (address ?? 0x10000 + pointer);
}

/** The result is in the phase's byte. */
const SUMMED = ALL_FIELDS.filter(({ name }) => name !== 'result').sort((a, b) => rank(a) - rank(b));

/** From a snapshot alone: each field goes back into the bytes that would read as it. */
export function stateChecksum(state: Snapshot): number {
  const bytes = boardTiles(state.board);
  for (const { name, as, only = state.phase } of SUMMED) {
    if (!as || only !== state.phase) continue;
    bytes.push(...littleEndian(as.encode(state[name] as Value, state), as.bytes));
  }
  return crc16(bytes);
}
