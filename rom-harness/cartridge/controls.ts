// The state that follows from the buttons alone, and has no published address. It is kept up from
// power-on, so that auto-shift and the soft drop are known whenever the engine attaches.

import { holdButtons, RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import type { Tuning } from '../../src/engine/dx/handling.ts';
import { startState } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { resolveDxSetup } from '../../src/replay/dx-setup.ts';

export class Controls {
  /** A game that is never played. */
  readonly #game: DxState;
  /** Held since the menus or across a pause. Whether the game counted their press is not known. */
  #doubtful = 0;

  constructor(tuning: Tuning) {
    this.#game = startState(resolveDxSetup(tuning));
  }

  get known(): boolean {
    return this.#doubtful === 0;
  }

  get state(): Pick<DxState, 'held' | 'direction' | 'das' | 'armed'> {
    const { held, direction, das, armed } = this.#game;
    return { held, direction, das, armed };
  }

  /** A frame of a game. */
  hold(buttons: number, locks: boolean): void {
    const game = this.#game;
    this.#doubtful &= buttons;
    holdButtons(game, buttons);
    if (locks && game.rules.dropAnew) game.armed = 0;
  }

  /** A frame of the menus, or one on which a pause begins or ends. */
  doubt(buttons: number): void {
    this.#doubtful = buttons & RULE_BUTTONS;
  }
}
