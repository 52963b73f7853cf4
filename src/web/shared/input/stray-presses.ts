// A press that comes hard on a change of screen was meant for the screen that has gone.

import { listen } from '../browser.ts';

/** Longer than the gap in a double click or a double tap. */
export const REPEAT_MILLISECONDS = 400;
/** Longer than the gap between presses that are mashed. */
export const MASH_MILLISECONDS = 700;

/** The mouse and all fingers count as one control, since a press may land anywhere. */
const POINTER = 'pointer';

/** Every control, more of the pointer, or more of one key or pad button. */
type Ignored = 'all' | 'pointer' | 'repeat';

/**
 * Tells which presses a new screen or dialog must ignore. Each ignored press begins the wait anew,
 * so a burst is ignored to its end. The root's `data-ignoring` shows the state to the style sheet.
 */
export class StrayPresses {
  /** In practice, no press for another go can lose anything. */
  isPractice = false;
  #lastControl = '';
  #ignoring: Ignored | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Watches the pointer. Keys and pads are reported by the controller. */
  attach(): void {
    let isStray = false;
    const onPointerDown = ({ target }: PointerEvent): void => {
      const isGameButton = target instanceof Element && target.closest('.touch-pad');
      isStray = !isGameButton && this.ignores(POINTER);
    };
    const swallow = (event: MouseEvent): void => {
      // A click by key or by script has no count.
      if (!isStray || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };
    listen('pointerdown', onPointerDown, { capture: true });
    listen('mousedown', swallow, { capture: true });
    listen('click', swallow, { capture: true });
  }

  /** Ignores more of the control that was last pressed. Any other is deliberate, and ends that. */
  screenChanged(): void {
    if (this.#ignoring !== 'all')
      this.#ignore(this.#lastControl === POINTER ? 'pointer' : 'repeat');
  }

  /** Ignores every control until the hands have come to rest, as after a game's end. */
  expectMashing(): void {
    this.#ignore('all');
  }

  /**
   * Call it once for each press.
   *
   * @param playsAgain Such a control is not mashed, so twice in a row it is meant.
   */
  ignores(control: string, playsAgain = false): boolean {
    const [isMashing, isRepeat] = [this.#ignoring === 'all', control === this.#lastControl];
    const isMeant = playsAgain && (this.isPractice || (isMashing && isRepeat));
    const goesOn = !isMeant && (isMashing || isRepeat);
    this.#lastControl = control;
    this.#ignore(goesOn ? this.#ignoring : undefined);
    return this.#ignoring !== undefined;
  }

  #ignore(what: Ignored | undefined): void {
    if (!what && !this.#ignoring) return;
    clearTimeout(this.#timer);
    this.#ignoring = what;
    document.documentElement.dataset.ignoring = what ?? '';
    const wait = what === 'all' ? MASH_MILLISECONDS : REPEAT_MILLISECONDS;
    if (what) this.#timer = setTimeout(() => this.#ignore(undefined), wait);
  }
}
