import type { PieceLetter } from '../engine/game.ts';
import type { Hue, RuleSet } from '../engine/rule-set.ts';
import { type Colour, rgb } from './bitmap.ts';

/** The same colours as in style/base.css. */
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
export const BLUE = rgb(0x2f4fd8);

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
