import { listen, onLeave, type Undo } from '../browser.ts';
import { onEachRefresh } from '../loop.ts';
import { settings } from '../settings.ts';
import {
  type Action,
  actionOf,
  keyCommand,
  type MenuCommand,
  padCommand,
  playsAgain,
} from './bindings.ts';
import { connectedPads, PadScanner } from './gamepads.ts';
import { HeldActions, type Layout } from './held.ts';
import { codeOf, learnKey } from './labels.ts';
import { StrayPresses } from './stray-presses.ts';
import { PadSlots, type Seat, sharedKey } from './two-players.ts';

export interface Press {
  device: 'key' | 'pad' | 'touch';
  /** A key's code, a pad's control, or a touch button's action. */
  input: string;
  /** What the user's bindings make of it. Outside play, a menu's controls are the menu's alone. */
  action: Action | undefined;
  /** Whose it is, while two play. */
  seat?: Seat;
  /** What a menu makes of it, outside play. */
  command?: MenuCommand;
}

/** Keyboard, gamepads and touch as one button mask a frame, under the user's bindings. */
export class Controller {
  readonly held = new HeldActions();
  /** The second player's, while two play. */
  readonly secondHeld = new HeldActions();
  readonly strays = new StrayPresses();
  /** While a game has the controls, bound keys do not also scroll the page or press its buttons. */
  playing = false;
  layout: Layout = 'dx';
  /** Whether two play. Each then has a half of the keyboard and a pad, and no control retries. */
  isShared = false;
  readonly #keysDown = new Set<string>();
  readonly #pads = new PadScanner();
  readonly #padSlots = new PadSlots();
  readonly #listeners: ((press: Press) => boolean)[] = [];

  /** Starts listening to the devices. */
  attach(): void {
    listen('keydown', (event) => this.#keyDown(event));
    listen('keyup', (event) => this.#keyUp(event));
    this.strays.attach();
    // The release of a key goes to whichever window has the focus by then.
    onLeave(() => {
      this.held.releaseAll();
      this.secondHeld.releaseAll();
    });
    onEachRefresh(() => this.#scanPads());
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

  /** Tells whether the press is spent, so that the browser must not act on it. */
  press(source: string, press: Press): boolean {
    if (press.action) (press.seat ? this.secondHeld : this.held).press(source, press.action);
    const command = this.playing ? undefined : press.command;
    // A pad's Start chooses in menus, and also ends the pause that it began.
    const keepsAction = !command || (press.input === 'b9' && press.action === 'pause');
    const action = keepsAction ? press.action : undefined;
    if (this.strays.ignores(press.input, playsAgain(action))) return command !== undefined;
    const heard = { ...press, command, action };
    return [...this.#listeners].some((listener) => listener(heard));
  }

  #keyDown(event: KeyboardEvent): void {
    learnKey(event);
    const [code, { target }] = [codeOf(event), event];
    if (!code || this.#isShortcut(event)) return;
    const typing =
      target instanceof Element && target.matches('input[type=text], input[type=number], textarea');
    // An input method chooses among its words with the arrows, and gives up with Escape.
    if (typing && (event.isComposing || !/^(Arrow(Up|Down)|Escape)$/.test(code))) {
      if (this.strays.ignores(code)) event.preventDefault();
      return;
    }

    const { action, seat } = this.#meaningOf(code);
    if (this.playing && action) event.preventDefault();
    if (event.repeat) {
      // A key that is still held from the last screen would go on to press this one's buttons.
      const presses =
        event.key === 'Enter' ||
        code === 'Escape' ||
        (code === 'Space' && target instanceof HTMLButtonElement);
      if (presses) event.preventDefault();
      return;
    }
    this.#keysDown.add(code);
    if (this.press(code, { device: 'key', input: code, action, seat, command: keyCommand(code) }))
      event.preventDefault();
  }

  #meaningOf(code: string): Pick<Press, 'action' | 'seat'> {
    if (this.layout === 'console' && code === 'ArrowUp') return { action: 'up' };
    const { keys, sharedKeys } = settings.current;
    const action = actionOf(keys, code);
    if (!this.isShared) return { action };
    return sharedKey(sharedKeys, code) ?? { action: action === 'pause' ? action : undefined };
  }

  #release(source: string): void {
    this.held.release(source);
    this.secondHeld.release(source);
  }

  #keyUp(event: KeyboardEvent): void {
    // On macOS a key that is let go while Cmd is down sends no key-up of its own.
    for (const released of event.key === 'Meta' ? this.#keysDown : [codeOf(event)]) {
      this.#keysDown.delete(released);
      this.#release(released);
    }
  }

  /** Shortcuts stay the browser's, unless the modifier is the key, or one of a game's buttons. */
  #isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    if (/^(Control|Alt)/.test(code)) return false;
    const isButton = (modifier: string): boolean =>
      this.playing && ['Left', 'Right'].some((side) => this.#meaningOf(modifier + side).action);
    return metaKey || (ctrlKey && !isButton('Control')) || (altKey && !isButton('Alt'));
  }

  #scanPads(): void {
    const pads = connectedPads();
    this.#padSlots.update(pads.flatMap((pad) => pad?.index ?? []));
    this.#pads.scan(pads, (source, input, down, index) => {
      if (!down) this.#release(source);
      else if (document.hasFocus()) this.#padDown(source, input, index);
    });
  }

  #padDown(source: string, input: string, index: number): void {
    const { pad, firstPadSeat } = settings.current;
    const bound = actionOf(pad, input);
    const seat = this.isShared ? this.#padSlots.seatOf(index, firstPadSeat) : 0;
    const isUnfair = this.isShared && (playsAgain(bound) || bound === 'preview');
    const action = seat === undefined || isUnfair ? undefined : bound;
    this.press(source, { device: 'pad', input, action, seat, command: padCommand(input, bound) });
  }
}
