// The computer's game for `verify --cartridge`. A good player would never wait for a lock or for
// auto-shift, and so would match a ROM in which those differ. This one tries each rule in turn.

import { dxPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { KickHunter } from './kick-hunter.ts';
import { Random } from './random.ts';

/** What it does with each piece, in turn, beside stacking it. */
const HABITS = ['drop', 'wall', 'rest', 'drop', 'hang', 'drop', 'drop'] as const;
type Habit = (typeof HABITS)[number];

/** Below this row, a piece is taken straight to its place. */
const LAST_IDLE_ROW = 2;
const LONGEST_HOLD = 600;

/** A frame's buttons, and where the piece should be when they are given. */
interface Planned {
  place: string;
  buttons: number;
}

const placeOf = ({ x, y, rotation }: DxState): string => `${x} ${y} ${rotation}`;

/** How the computer player would take this piece to its lock, or to a rest that it waits out. */
function plan(from: DxState, waitsForLock: boolean): Planned[] {
  const game = from.clone();
  const player = dxPlayer(game, 'hard', 1);
  const frames: Planned[] = [];
  for (let resting = false; game.phase === 'falling' && frames.length < LONGEST_HOLD; ) {
    const wanted: number = resting ? 0 : player.buttons();
    resting ||= waitsForLock && wanted === Button.Down && game.resting;
    const buttons = resting ? 0 : wanted;
    frames.push({ place: placeOf(game), buttons });
    step(game, buttons);
  }
  return frames;
}

export class Prober {
  readonly #random = new Random(1);
  readonly #hunter = new KickHunter();
  #framesToStack: number;
  #pieces = 0;
  #falling = false;
  /** Frames spent on this piece's habit or on its kicks, or `undefined` once that is done with. */
  #idled: number | undefined;
  #plan: Planned[] = [];
  #mashed = 0;

  /** After so many frames it looks for kicks and presses at random, which soon ends any game. */
  constructor(framesToStack: number) {
    this.#framesToStack = framesToStack;
  }

  /** The buttons for the next frame. Between pieces there may be no game to look at. */
  buttons(game: DxState | undefined): number {
    const stacking = this.#framesToStack-- > 0;
    if (game?.phase !== 'falling') {
      this.#falling = false;
      return stacking ? 0 : this.#mash();
    }
    if (!this.#falling) {
      this.#falling = true;
      this.#pieces++;
      this.#idled = 0;
      this.#plan = [];
    }
    const habit = HABITS[this.#pieces % HABITS.length];
    if (this.#idled !== undefined && this.#idled++ < LONGEST_HOLD) {
      const buttons = stacking ? this.#idle(habit, game) : this.#hunter.buttons(game);
      if (buttons !== undefined) return buttons;
      this.#idled = undefined;
    }
    if (!stacking) return this.#mash();
    if (this.#plan[0]?.place !== placeOf(game)) this.#plan = plan(game, habit === 'rest');
    return this.#plan.shift()?.buttons ?? 0;
  }

  #idle(habit: Habit, game: DxState): number | undefined {
    if (game.y > LAST_IDLE_ROW || game.resting) return undefined;
    if (habit === 'hang') return 0;
    // Three shifts show both the delay and the repeat.
    if (habit !== 'wall' || Math.abs(game.x - 3) >= 3) return undefined;
    return this.#pieces % 2 === 0 ? Button.Left : Button.Right;
  }

  #mash(): number {
    const { Left, Right, Down, A, B } = Button;
    if (this.#random.chance(0.1))
      this.#mashed = this.#random.pick([0, Left, Right, Down, Down, Down]);
    return this.#mashed | (this.#random.chance(0.07) ? this.#random.pick([A, B]) : 0);
  }
}
