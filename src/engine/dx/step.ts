// One frame, in the order of docs/dx-rules.md.

import { autoShift, holdButtons, isSoftDrop, turnOf } from './controls.ts';
import { countDroppedRow, forgetDrop, ULTRA_FRAMES } from './counters.ts';
import { DEFAULT_RULES } from './handling.ts';
import { fallOneRow, rotate, shift } from './movement.ts';
import { endGame, finishClear, lock, spawn } from './phases.ts';
import type { DxState } from './state.ts';
import { LONGEST_DELAY } from './timing.ts';

export function step(game: DxState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame = (game.frame + 1) | 0;
  if (phase === 'falling') {
    if (game.timer > 0) game.timer--;
    if (game.rules === DEFAULT_RULES) playUsually(game, buttons);
    else playInOrder(game, buttons);
  } else stepBetweenPieces(game, buttons);
  if (game.frame === ULTRA_FRAMES) endUltra(game);
}

/** Turn, shift and fall. It is `playInOrder` for the default handling, and a tenth faster. */
function playUsually(game: DxState, buttons: number): void {
  if (buttons !== game.held) turnAndShift(game, buttons);
  else if (autoShift(game)) shift(game, game.direction);
  fallOrLock(game, isSoftDrop(game, false));
}

function turnAndShift(game: DxState, buttons: number): void {
  const turn = turnOf(buttons & ~game.held);
  const askedShift = holdButtons(game, buttons);
  if (turn !== 0) rotate(game, turn);
  if (askedShift !== 0) shift(game, askedShift);
}

/** A lock ends the step, so that later parts do not run. */
function playInOrder(game: DxState, buttons: number): void {
  const { order } = game.rules;
  const turn = turnOf(buttons & ~game.held);
  const askedShift = holdButtons(game, buttons);
  for (let part = 0; part < 3 && game.phase === 'falling'; part++) {
    if (part === order.fall) {
      const soft = isSoftDrop(game, game.rules.dropWhileShifting);
      if (!soft) forgetDrop(game);
      fallOrLock(game, soft);
    } else if (part === order.turn && turn !== 0) rotate(game, turn);
    else if (part === order.shift && askedShift !== 0) shift(game, askedShift);
  }
}

function stepBetweenPieces(game: DxState, buttons: number): void {
  if (buttons !== game.held) holdButtons(game, buttons);
  else autoShift(game);
  if (--game.timer > 0) return;
  if (game.phase === 'entry') spawn(game);
  else finishClear(game);
}

function endUltra(game: DxState): void {
  if (game.config.mode === 'ultra' && game.phase !== 'over') endGame(game, 'finished');
}

function fallOrLock(game: DxState, soft: boolean): void {
  if (game.resting) {
    if ((soft && dropLocks(game)) || ++game.rest >= game.lockFrames) lock(game);
    return;
  }
  countFall(game);
  if (game.fall >= game.gravity || (soft && game.fall >= game.dropFrames)) fall(game, soft);
}

/** A row is due. Only a soft drop can take it during the first-fall wait. */
function fall(game: DxState, soft: boolean): void {
  if (game.timer > 0 && !(soft && game.rules.cancels.down && game.fall >= game.dropFrames)) return;
  fallOneRow(game);
  if (soft) countDroppedRow(game);
  if (game.tell) tellFall(game, soft);
}

/** Apart, because the rest of a step is about as long as V8 will inline. */
function tellFall(game: DxState, soft: boolean): void {
  if (soft) game.tell?.('softDrop');
  game.tell?.('fall');
}

function countFall(game: DxState): void {
  if (game.fall < LONGEST_DELAY) game.fall++;
}

/** Whether a soft drop locks the resting piece on this frame. */
function dropLocks(game: DxState): boolean {
  if (game.rules.dropLock === 'rest') return true;
  countFall(game);
  return game.fall >= game.dropFrames;
}
