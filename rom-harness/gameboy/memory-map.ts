// Cartridge RAM, and the codes that the retail cartridge is known to keep in it. The test ROM shares
// them. docs/cartridge.md gives the sources.

export const CARTRIDGE_RAM = 0xa000;
export const CARTRIDGE_RAM_SIZE = 0x2000;

/** From one row of the field to the next. */
export const ROW_STRIDE = 16;

/** The tile code of each cell of a board. The retail game draws an I with $B0–$B5. */
export const RETAIL_TILES = {
  '.': 0xfb,
  O: 0x80,
  L: 0x88,
  J: 0x90,
  T: 0x98,
  Z: 0xa0,
  S: 0xa8,
  I: 0xb0,
} as const;

/** The phase byte, which also tells how a game ended. */
export const RETAIL_PHASE_CODES = {
  falling: 0x03,
  entry: 0x05,
  clearing: 0x06,
  topout: 0x0a,
} as const;

/** The retail game's phases between a lock and what follows it, and while it sets up a game. */
export const LOCKED = 0x04;
export const NEW_GAME = 0x12;

/** A byte or an address as Game Boy programmers write it. */
export function hex(value: number, digits = 2): string {
  return `$${value.toString(16).toUpperCase().padStart(digits, '0')}`;
}
