import { Button, type Direction, directionOf } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Turn } from '../rule-set.ts';
import type { DxState } from './state.ts';

const { Left, Right, Down, A, B } = Button;

/** Up, Start and Select belong to the program around the rules. */
export const RULE_BUTTONS = Left | Right | Down | A | B;

/** The turn that these newly pressed buttons ask for. A wins over B. */
export function turnOf(pressed: number): Turn | 0 {
  if (pressed & A) return CLOCKWISE;
  return pressed & B ? ANTICLOCKWISE : 0;
}

/** Takes in one frame's buttons, and gives the shift that they ask for. */
export function holdButtons(game: DxState, buttons: number): Direction {
  game.armed |= buttons & ~game.held & Down;
  game.held = buttons & RULE_BUTTONS;
  const direction = directionOf(buttons);
  if (direction === game.direction) return autoShift(game);
  game.direction = direction;
  game.das = game.config.timing.dasDelay;
  return direction;
}

/** Counts a frame of a direction that is still held, and gives the shift that it asks for. */
export function autoShift(game: DxState): Direction {
  if (game.direction === 0 || --game.das > 0) return 0;
  game.das = game.config.timing.dasRepeat;
  return game.direction;
}

export function isSoftDrop(game: DxState): boolean {
  return (game.held & game.armed) !== 0 && (game.direction === 0 || game.rules.dropWhileShifting);
}
