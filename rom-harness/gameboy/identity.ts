import { hexDigits } from '../../src/text/numbers.ts';
import { checkRom } from './header.ts';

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

const TITLE = 0x134;
const COLOUR_FLAG = 0x143;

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
