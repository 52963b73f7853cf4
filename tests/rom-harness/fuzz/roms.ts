import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, tdx } from '../../support.ts';
// Broken ROMs made without a compiler, by patching the bundled one.

import { bundledRom } from '../../../rom-harness/bundled.ts';

const POWER_ADDRESS = 0x22c;
const PROFILE_POWER_ADDRESS = 0x22e;
const ENTRY = 0x100;

/** Reports the profile's power for the game's, which shows only on a game's last frame. */
export function wrongPowerRom() {
  return bundledRom().copyWithin(POWER_ADDRESS, PROFILE_POWER_ADDRESS, PROFILE_POWER_ADDRESS + 2);
}

export function hangingRom() {
  const rom = bundledRom();
  rom.set([0x18, 0xfe], ENTRY); // jr to itself
  return rom;
}

/** Puts a ROM in a file, for `tdx fuzz`. */
export function withRom(bytes) {
  const folder = scratchFolder();
  const [rom, out] = [join(folder, 'broken.gbc'), join(folder, 'new', 'found')];
  writeFileSync(rom, bytes);
  return { rom, out, fuzz: (...args) => tdx('fuzz', '--rom', rom, '--out', out, ...args) };
}
