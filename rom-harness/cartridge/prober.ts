// The computer's game for `verify --cartridge`. A good player would never wait for a lock or for
// auto-shift, and so would match a ROM in which those differ. This one tries each rule in turn.

import { Button } from '../../src/engine/button.ts';
import { rests } from '../../src/engine/dx/movement.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { Random } from '../fuzz/random.ts';
import { Stacker } from '../fuzz/stacker.ts';

/** What it does with each piece, in turn, beside stacking it. */
const HABITS = ['drop', 'wall', 'rest', 'hang', 'drop', 'turn', 'drop'] as const;
type Habit = (typeof HABITS)[number];

/** It clears lines as they come for so many pieces, then builds for Tetrises as long, and so on. */
const PIECES_A_STYLE = 25;
/** Below this row, a piece is taken straight to its place. */
const LAST_IDLE_ROW = 4;
const LONGEST_HOLD = 300;

export class Prober {
  #stacker = new Stacker({ tetrises: false, softDrop: true });
  readonly #random = new Random(1);
  #framesToStack: number;
  #pieces = 0;
  #falling = false;
  /** Frames spent on this piece's habit, or `undefined` once that is done with. */
  #idled: number | undefined;
  #mashed = 0;

  /** After so many frames it stops stacking and presses at random, which soon ends any game. */
  constructor(framesToStack: number) {
    this.#framesToStack = framesToStack;
  }

  /** The buttons for the next frame. Between pieces there may be no game to look at. */
  buttons(game: DxState | undefined): number {
    if (this.#framesToStack-- <= 0) return this.#mash();
    if (game?.phase !== 'falling') {
      this.#falling = false;
      return 0;
    }
    if (!this.#falling) {
      this.#falling = true;
      this.#pieces++;
      this.#idled = 0;
      const tetrises = Math.floor(this.#pieces / PIECES_A_STYLE) % 2 === 1;
      this.#stacker = new Stacker({ tetrises, softDrop: true });
    }
    const habit = HABITS[this.#pieces % HABITS.length];
    if (this.#idled !== undefined) {
      const buttons = this.#idle(habit, game, this.#idled++);
      if (buttons !== undefined) return buttons;
      this.#idled = undefined;
    }
    return habit === 'rest' && rests(game) ? 0 : this.#stacker.buttons(game);
  }

  #idle(habit: Habit, game: DxState, frames: number): number | undefined {
    const tooLow = game.y > LAST_IDLE_ROW || rests(game) || frames > LONGEST_HOLD;
    if (habit === 'hang') return tooLow || game.y > 2 ? undefined : 0;
    if (habit !== 'wall' && habit !== 'turn') return undefined;
    // Three shifts show both the delay and the repeat, and bring most pieces to the wall.
    const left = this.#pieces % 2 === 0;
    if (tooLow || (habit === 'wall' && Math.abs(game.x - 3) >= 3)) return undefined;
    if (habit === 'wall') return left ? Button.Left : Button.Right;
    // Tapping into the wall while turning gives kicks.
    if (frames >= 24) return undefined;
    return frames % 2 ? 0 : (left ? Button.Left : Button.Right) | this.#turnOrNot();
  }

  #turnOrNot(): number {
    return this.#random.pick([0, Button.A, Button.B]);
  }

  #mash(): number {
    const { Left, Right, Down } = Button;
    if (this.#random.chance(0.1)) {
      this.#mashed = this.#random.pick([0, Left, Right, Left | Right, Down, Down, Down, Down]);
    }
    return this.#mashed | (this.#random.chance(0.1) ? this.#turnOrNot() : 0);
  }
}
