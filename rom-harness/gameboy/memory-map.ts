// The retail cartridge's published addresses and encodings, which the test ROM shares.
// docs/memory-map.md gives the sources.

export const PUBLISHED = {
  mode: 0xac0a,
  phase: 0xac0f,
  singles: 0xac10,
  doubles: 0xac12,
  triples: 0xac14,
  tetrises: 0xac16,
  lines: 0xac24,
  score: 0xac26,
  board: 0xad02,
  /** Holds x + 2. */
  x: 0xaf80,
  y: 0xaf81,
  /** Holds (rotation + 2) modulo 4. */
  rotation: 0xaf82,
  pieceCount: 0xaf83,
  next: 0xaf84,
  piece: 0xaf85,
  shownScore: 0xaf89,
  cappedLines: 0xaf8d,
  /** Seconds, then minutes. */
  clock: 0xaf93,
  level: 0xaf97,
  softDrop: 0xafb2,
} as const;

/** From one row of the field to the next. */
export const ROW_STRIDE = 16;

/** The tile code of each cell of a board. The retail game draws an I with $B0–$B5. */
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

/** The phase byte, which also tells how a game ended. */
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
