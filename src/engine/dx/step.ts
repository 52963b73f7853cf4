// One frame, in the order of docs/dx-rules.md.

import * as clock from './clock.ts';
import * as controls from './controls.ts';
import * as counters from './counters.ts';
import * as movement from './movement.ts';
import { endGame, finishClear, lock, spawn } from './phases.ts';
import type { DxState } from './state.ts';
import * as timing from './timing.ts';

// What most frames use is bound to constants, here and in the files that this one calls. V8 folds
// a constant into its code, but loads and checks an import or a declared function each time.
const { ULTRA_FRAMES } = clock;
const { autoShift, isSoftDrop, readButtons, turnOf } = controls;
const { countSoftDropRow } = counters;
const { moveDown, rotate, shift } = movement;
const { LONGEST_DELAY } = timing;

export function step(game: DxState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame = (game.frame + 1) | 0;

  if (buttons !== game.held) steer(game, buttons);
  else if (autoShift(game) && phase === 'falling') shift(game, game.direction);

  if (phase === 'falling') fallOrLock(game);
  else if (--game.timer === 0) {
    if (phase === 'entry') spawn(game);
    else finishClear(game);
  }

  if (game.frame === ULTRA_FRAMES && game.config.mode === 'ultra' && game.phase !== 'over') {
    endGame(game, 'finished');
  }
}

const steer = (game: DxState, buttons: number): void => {
  const turn = turnOf(buttons & ~game.held);
  const askedShift = readButtons(game, buttons);
  if (game.phase !== 'falling') return;
  if (turn !== 0) rotate(game, turn);
  if (askedShift !== 0) shift(game, askedShift);
};

const fallOrLock = (game: DxState): void => {
  if (game.timer > 0) game.timer--;
  const soft = isSoftDrop(game);
  if (game.resting) {
    if (soft || ++game.rest >= game.lockFrames) lock(game);
    return;
  }
  if (game.fall < LONGEST_DELAY) game.fall++;
  const due = game.fall >= game.gravity && game.timer === 0;
  if (due || (soft && game.fall >= game.dropFrames)) {
    moveDown(game, 1);
    if (soft) countSoftDropRow(game);
  }
};
