// Time and controls: the frame loop, who has the buttons, and the lab's own keys.

import { FRAMES_PER_SECOND as DX_RATE } from '../../engine/dx/timing.ts';
import { FRAMES_PER_SECOND as TGM_RATE } from '../../engine/tgm/timing.ts';
import { learnLayout } from '../shared/input/labels.ts';
import { listen, onLeave } from '../shared/listen.ts';
import { FrameClock, onEachRefresh } from '../shared/loop.ts';
import type { Lab } from './lab.ts';
import type { Bench } from './model/bench.ts';
import { neighbour } from './model/marks.ts';

export function toggle(bench: Bench): void {
  if (bench.motion === 'paused') bench.play();
  else bench.pause();
}

export function goToMark(bench: Bench, way: -1 | 1): void {
  bench.seek(neighbour(bench.marks, bench.at, way)?.at ?? (way < 0 ? 0 : bench.timeline.length));
}

/** By position, like the game's keys. */
const SHORTCUTS: Record<string, (bench: Bench) => void> = {
  Space: toggle,
  Comma: (bench) => bench.step(-1),
  Period: (bench) => bench.step(1),
  BracketLeft: (bench) => goToMark(bench, -1),
  BracketRight: (bench) => goToMark(bench, 1),
};

function onShortcut({ bench, view, controller }: Lab, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (view !== 'Bench' || target.matches('input[type=text], textarea')) return;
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
  const { bench, controller, cartridge } = lab;
  for (let frame = 0; frame < frames; frame++) {
    bench.tick(() => controller.poll());
    if (!cartridge || !lab.cartridgeRuns) continue;
    const { session } = cartridge;
    session.step(controller.poll());
    const stops = session.failure !== undefined || (session.divergence && lab.stopsAtDifference);
    lab.update({ cartridgeRuns: !stops });
  }
}

export function drive(lab: Lab): void {
  const { bench, controller } = lab;
  const stop = (): void => {
    if (bench.motion === 'live') bench.pause();
    lab.update({ cartridgeRuns: false });
  };
  controller.attach();
  void learnLayout();
  lab.subscribe(() => {
    const playing = bench.motion === 'live' || lab.cartridgeRuns;
    // The key that began the game is no part of it.
    if (playing && !controller.playing) controller.held.settle();
    controller.playing = playing;
    controller.layout = lab.view === 'Cartridge' ? 'console' : bench.timeline.setup.rules;
  });
  controller.onPress(({ action, input }) => {
    // A cartridge has a Start button of its own.
    const stops = lab.cartridgeRuns ? input === 'Escape' : controller.playing && action === 'pause';
    if (stops) {
      controller.held.releaseAll();
      stop();
    }
    return stops;
  });
  onLeave(stop);
  listen('keydown', (event) => onShortcut(lab, event));

  const clock = new FrameClock();
  onEachRefresh((now) =>
    playFrames(lab, clock.due(now, controller.layout === 'tgm1' ? TGM_RATE : DX_RATE)),
  );
}
