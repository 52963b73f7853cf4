import { Button } from '../../../engine/button.ts';
import type { Action } from './bindings.ts';

/** `console` is a whole Game Boy's pad, for a ROM with menus and a pause of its own. */
export type Layout = 'dx' | 'tgm1' | 'console';

const MOVES = { left: Button.Left, right: Button.Right, down: Button.Down };
const DX = { ...MOVES, clockwise: Button.A, anticlockwise: Button.B, third: Button.B };
const BUTTONS: Record<Layout, Partial<Record<Action, number>>> = {
  dx: DX,
  tgm1: { ...MOVES, clockwise: Button.B, anticlockwise: Button.A, third: Button.C },
  console: { ...DX, up: Button.Up, pause: Button.Start, preview: Button.Select },
};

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
