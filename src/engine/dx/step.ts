// One frame, in the order of docs/dx-rules.md.

import type { Direction } from '../button.ts';
import type { Turn } from '../rule-set.ts';
import { ULTRA_FRAMES } from './clock.ts';
import { autoShift, holdButtons, isSoftDrop, turnOf } from './controls.ts';
import { countDroppedRow } from './counters.ts';
import { fallOneRow, rotate, shift } from './movement.ts';
import { endGame, finishClear, lock, spawn } from './phases.ts';
import type { DxState } from './state.ts';
import { LONGEST_DELAY } from './timing.ts';

export function step(game: DxState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame = (game.frame + 1) | 0;

  const unchanged = buttons === game.held;
  const turn = unchanged ? 0 : turnOf(buttons & ~game.held);
  const askedShift = unchanged ? autoShift(game) : holdButtons(game, buttons);

  if (phase === 'falling') {
    if (game.timer > 0) game.timer--;
    // Most frames ask for no move, and then the order does not matter.
    if ((turn | askedShift) === 0) fallOrLock(game);
    else moveInOrder(game, turn, askedShift);
  } else if (--game.timer === 0) {
    if (phase === 'entry') spawn(game);
    else finishClear(game);
  }

  if (game.frame === ULTRA_FRAMES && game.config.mode === 'ultra' && game.phase !== 'over') {
    endGame(game, 'finished');
  }
}

/** A lock ends the step, so that later parts do not run. */
function moveInOrder(game: DxState, turn: Turn | 0, askedShift: Direction): void {
  const { order } = game.rules;
  for (let at = 0; at < order.length && game.phase === 'falling'; at++) {
    const part = order[at];
    if (part === 'fall') fallOrLock(game);
    else if (part === 'turn' && turn !== 0) rotate(game, turn);
    else if (part === 'shift' && askedShift !== 0) shift(game, askedShift);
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
  }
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
