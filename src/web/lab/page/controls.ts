// Time and controls: the frame loop, who has the buttons, and the lab's own keys.

import { effect } from '@preact/signals';
import { RULE_SETS } from '../../../engine/index.ts';
import { listen, onLeave } from '../../shared/browser.ts';
import { learnLayout } from '../../shared/input/labels.ts';
import { FrameClock, onEachRefresh } from '../../shared/loop.ts';
import type { Bench } from '../model/bench.ts';
import type { Lab } from './lab.ts';

export function drive(lab: Lab): void {
  const { bench, slot, controller } = lab;
  const stop = (): void => {
    if (bench.motion === 'live') bench.pause();
    slot.runs.value = false;
  };
  controller.attach();
  void learnLayout();
  effect(() => {
    const playing = bench.motion === 'live' || slot.runs.value;
    // The key that began the game is no part of it.
    if (playing && !controller.playing) controller.held.settle();
    controller.playing = playing;
    controller.layout = lab.view.value === 'Cartridge' ? 'console' : bench.timeline.setup.rules;
  });
  controller.onPress(({ action, input }) => {
    // A cartridge has a Start button of its own.
    const stops = slot.runs.value ? input === 'Escape' : controller.playing && action === 'pause';
    if (stops) {
      controller.held.releaseAll();
      stop();
    }
    return stops;
  });
  onLeave(stop);

  const clock = new FrameClock();
  onEachRefresh((now) => {
    const ruleSet = lab.view.value === 'Cartridge' ? RULE_SETS.dx : bench.cursor.game.ruleSet;
    for (let due = clock.due(now, ruleSet.framesPerSecond); due > 0; due--) {
      bench.tick(() => controller.poll());
      slot.tick(() => controller.poll());
    }
  });
}

// The lab's own keys. Where a control that has the focus wants the same key, it gets it only if
// the keyboard put the focus there: after a click, the keys do what the screen says.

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
