// One frame, in the order of docs/dx-rules.md.

import type { Direction } from '../button.ts';
import type { Turn } from '../rule-set.ts';
import { autoShift, holdButtons, isSoftDrop, turnOf } from './controls.ts';
import { countDroppedRow, ULTRA_FRAMES } from './counters.ts';
import { fallOneRow, rotate, shift } from './movement.ts';
import { endGame, finishClear, lock, spawn } from './phases.ts';
import type { DxState } from './state.ts';
import { LONGEST_DELAY } from './timing.ts';

export function step(game: DxState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame = (game.frame + 1) | 0;
  if (phase === 'falling') stepFalling(game, buttons);
  else stepBetweenPieces(game, buttons);
  if (game.frame === ULTRA_FRAMES) endUltra(game);
}

/** Most frames hold the last one's buttons and ask for no move, so that there is nothing to order. */
function stepFalling(game: DxState, buttons: number): void {
  if (game.timer > 0) game.timer--;
  if (buttons !== game.held) steer(game, buttons);
  else if (autoShift(game)) moveInOrder(game, 0, game.direction);
  else fallOrLock(game);
}

function steer(game: DxState, buttons: number): void {
  const turn = turnOf(buttons & ~game.held);
  moveInOrder(game, turn, holdButtons(game, buttons));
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

/** A lock ends the step, so that later parts do not run. */
function moveInOrder(game: DxState, turn: Turn | 0, askedShift: Direction): void {
  const { order } = game.rules;
  for (let place = 0; place < 3 && game.phase === 'falling'; place++) {
    if (place === order.fall) fallOrLock(game);
    else if (place === order.turn && turn !== 0) rotate(game, turn);
    else if (place === order.shift && askedShift !== 0) shift(game, askedShift);
  }
}

function fallOrLock(game: DxState): void {
  const soft = isSoftDrop(game);
  if (!soft && game.dropped !== 0 && game.rules.dropPoints === 'lock') game.dropped = 0;
  if (game.resting) {
    if ((soft && dropLocks(game)) || ++game.rest >= game.lockFrames) lock(game);
    return;
  }
  countFall(game);
  const due = game.fall >= game.gravity && game.timer === 0;
  if (due || (soft && dropIsDue(game))) {
    fallOneRow(game);
    if (soft) countDroppedRow(game);
    if (game.tell) tellFall(game);
  }
}

/** Apart, because `fallOrLock` is about as long as V8 will inline. */
function tellFall(game: DxState): void {
  if (isSoftDrop(game)) game.tell?.('softDrop');
  game.tell?.('fall');
}

function countFall(game: DxState): void {
  if (game.fall < LONGEST_DELAY) game.fall++;
}

function dropIsDue(game: DxState): boolean {
  return game.fall >= game.dropFrames && (game.timer === 0 || game.rules.cancels.down);
}

/** Whether a soft drop locks the resting piece on this frame. */
function dropLocks(game: DxState): boolean {
  if (game.rules.dropLock === 'rest') return true;
  countFall(game);
  return game.fall >= game.dropFrames;
}
