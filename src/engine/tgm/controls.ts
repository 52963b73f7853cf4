import { Button, type Direction, directionOf } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Turn } from '../rule-set.ts';
import { EVERY_TGM_MODE } from './modes.ts';
import type { TgmState } from './state.ts';

export const TURN_BUTTONS = Button.A | Button.B | Button.C;
export const RULE_BUTTONS = Button.Left | Button.Right | Button.Down | TURN_BUTTONS;

/** Two turn buttons at once do nothing, even A with C. */
export function turnOf(buttons: number): Turn | 0 {
  const turns = buttons & TURN_BUTTONS;
  if (turns === Button.B) return CLOCKWISE;
  return turns === Button.A || turns === Button.C ? ANTICLOCKWISE : 0;
}

/** Charges auto-shift for one frame, and gives the shift that it asks for. */
export function charge(game: TgmState): Direction {
  const direction = directionOf(game.held);
  if (direction !== game.direction) {
    game.direction = direction;
    game.das = 0;
  }
  if (direction === 0 || game.das === EVERY_TGM_MODE.dasDelay) return direction;
  return game.das++ === 0 ? direction : 0;
}
