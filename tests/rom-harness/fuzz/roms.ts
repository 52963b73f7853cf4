// Broken ROMs made without a compiler, by patching the bundled one.

import { bundledRom } from '../../../rom-harness/bundled.ts';

const POWER_ADDRESS = 0x22a;
const PROFILE_POWER_ADDRESS = 0x22c;
const ENTRY = 0x100;

/** Reports the profile's power for the game's, which shows only on a game's last frame. */
export function wrongPowerRom(rom = bundledRom()) {
  return rom.copyWithin(POWER_ADDRESS, PROFILE_POWER_ADDRESS, PROFILE_POWER_ADDRESS + 2);
}

export function hangingRom() {
  const rom = bundledRom();
  rom.set([0x18, 0xfe], ENTRY); // jr to itself
  return rom;
}
