// One frame, in the order of docs/tgm-rules.md.

import { Button } from '../button.ts';
import { charge, RULE_BUTTONS, turnOf } from './controls.ts';
import { EVERY_TGM_MODE, ONE_ROW } from './modes.ts';
import { drop, rests, tryMove } from './movement.ts';
import { lock, stepDelay } from './phases.ts';
import { rotate } from './rotation.ts';
import type { TgmState } from './state.ts';

export function step(game: TgmState, buttons: number): void {
  const { phase } = game;
  if (phase === 'over') return;
  game.frame++;
  if (phase !== 'ready') game.clock++;

  const pressed = buttons & ~game.held;
  game.held = buttons & RULE_BUTTONS;
  if (phase === 'falling') stepFalling(game, pressed);
  else stepDelay(game);
}

function stepFalling(game: TgmState, pressed: number): void {
  const turn = turnOf(pressed);
  if (turn !== 0) rotate(game, turn);
  const shift = charge(game);
  if (shift !== 0) {
    const fitted = tryMove(game, shift, 0, game.rotation);
    game.tell?.(fitted ? 'shift' : 'refusedShift');
  }

  if (game.held & Button.Down && game.direction === 0) {
    game.soft++;
    game.tell?.('softDrop');
    drop(game, Math.max(1, (game.gravity / ONE_ROW) | 0));
    if (rests(game)) lock(game);
    return;
  }

  game.count += game.gravity;
  if (rests(game)) {
    if (game.rest === EVERY_TGM_MODE.lockDelay - 1) {
      lock(game);
      return;
    }
    if (game.rest++ === 0) game.tell?.('landing');
    game.count = game.gravity;
  }
  drop(game, (game.count / ONE_ROW) | 0);
  game.count %= ONE_ROW;
}
