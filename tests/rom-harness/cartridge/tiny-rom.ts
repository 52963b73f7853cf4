// ROMs of a few instructions.

import { mendChecksums } from '../../../rom-harness/gameboy/header.ts';

/** ld a, value; ld (address), a */
export const storing = (address, value) => [0x3e, value, 0xea, address & 0xff, address >> 8];

/** jr to itself */
export const ENDLESS_LOOP = [0x18, 0xfe];
/** halt; ldh (P1), a; jr back */
export const POLLING_LOOP = [0x76, 0xe0, 0x00, 0x18, 0xfb];

/** It runs the code with cartridge RAM open, and counts VBlanks in the byte at $A000. */
export function tinyRom(code, title = '') {
  const rom = new Uint8Array(0x8000);
  rom.set([0x21, 0x00, 0xa0, 0x34, 0xd9], 0x40); // ld hl, $A000; inc (hl); reti
  rom.set([0xc3, 0x50, 0x01], 0x100); // jp $0150
  rom.set(Buffer.from(title, 'latin1'), 0x134);
  rom[0x143] = 0xc0;
  rom.set([0x03, 0x00, 0x02], 0x147);
  rom.set([...storing(0x0000, 0x0a), ...storing(0xffff, 1), 0xfb, ...code], 0x150); // …; ei
  mendChecksums(rom);
  return rom;
}
