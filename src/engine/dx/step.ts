// One frame, in the order of docs/dx-rules.md.

import type { Direction } from '../button.ts';
import * as clock from './clock.ts';
import * as controls from './controls.ts';
import * as counters from './counters.ts';
import * as movement from './movement.ts';
import { endGame, finishClear, lock, spawn } from './phases.ts';
import type { DxState } from './state.ts';
import * as timing from './timing.ts';

// What most frames use. V8 folds a constant into its code, but loads and checks an import each time.
const { ULTRA_FRAMES } = clock;
const { isSoftDrop, readButtons, turnOf } = controls;
const { countSoftDropRow } = counters;
const { moveTo, rotate, shift } = movement;
const { LONGEST_DELAY } = timing;

export function step(game: DxState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame = (game.frame + 1) | 0;

  const pressed = buttons & ~game.held;
  const askedShift = readButtons(game, buttons);

  if (phase === 'falling') stepFalling(game, pressed, askedShift);
  else if (--game.timer === 0) {
    if (phase === 'entry') spawn(game);
    else finishClear(game);
  }

  if (game.frame === ULTRA_FRAMES && game.config.mode === 'ultra' && game.phase !== 'over') {
    endGame(game, 'finished');
  }
}

function stepFalling(game: DxState, pressed: number, askedShift: Direction): void {
  if (game.timer > 0) game.timer--;
  const turn = turnOf(pressed);
  if (turn !== 0) rotate(game, turn);
  if (askedShift !== 0) shift(game, askedShift);

  const soft = isSoftDrop(game);
  if (game.resting === true) {
    if (soft || ++game.rest >= game.lockFrames) lock(game);
    return;
  }
  if (game.fall < LONGEST_DELAY) game.fall++;
  const due = game.fall >= game.gravity && game.timer === 0;
  if (due || (soft && game.fall >= game.config.timing.softDrop)) {
    moveTo(game, game.x, game.y + 1, game.rotation);
    if (soft) countSoftDropRow(game);
  }
}
