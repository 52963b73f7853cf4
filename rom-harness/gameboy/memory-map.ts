// Cartridge RAM, and the codes that the retail cartridge is known to keep in it. The test ROM shares
// them, and has its own for what has no published one. docs/cartridge.md gives the sources.

import { Button } from '../../src/engine/button.ts';

export const CARTRIDGE_RAM = 0xa000;
export const CARTRIDGE_RAM_SIZE = 0x2000;

/** From one row of the field to the next. */
export const ROW_STRIDE = 16;

/**
 * The tile code of each cell of a board. The retail game draws an I with $B0–$B5. The last two are
 * ours: a block of no piece, and the solid floor of 40 Lines.
 */
export const TILES: Readonly<Record<string, number>> = {
  '.': 0xfb,
  O: 0x80,
  L: 0x88,
  J: 0x90,
  T: 0x98,
  Z: 0xa0,
  S: 0xa8,
  I: 0xb0,
  X: 0xb8,
  '=': 0xc0,
};

/** The phase byte, which also tells how a game ended. The last is ours. */
export const PHASE_CODES = {
  falling: 0x03,
  entry: 0x05,
  clearing: 0x06,
  topout: 0x0a,
  finished: 0x0b,
} as const;

/** The retail game's phases between a lock and what follows it, and while it sets up a game. */
export const LOCKED = 0x04;
export const NEW_GAME = 0x12;

/** A byte or an address as Game Boy programmers write it. */
export function hex(value: number, digits = 2): string {
  return `$${value.toString(16).toUpperCase().padStart(digits, '0')}`;
}

export const DPAD: number = Button.Right | Button.Left | Button.Up | Button.Down;

/** From bit 0 of a byte of buttons. */
const JOYPAD = (['Right', 'Left', 'Up', 'Down', 'A', 'B', 'Select', 'Start'] as const).map(
  (name) => Button[name],
);

/** A `Button` mask as the ROM reads a joypad. */
export function joypadBits(buttons: number): number {
  return JOYPAD.reduce((bits, button, bit) => (buttons & button ? bits | (1 << bit) : bits), 0);
}

export function joypadButtons(bits: number): number {
  return JOYPAD.reduce((mask, button, bit) => (bits & (1 << bit) ? mask | button : mask), 0);
}

export function boardTiles(board: readonly string[]): number[] {
  const tiles: number[] = [];
  for (const row of board) for (const cell of row) tiles.push(TILES[cell]);
  return tiles;
}

export function littleEndian(value: number, bytes: number): number[] {
  const all: number[] = [];
  for (let at = 0; at < bytes; at++) all.push((value >>> (8 * at)) & 0xff);
  return all;
}
