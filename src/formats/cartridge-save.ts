// The profiles in the retail cartridge's battery RAM. The layout is from Dunspixel/tdxpower:
// three profiles and the guest, a block each. A block's checksum is the sum of its other bytes, its
// total lines are BCD, and $09–$6C hold its last five games, which are not read here.

import { InputError } from '../engine/input-error.ts';
import { counted, hexDigits } from '../text/numbers.ts';
import { unwrapSave } from './save-wrappers.ts';

const SAVE_BYTES = 8 * 1024;
/** Emulators pad a save to the largest RAM of any mapper, 128 KiB, and may add a clock to that. */
export const MAX_SAVE_BYTES = 129 * 1024;

/** $BC80, less the $A000 at which the RAM begins. */
const FIRST_BLOCK = 0x1c80;
const BLOCK_BYTES = 128;
const GUEST_SLOT = 4;
const IN_USE = 0xcb;

const AT = { checksum: 0x00, mark: 0x01, games: 0x02, totalLines: 0x03, power: 0x07 } as const;

export interface CartridgeProfile {
  /** 1–3, or 4 for the guest. The save's names are at no known address. */
  slot: number;
  guest: boolean;
  power: number;
  /** The cartridge stops counting at 5. */
  games: number;
  totalLines: number;
}

export interface CartridgeSave {
  profiles: CartridgeProfile[];
  /** A line for each block that is in use and damaged. */
  problems: string[];
}

/** The cartridge's 8 KiB of RAM, without an emulator's header, compression or padding. */
export function cartridgeRamOf(file: Uint8Array): Uint8Array {
  const bytes = unwrapSave(file);
  if (bytes.length > MAX_SAVE_BYTES) {
    throw new InputError('is not a cartridge save: it is too large, even for a padded one');
  }
  if (bytes.length < SAVE_BYTES) {
    throw new InputError(
      `is not a cartridge save: it has ${counted(bytes.length, 'byte')}, and a save has 8,192`,
    );
  }
  return bytes.subarray(0, SAVE_BYTES);
}

/** The block's profile, or what is wrong with it. */
function readBlock(block: Uint8Array, slot: number): CartridgeProfile | string {
  const guest = slot === GUEST_SLOT;
  const name = guest ? 'the guest profile' : `profile ${slot}`;
  const sum = block.subarray(AT.mark).reduce((total, byte) => total + byte, 0);
  if ((sum & 0xff) !== block[AT.checksum]) return `${name} has a wrong checksum`;

  const digits = hexDigits(block.subarray(AT.totalLines, AT.totalLines + 3).toReversed());
  if (/\D/.test(digits)) return `${name} has total lines that are not valid BCD`;
  const power = block[AT.power] | (block[AT.power + 1] << 8);
  return { slot, guest, power, games: block[AT.games], totalLines: Number(digits) };
}

/**
 * Reads the profiles in a save: plain, compressed by RetroArch, or from Nintendo Switch Online.
 *
 * @throws {InputError} For a file that is no save, or that holds no sound profile.
 */
export function parseCartridgeSave(bytes: Uint8Array): CartridgeSave {
  const ram = cartridgeRamOf(bytes);
  const save: CartridgeSave = { profiles: [], problems: [] };
  for (let slot = 1; slot <= GUEST_SLOT; slot++) {
    const start = FIRST_BLOCK + (slot - 1) * BLOCK_BYTES;
    const block = ram.subarray(start, start + BLOCK_BYTES);
    if (block[AT.mark] !== IN_USE) continue;
    const profile = readBlock(block, slot);
    if (typeof profile === 'string') save.problems.push(profile);
    else save.profiles.push(profile);
  }
  if (save.profiles.length > 0) return save;
  throw new InputError(
    save.problems.length > 0
      ? `holds no sound Tetris DX profile: ${save.problems.join('; ')}`
      : 'holds no Tetris DX profile: none of its four blocks is marked as in use',
  );
}
