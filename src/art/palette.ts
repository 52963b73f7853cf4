import type { PieceLetter } from '../engine/game.ts';
import type { Hue, RuleSet } from '../engine/rule-set.ts';

/** A pixel as `ImageData` holds it on a little-endian machine. 0 is transparent. */
export type Colour = number;

export function rgb(hex: number): Colour {
  return (0xff000000 | ((hex & 0xff) << 16) | (hex & 0xff00) | (hex >> 16)) >>> 0;
}

/** So much of the way from one colour to another. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  let mixed = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const [a, b] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
    mixed |= Math.round(a + (b - a) * amount) << shift;
  }
  return mixed >>> 0;
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  return [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff];
}

/** 0xRRGGBB */
export function hexOf(colour: Colour): number {
  return channelsOf(colour).reduce((hex, channel) => (hex << 8) | channel);
}

export function cssOf(colour: Colour): string {
  return `#${hexOf(colour).toString(16).padStart(6, '0')}`;
}

// src/web/shared/base.css has these colours too.
export const INK = rgb(0x0d0e21);
export const WELL = rgb(0x14162e);
export const PANEL = rgb(0x1d2040);
export const EDGE = rgb(0x565e9e);
export const MUTED = rgb(0xaab1dd);
export const PAPER = rgb(0xfff8e7);

// From light to dark in even steps, so that the seven differ in greyscale too.
export const YELLOW = rgb(0xffe45c);
export const CYAN = rgb(0x6fe3f2);
export const ORANGE = rgb(0xff9633);
export const GREEN = rgb(0x3fc653);
export const PURPLE = rgb(0xae52e0);
export const RED = rgb(0xe5343c);
const BLUE = rgb(0x2f4fd8);

const HUES: Record<Hue, Colour> = {
  yellow: YELLOW,
  cyan: CYAN,
  orange: ORANGE,
  green: GREEN,
  purple: PURPLE,
  red: RED,
  blue: BLUE,
};

const GARBAGE = rgb(0x8a8fa8);
const SOLID_FLOOR = rgb(0x3b4066);

/** The colour of a block, by its letter on a board. */
export function cellColour({ colours }: RuleSet, letter: string): Colour {
  return HUES[colours[letter as PieceLetter]] ?? (letter === '=' ? SOLID_FLOOR : GARBAGE);
}
