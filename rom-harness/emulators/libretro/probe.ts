// Some builds of the cores drop opposite directions whatever their options say. So each core is
// asked by experiment, with a program apart from the ROM under test, whose faults must not pass
// for the emulator's.

import { Button } from '../../../src/engine/button.ts';
import { mendChecksums } from '../../gameboy/header.ts';
import type { Core } from './core.ts';

/** In the order of the joypad register's bits. */
const DIRECTIONS = [Button.Right, Button.Left, Button.Up, Button.Down];
export const DPAD: number = Button.Right | Button.Left | Button.Up | Button.Down;

const ENTRY = 0x100;
const AFTER_HEADER = 0x150;
const JUMP_PAST_HEADER = [0x00, 0xc3, 0x50, 0x01];
const PROGRAM = [
  ...[0x3e, 0x0a, 0xea, 0x00, 0x00], // Open cartridge RAM
  ...[0x3e, 0x20, 0xe0, 0x00], // Select the directions
  ...[0xf0, 0x00, 0x2f, 0xe6, 0x0f], // Read them, with 1 for held
  ...[0xea, 0x00, 0xa0], // Store them at $A000
  ...[0x18, 0xf2], // Select and read again
];

/** A core may let one video frame go by without running. */
const SETTLING_FRAMES = 3;

/**
 * The masks of directions that reach a program unchanged.
 *
 * @param donor A ROM with cartridge RAM, for its header.
 */
export function deliveredDirections(core: Core, donor: Uint8Array): Set<number> {
  const rom = Uint8Array.from(donor);
  rom.set(JUMP_PAST_HEADER, ENTRY);
  rom.set(PROGRAM, AFTER_HEADER);
  mendChecksums(rom);

  const delivered = new Set<number>();
  if (!core.load(rom)) return delivered;
  for (let bits = 0; bits < 1 << DIRECTIONS.length; bits++) {
    const buttons = DIRECTIONS.reduce((all, one, bit) => ((bits >> bit) & 1 ? all | one : all), 0);
    core.setButtons(buttons);
    for (let frame = 0; frame < SETTLING_FRAMES; frame++) core.runFrame();
    if (core.saveRam()[0] === bits) delivered.add(buttons);
  }
  core.unload();
  return delivered;
}
