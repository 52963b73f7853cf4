// The test ROM's codes: the retail game's, and our own for what has no published one.

import { Button } from '../../src/engine/button.ts';
import { RETAIL_PHASE_CODES, RETAIL_TILES } from '../gameboy/memory-map.ts';

/** Ours are a block of no piece, and the solid floor of 40 Lines. */
export const TILES: Readonly<Record<string, number>> = { ...RETAIL_TILES, X: 0xb8, '=': 0xc0 };

/** Ours is the end of a game that reached its goal. */
export const PHASE_CODES = { ...RETAIL_PHASE_CODES, finished: 0x0b } as const;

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
