// Time and controls: the frame loop, and who has the buttons.

import { effect } from '@preact/signals';
import { RULE_SETS } from '../../../engine/index.ts';
import { learnLayout } from '../../shared/input/labels.ts';
import { onLeave } from '../../shared/listen.ts';
import { FrameClock, onEachRefresh } from '../../shared/loop.ts';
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
