import { Button, type Direction, directionOf } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Turn } from '../rule-set.ts';
import type { DxState } from './state.ts';

/** Up, Start and Select belong to the program around the rules. */
export const RULE_BUTTONS = Button.Left | Button.Right | Button.Down | Button.A | Button.B;

/** A wins over B. */
export function turnOf(pressed: number): Turn | 0 {
  if (pressed & Button.A) return CLOCKWISE;
  return pressed & Button.B ? ANTICLOCKWISE : 0;
}

/** Runs auto-shift for one frame, and gives the shift that it asks for. */
export function autoShift(game: DxState): Direction {
  const direction = directionOf(game.held);
  if (direction !== game.direction) {
    game.direction = direction;
    game.das = game.config.timing.dasDelay;
    return direction;
  }
  if (direction === 0 || --game.das > 0) return 0;
  game.das = game.config.timing.dasRepeat;
  return direction;
}

/** A lock disarms the drop, so Down has to be pressed anew for each piece. */
export function isSoftDrop(game: DxState): boolean {
  return game.armed && (game.held & Button.Down) !== 0 && game.direction === 0;
}
