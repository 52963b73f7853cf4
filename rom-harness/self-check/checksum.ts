// The checksum that the self-checking ROM must arrive at, from a snapshot alone: each field goes
// back into the bytes that would read as it. docs/self-check.md lists them.

import { littleEndian } from '../gameboy/ram.ts';
import { boardTiles } from '../lockstep/codes.ts';
import type { Value } from '../lockstep/encodings.ts';
import { ALL_FIELDS, type FieldEntry, type Snapshot } from '../lockstep/fields.ts';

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

export function stateChecksum(state: Snapshot): number {
  const bytes = boardTiles(state.board);
  for (const { name, as, only = state.phase } of SUMMED) {
    if (!as || only !== state.phase) continue;
    bytes.push(...littleEndian(as.encode(state[name] as Value, state), as.bytes));
  }
  return crc16(bytes);
}
