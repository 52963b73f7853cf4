// Steers pieces to where they kick, until each has kicked both ways from each rotation. A game of
// ordinary play meets only a few of these kicks.

import { DX_RULES } from '../../src/cpu/dx/rules.ts';
import { unpackPlace } from '../../src/cpu/rules.ts';
import { Button } from '../../src/engine/button.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { PlaceMap } from '../../src/search/places.ts';

export class KickHunter {
  readonly #tried = new Set<string>();
  readonly #map = new PlaceMap(DX_RULES);

  /** The buttons for the next frame of a falling piece, or nothing if no new kick is in its reach. */
  buttons(game: DxState): number | undefined {
    const map = this.#map;
    const start = DX_RULES.placeOf(game);
    map.draw(game.clone(), [start]);
    const [from, to] = [0, 1].map(() => ({ x: 0, y: 0, rotation: 0 }));
    /** By place, the first button on the way there. */
    const firsts = new Map<number, number | undefined>([[start, undefined]]);
    for (const place of map.places) {
      const first = firsts.get(place);
      unpackPlace(place, from);
      for (const [move, { button }] of DX_RULES.moves.entries()) {
        const end = map.after(place, move);
        const next = first ?? button;
        if (!firsts.has(end)) firsts.set(end, next);
        unpackPlace(end, to);
        if (to.rotation === from.rotation || (to.x === from.x && to.y === from.y)) continue;
        const kick = `${game.piece} ${from.rotation} ${button}`;
        if (this.#tried.has(kick)) continue;
        // A tap needs a frame with the button up.
        if (game.held !== 0 && !(game.held === next && next === Button.Down)) return 0;
        if (first === undefined) this.#tried.add(kick);
        return next;
      }
    }
    return undefined;
  }
}
