import { listen, onLeave, together, type Undo } from '../listen.ts';
import { onEachRefresh } from '../loop.ts';
import { settings } from '../settings.ts';
import { type Action, actionOf } from './bindings.ts';
import { PadScanner } from './gamepads.ts';
import { HeldActions, type Layout } from './held.ts';
import { learnKey } from './labels.ts';

export interface Press {
  device: 'key' | 'pad' | 'touch';
  /** A key's code, a pad's control, or a touch button's action. */
  input: string;
  /** What the user's bindings make of it. */
  action: Action | undefined;
}

/** Keyboard, gamepads and touch as one button mask a frame, under the user's bindings. */
export class Controller {
  readonly held = new HeldActions();
  /** While a game has the controls, bound keys do not also scroll the page or press its buttons. */
  playing = false;
  layout: Layout = 'dx';
  readonly #pads = new PadScanner();
  readonly #listeners: ((press: Press) => boolean)[] = [];

  /** Starts listening to the devices. */
  attach(): Undo {
    return together(
      listen('keydown', (event) => this.#keyDown(event)),
      listen('keyup', ({ code }) => this.held.release(code)),
      // The release of a key goes to whichever window has the focus by then.
      onLeave(() => this.held.releaseAll()),
      onEachRefresh(() => this.#scanPads()),
    );
  }

  /** The next frame's buttons. Call it right before the step, since it reads the pads anew. */
  poll(): number {
    this.#scanPads();
    return this.held.sample(this.layout);
  }

  /** Hears of each press. The newest listener hears first, and returns true to keep it to itself. */
  onPress(listener: (press: Press) => boolean): Undo {
    this.#listeners.unshift(listener);
    return () => void this.#listeners.splice(this.#listeners.indexOf(listener), 1);
  }

  /** Tells whether a listener took the press. */
  press(source: string, press: Press): boolean {
    if (press.action) this.held.press(source, press.action);
    return [...this.#listeners].some((listener) => listener(press));
  }

  #keyDown(event: KeyboardEvent): void {
    learnKey(event);
    const { code, target } = event;
    if (this.#isShortcut(event)) return;
    const typing =
      target instanceof Element && target.matches('input[type=text], input[type=number], textarea');
    // An input method chooses among its words with the arrows, and gives up with Escape.
    if (typing && (event.isComposing || !/^(Arrow(Up|Down)|Escape)$/.test(code))) return;

    const isUp = this.layout === 'console' && code === 'ArrowUp';
    const action = isUp ? 'up' : actionOf(settings.current.keys, code);
    if (this.playing && action) event.preventDefault();
    if (event.repeat) {
      // A held key that paused the game would go on to press Resume, or to cancel the pause menu.
      if (event.key === 'Enter' || action === 'pause') event.preventDefault();
    } else if (this.press(code, { device: 'key', input: code, action })) {
      event.preventDefault();
    }
  }

  /** Shortcuts stay the browser's, unless the modifier is the key, or one of a game's buttons. */
  #isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    if (/^(Control|Alt)/.test(code)) return false;
    const isButton = (modifier: string): boolean =>
      this.playing &&
      ['Left', 'Right'].some((side) => actionOf(settings.current.keys, modifier + side));
    return metaKey || (ctrlKey && !isButton('Control')) || (altKey && !isButton('Alt'));
  }

  #scanPads(): void {
    this.#pads.scan(navigator.getGamepads?.() ?? [], (source, input, down) => {
      if (!down) this.held.release(source);
      else if (document.hasFocus()) {
        this.press(source, { device: 'pad', input, action: actionOf(settings.current.pad, input) });
      }
    });
  }
}
