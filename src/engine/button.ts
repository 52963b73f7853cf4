import { InputError } from './input-error.ts';

/** One frame's input is a mask of these. Each rule set reads some and ignores the rest. */
export const Button = Object.freeze({
  Left: 1,
  Right: 2,
  Up: 4,
  Down: 8,
  A: 16,
  B: 32,
  C: 64,
  Start: 128,
  Select: 256,
} as const);

/** Each button's letter in a replay, in the order of its bit. S is Start and E is Select. */
export const BUTTON_LETTERS = 'LRUDABCSE';

/** A mask as a program gives it, which may have no types. Left out, it holds no button. */
export function givenMask(buttons: unknown): number {
  return typeof buttons === 'number' ? buttons : absentMask(buttons);
}

/** Apart from `givenMask`, which runs on every frame and must stay small enough to inline. */
function absentMask(buttons: unknown): 0 {
  if (buttons === undefined) return 0;
  const kind = buttons === null ? 'null' : `of type ${typeof buttons}`;
  throw new InputError(`buttons must be a number such as Button.Left | Button.A, not ${kind}`);
}

/** A column step: left, none or right. */
export type Direction = -1 | 0 | 1;

/** Right, which is bit 1, less Left, which is bit 0. So the two together cancel out. */
export function directionOf(buttons: number): Direction {
  return (((buttons >> 1) & 1) - (buttons & 1)) as Direction;
}

/** A mask's letters, or `.` for no button. */
export function makeButtons(buttons: number): string {
  let letters = '';
  for (let bit = 0; bit < BUTTON_LETTERS.length; bit++) {
    if (buttons & (1 << bit)) letters += BUTTON_LETTERS.charAt(bit);
  }
  return letters || '.';
}

/** The reverse of `makeButtons`, for capitals that are already checked. */
export function parseButtons(letters: string): number {
  let buttons = 0;
  for (const letter of letters) {
    const bit = BUTTON_LETTERS.indexOf(letter);
    if (bit >= 0) buttons |= 1 << bit;
  }
  return buttons;
}
