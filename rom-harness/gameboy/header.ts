// The cartridge header at $0100–$014F, as Pan Docs describes it, and which ROM a file is.

import { InputError } from '../../src/engine/input-error.ts';
import { grouped, hexDigits } from '../../src/text/numbers.ts';

const TITLE = 0x134;
const COLOUR_FLAG = 0x143;
const CARTRIDGE_TYPE = 0x147;
export const ROM_SIZE = 0x148;
const RAM_SIZE = 0x149;
const HEADER_CHECKSUM = 0x14d;
const GLOBAL_CHECKSUM = 0x14e;
const SMALLEST_ROM = 32 * 1024;

/** MBC1, which both the test ROM and the retail game use, addresses no more. */
export const MAX_ROM_BYTES = 2 * 1024 * 1024;

function headerChecksum(rom: Uint8Array): number {
  return rom.subarray(TITLE, HEADER_CHECKSUM).reduce((sum, byte) => sum - byte - 1, 0) & 0xff;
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

/** From Gekkio/gb-hardware-db. */
export const RETAIL_SHA1 = '7183bcb54dd35f3a07d8fe63339b768f13b8168d';

/** Goes with every result of `measure` and `verify --cartridge`. */
export const UNTRIED_NOTICE =
  'This tool has not yet been run against the retail game, only against ROMs of our own. ' +
  'To report a result, file a bug report with the project and attach the output of --json. ' +
  'Never attach the ROM.';

export interface RomIdentity {
  sha1: string;
  /** Printable ASCII. */
  name: string;
  /** By the hash alone: a patched or badly dumped game keeps its title. */
  retail: boolean;
}

function title(rom: Uint8Array): string {
  // The flag took over the title's last byte.
  const bytes = rom.subarray(TITLE, rom[COLOUR_FLAG] & 0x80 ? COLOUR_FLAG : COLOUR_FLAG + 1);
  const [text] = String.fromCharCode(...bytes).split('\0');
  return text.replace(/[^ -~]/g, '?').trim();
}

export function nameRom(rom: Uint8Array, sha1: string): RomIdentity {
  if (sha1 === RETAIL_SHA1) return { sha1, name: 'Tetris DX (retail)', retail: true };
  const name = title(rom);
  return { sha1, name: name ? `"${name}" (by its header)` : 'a ROM with no title', retail: false };
}

/** @throws {InputError} For a file that is no ROM. */
export async function identifyRom(rom: Uint8Array): Promise<RomIdentity> {
  checkRom(rom);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-1', Uint8Array.from(rom)));
  return nameRom(rom, hexDigits(digest));
}
