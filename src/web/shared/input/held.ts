import { Button } from '../../../engine/button.ts';
import { byRules } from '../../../engine/index.ts';
import {
  ANTICLOCKWISE,
  CLOCKWISE,
  type RuleSet,
  type RulesName,
} from '../../../engine/rule-set.ts';
import type { Action } from './bindings.ts';

/** `console` is a whole Game Boy's pad, for a ROM with menus and a pause of its own. */
export type Layout = RulesName | 'console';
type Buttons = Partial<Record<Action, number>>;

function buttonsOf({ turnOf }: RuleSet): Buttons {
  const turning = (turn: number): number[] =>
    Object.values(Button).filter((button) => turnOf(button) === turn);
  const [clockwise] = turning(CLOCKWISE);
  const [anticlockwise, third = anticlockwise] = turning(ANTICLOCKWISE);
  const { Left: left, Right: right, Down: down } = Button;
  return { left, right, down, clockwise, anticlockwise, third };
}

const GAME_BUTTONS = byRules(buttonsOf);

/** The button that each action presses. */
export const BUTTONS: Record<Layout, Buttons> = {
  ...GAME_BUTTONS,
  console: { ...GAME_BUTTONS.dx, up: Button.Up, pause: Button.Start, preview: Button.Select },
};

/** Whether three different buttons turn a piece. */
export function hasThirdTurn(layout: Layout): boolean {
  return BUTTONS[layout].third !== BUTTONS[layout].anticlockwise;
}

/** More taps than this between two frames come from a stall, and would play out late. */
const MAX_WAITING_TAPS = 2;

/** What is held on all devices together, sampled once a frame so that no press is lost. */
export class HeldActions {
  /** By source: a key, a pad's control or a finger. */
  readonly #held = new Map<string, Action>();
  /** Presses that no frame has seen yet. */
  readonly #taps = new Map<Action, number>();
  #lastFrame = new Set<Action>();
  #newerDirection: Action = 'left';

  press(source: string, action: Action): void {
    if (!this.isHeld(action)) {
      this.#taps.set(action, Math.min((this.#taps.get(action) ?? 0) + 1, MAX_WAITING_TAPS));
    }
    this.#held.set(source, action);
    if (action === 'left' || action === 'right') this.#newerDirection = action;
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  isHeld(action: Action): boolean {
    return [...this.#held.values()].includes(action);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#taps.clear();
  }

  /** Forgets what was pressed for a menu. A held direction stays, so that it can charge. */
  settle(): void {
    this.#taps.clear();
    for (const [source, action] of this.#held) {
      if (action !== 'left' && action !== 'right') this.#held.delete(source);
    }
  }

  /** The next frame's button mask. */
  sample(layout: Layout): number {
    const down = new Set(this.#held.values());
    for (const [action, taps] of this.#taps) {
      if (this.#lastFrame.has(action)) {
        // It was let go and pressed again between two frames. The rules must see both.
        down.delete(action);
        continue;
      }
      down.add(action);
      if (taps > 1) this.#taps.set(action, taps - 1);
      else this.#taps.delete(action);
    }
    if (down.has('left') && down.has('right'))
      down.delete(this.#newerDirection === 'left' ? 'right' : 'left');
    this.#lastFrame = down;

    let buttons = 0;
    for (const action of down) buttons |= BUTTONS[layout][action] ?? 0;
    return buttons;
  }
}
