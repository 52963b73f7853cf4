// The lab's own keys. Where a control that has the focus wants the same key, it gets it only if
// the keyboard put the focus there: after a click, the keys do what the screen says.

import { listen } from '../../shared/listen.ts';
import type { Bench } from '../model/bench.ts';
import type { Lab } from './lab.ts';

/** The id of the button that plays and pauses, in either view that has one. */
export const PLAY_BUTTON = 'play';
/** What Space or Enter would press. */
const CONTROLS = 'button, select, summary, input:not([type=range], [type=text])';

/** For a control that starts a game, and that a key meant for the game must not press again. */
export function focusPlayButton(): void {
  document.getElementById(PLAY_BUTTON)?.focus({ preventScroll: true });
}

/** By position, like the game's keys. */
const BENCH_KEYS: Record<string, (bench: Bench) => void> = {
  Space: (bench) => bench.togglePlay(),
  Comma: (bench) => bench.step(-1),
  Period: (bench) => bench.step(1),
  BracketLeft: (bench) => bench.goToMark(-1),
  BracketRight: (bench) => bench.goToMark(1),
};

function actionFor({ view, bench, slot }: Lab, event: KeyboardEvent): (() => void) | undefined {
  const onBench = view.value === 'Bench';
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return undefined;
    return () => (onBench ? bench : slot)[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  }
  if (event.altKey) return undefined;
  if (onBench) return BENCH_KEYS[event.code]?.bind(null, bench);
  return event.code === 'Space' ? () => slot.toggleRunning() : undefined;
}

export function listenToKeys(lab: Lab): void {
  /** The control that a pointer was last on, until the keyboard moves the focus away. */
  let clicked: Element | null | undefined;
  listen('pointerdown', (event) => {
    const target = event.target as Element;
    clicked = target.closest('label')?.control ?? target.closest(CONTROLS);
  });
  listen('keydown', (event) => {
    const target = document.activeElement ?? document.body;
    if (target !== clicked) clicked = undefined;
    const hasKeys =
      lab.view.value === 'Bench' || (lab.view.value === 'Cartridge' && lab.slot.cartridge.value);
    if (!hasKeys || target.matches('input[type=text], textarea')) return;
    // A game's buttons are the game's, Ctrl among them if it is bound.
    if (lab.controller.playing && event.defaultPrevented) return;
    if ((event.code === 'Space' || event.key === 'Enter') && target.matches(CONTROLS)) {
      if (!clicked) return;
      event.preventDefault();
    }
    const action = actionFor(lab, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
