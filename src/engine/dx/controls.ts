import { Button, type Direction, directionOf } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Turn } from '../rule-set.ts';
import type { DxState } from './state.ts';

const { Left, Right, Down, A, B } = Button;

/** Up, Start and Select belong to the program around the rules. */
export const RULE_BUTTONS = Left | Right | Down | A | B;

/** By bits 4 and 5 of a mask, which are A and B. A wins over B. A table needs no branches. */
const TURNS: readonly (Turn | 0)[] = [0, CLOCKWISE, ANTICLOCKWISE, CLOCKWISE];

/** The turn that these newly pressed buttons ask for. */
export function turnOf(pressed: number): Turn | 0 {
  return TURNS[(pressed >> 4) & 3];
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

export function isSoftDrop(game: DxState, whileShifting: boolean): boolean {
  const lacksDown = Down & ~(game.held & game.armed);
  // One test for both, because the processor cannot foresee either.
  return (lacksDown | (whileShifting ? 0 : game.direction)) === 0;
}
