// Steers pieces to where they kick, until each has kicked both ways from each rotation. A game of
// ordinary play meets only a few of these kicks.

import { Button } from '../../src/engine/button.ts';
import { bringIn, fallOneRow, rotate, shift } from '../../src/engine/dx/movement.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../../src/engine/rule-set.ts';

const MOVES: readonly (readonly [button: number, make: (game: DxState) => void])[] = [
  [Button.A, (game) => rotate(game, CLOCKWISE)],
  [Button.B, (game) => rotate(game, ANTICLOCKWISE)],
  [Button.Left, (game) => shift(game, -1)],
  [Button.Right, (game) => shift(game, 1)],
  [Button.Down, (game) => game.resting || fallOneRow(game)],
];

interface Place {
  x: number;
  y: number;
  rotation: number;
  /** The first button on the way there. */
  button?: number;
}

export class KickHunter {
  readonly #tried = new Set<string>();

  /** The buttons for the next frame of a falling piece, or nothing if no new kick is in its reach. */
  buttons(game: DxState): number | undefined {
    const scratch = game.clone();
    const places: Place[] = [{ x: game.x, y: game.y, rotation: game.rotation }];
    const known = new Set<string>();
    for (const { button: first, ...from } of places) {
      for (const [button, make] of MOVES) {
        bringIn(scratch, scratch.piece, from.x, from.y, from.rotation);
        make(scratch);
        const { x, y, rotation } = scratch;
        const kick = `${game.piece} ${from.rotation} ${button}`;
        if (rotation !== from.rotation && y !== from.y && !this.#tried.has(kick)) {
          const next = first ?? button;
          // A tap needs a frame with the button up.
          if (game.held !== 0 && !(game.held === next && next === Button.Down)) return 0;
          if (first === undefined) this.#tried.add(kick);
          return next;
        }
        const place = `${x} ${y} ${rotation}`;
        if (!known.has(place)) places.push({ x, y, rotation, button: first ?? button });
        known.add(place);
      }
    }
    return undefined;
  }
}
