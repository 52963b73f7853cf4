// A cheap player for test games. It drops each piece straight down where a simple score likes it
// best, so that games really stack and clear. It is no opponent: it taps 30 times a second.

import { Button } from '../../src/engine/button.ts';
import { copyList } from '../../src/engine/copy.ts';
import {
  columnHeight,
  type Field,
  fits,
  isBlocked,
  place,
  ROWS,
} from '../../src/engine/dx/field.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';

export interface StackerStyle {
  /** Keeps the right column open for Tetrises while the stack is low. */
  tetrises: boolean;
  /** Holds Down once the piece is over its place. */
  softDrop: boolean;
}

/** Higher is better: low, flat and without holes. */
function rate(field: Field, cleared: number, keepWell: boolean): number {
  let score = keepWell && cleared < 4 ? -4 * cleared : 8 * cleared;
  let left = columnHeight(field, 0);
  for (let x = 0; x < COLUMNS; x++) {
    const height = columnHeight(field, x);
    const isWell = keepWell && x === COLUMNS - 1;
    for (let y = ROWS - height; y < ROWS; y++) if (!isBlocked(field, x, y)) score -= 7;
    score -= isWell ? 2 * (height - cleared) : 0.5 * height + Math.abs(height - left);
    left = height;
  }
  return score;
}

export class Stacker {
  readonly #style: StackerStyle;
  #target: { x: number; rotation: number } | undefined;

  constructor(style: StackerStyle) {
    this.#style = style;
  }

  /** The buttons for the game's next frame. */
  buttons(game: DxState): number {
    if (game.phase !== 'falling') {
      this.forget();
      return 0;
    }
    this.#target ??= this.#choose(game);
    const turns = (this.#target.rotation - game.rotation) & 3;
    const shifts = this.#target.x - game.x;
    if (turns === 0 && shifts === 0) return this.#style.softDrop ? Button.Down : 0;
    // A tap needs a frame with the button up.
    if (game.held !== 0) return 0;
    const turn = [0, Button.A, Button.A, Button.B][turns];
    return turn | (shifts < 0 ? Button.Left : 0) | (shifts > 0 ? Button.Right : 0);
  }

  /** Gives up the place that it chose for the last piece. */
  forget(): void {
    this.#target = undefined;
  }

  #choose({ field, piece, x: fromX, y: fromY, rotation: from }: DxState): {
    x: number;
    rotation: number;
  } {
    const tallest = Math.max(...Array.from({ length: COLUMNS }, (_, x) => columnHeight(field, x)));
    const keepWell = this.#style.tetrises && tallest < 9;
    const trial = field.slice();
    let best = { x: fromX, rotation: from, score: -Infinity };
    for (let rotation = 0; rotation < 4; rotation++) {
      for (let x = -2; x < COLUMNS - 1; x++) {
        if (!fits(field, piece, x, fromY, rotation)) continue;
        let y = fromY;
        while (fits(field, piece, x, y + 1, rotation)) y++;
        copyList(field, trial);
        const cleared = place(trial, piece, x, y, rotation);
        const score = rate(trial, cleared, keepWell) + 0.2 * y;
        if (score > best.score) best = { x, rotation, score };
      }
    }
    return best;
  }
}
