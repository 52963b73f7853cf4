// Time and controls: the frame loop, who has the buttons, and the lab's own keys.

import { effect } from '@preact/signals';
import { RULE_SETS } from '../../../engine/index.ts';
import { learnLayout } from '../../shared/input/labels.ts';
import { listen, onLeave } from '../../shared/listen.ts';
import { FrameClock, onEachRefresh } from '../../shared/loop.ts';
import type { Bench } from '../model/bench.ts';
import { neighbour } from '../model/marks.ts';
import type { Lab } from './lab.ts';

export function togglePlay(bench: Bench): void {
  if (bench.motion === 'paused') bench.play();
  else bench.pause();
}

export function goToMark(bench: Bench, way: -1 | 1): void {
  bench.seek(neighbour(bench.marks, bench.at, way)?.at ?? (way < 0 ? 0 : bench.timeline.length));
}

/** By position, like the game's keys. */
const SHORTCUTS: Record<string, (bench: Bench) => void> = {
  Space: togglePlay,
  Comma: (bench) => bench.step(-1),
  Period: (bench) => bench.step(1),
  BracketLeft: (bench) => goToMark(bench, -1),
  BracketRight: (bench) => goToMark(bench, 1),
};

function onShortcut({ bench, view, controller }: Lab, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (view.value !== 'Bench' || target.matches('input[type=text], textarea')) return;
  // A game's buttons are the game's, Ctrl among them if it is bound.
  if (controller.playing && event.defaultPrevented) return;
  let action: ((bench: Bench) => void) | undefined;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key === 'z' || key === 'y')
      action = () => (key === 'y' || event.shiftKey ? bench.redo() : bench.undo());
  } else if (!event.altKey) {
    // Space presses whatever has the focus.
    const taken =
      event.code === 'Space' && target.matches('button, select, summary, input:not([type=range])');
    if (!taken) action = SHORTCUTS[event.code];
  }
  if (!action) return;
  event.preventDefault();
  action(bench);
}

function playFrames(lab: Lab, frames: number): void {
  const { bench, controller } = lab;
  for (let frame = 0; frame < frames; frame++) {
    bench.tick(() => controller.poll());
    const cartridge = lab.cartridge.value;
    if (!cartridge || !lab.cartridgeRuns.value) continue;
    const { session } = cartridge;
    session.step(controller.poll());
    const stops =
      session.failure !== undefined || (session.divergence && lab.stopsAtDifference.value);
    lab.cartridgeRuns.value = !stops;
    lab.cartridge.value = { ...cartridge };
  }
}

export function drive(lab: Lab): void {
  const { bench, controller } = lab;
  const stop = (): void => {
    if (bench.motion === 'live') bench.pause();
    lab.cartridgeRuns.value = false;
  };
  controller.attach();
  void learnLayout();
  effect(() => {
    const playing = bench.motion === 'live' || lab.cartridgeRuns.value;
    // The key that began the game is no part of it.
    if (playing && !controller.playing) controller.held.settle();
    controller.playing = playing;
    controller.layout = lab.view.value === 'Cartridge' ? 'console' : bench.timeline.setup.rules;
  });
  controller.onPress(({ action, input }) => {
    // A cartridge has a Start button of its own.
    const stops = lab.cartridgeRuns.value
      ? input === 'Escape'
      : controller.playing && action === 'pause';
    if (stops) {
      controller.held.releaseAll();
      stop();
    }
    return stops;
  });
  onLeave(stop);
  listen('keydown', (event) => onShortcut(lab, event));

  const clock = new FrameClock();
  onEachRefresh((now) => {
    const ruleSet = lab.view.value === 'Cartridge' ? RULE_SETS.dx : bench.cursor.game.ruleSet;
    playFrames(lab, clock.due(now, ruleSet.framesPerSecond));
  });
}
