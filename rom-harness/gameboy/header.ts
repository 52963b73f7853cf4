// The cartridge header at $0100–$014F, as Pan Docs describes it.

import { InputError } from '../../src/engine/input-error.ts';
import { grouped } from '../../src/text/numbers.ts';

const CHECKED_FROM = 0x134;
const CARTRIDGE_TYPE = 0x147;
const ROM_SIZE = 0x148;
const RAM_SIZE = 0x149;
const HEADER_CHECKSUM = 0x14d;
const GLOBAL_CHECKSUM = 0x14e;
const SMALLEST_ROM = 32 * 1024;

/** MBC1, which both the test ROM and the retail game use, addresses no more. */
export const MAX_ROM_BYTES = 2 * 1024 * 1024;

function headerChecksum(rom: Uint8Array): number {
  return (
    rom.subarray(CHECKED_FROM, HEADER_CHECKSUM).reduce((sum, byte) => sum - byte - 1, 0) & 0xff
  );
}

/** Whether a file has a sound header, and the very size that the header gives. */
export function isWholeRom(bytes: Uint8Array): boolean {
  const size = SMALLEST_ROM * 2 ** bytes[ROM_SIZE];
  return bytes.length === size && bytes[HEADER_CHECKSUM] === headerChecksum(bytes);
}

/** Refuses what a Game Boy would not start. Like the hardware, it ignores the global checksum. */
export function checkRom(rom: Uint8Array): void {
  if (rom.length > MAX_ROM_BYTES) throw new InputError('is over the limit of 2 MiB for a ROM');
  if (rom.length <= HEADER_CHECKSUM) {
    throw new InputError(`is not a Game Boy ROM: ${rom.length} bytes are too few for a header`);
  }
  if (rom[HEADER_CHECKSUM] !== headerChecksum(rom)) {
    throw new InputError("is not a Game Boy ROM: its header's checksum is wrong");
  }
  const size = SMALLEST_ROM * 2 ** Math.min(rom[ROM_SIZE], 8);
  if (rom.length < size) {
    throw new InputError(
      `is cut off: it has ${grouped(rom.length)} bytes, and its header says ${grouped(size)}`,
    );
  }
}

/** MBC1 with at most 512 KiB of ROM and 8 KiB of RAM, as in the retail game. */
export function isSmallMbc1(rom: Uint8Array): boolean {
  return [1, 2, 3].includes(rom[CARTRIDGE_TYPE]) && rom[ROM_SIZE] <= 4 && rom[RAM_SIZE] <= 2;
}

export function mendChecksums(rom: Uint8Array): void {
  rom[HEADER_CHECKSUM] = headerChecksum(rom);
  rom.fill(0, GLOBAL_CHECKSUM, GLOBAL_CHECKSUM + 2);
  let sum = 0;
  for (let at = 0; at < rom.length; at++) sum += rom[at];
  // The one big-endian number on the machine.
  rom.set([sum >> 8, sum], GLOBAL_CHECKSUM);
}
