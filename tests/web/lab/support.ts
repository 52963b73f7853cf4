import { effect } from '@preact/signals';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../../rom-harness/emulators/choose.ts';
import { createGame } from '../../../src/index.ts';
import { playInputs } from '../../../src/input/play.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { Bench } from '../../../src/web/lab/model/bench.ts';

/** The saved state of every frame, by the library alone. */
export function straightThrough(replay) {
  return Array.from(playInputs(createGame(replay), replay), (game) => game.save());
}

export function benchOf(options) {
  return new Bench(resolveReplay(options), 'test');
}

export function benchWithRom(options, boot = bootWasmBoy) {
  const bench = benchOf(options);
  bench.attach({ boot, rom: bundledRom() });
  return bench;
}

/** Waits until the ROM has run to the end of the timeline. */
export function caughtUp(bench) {
  return new Promise((resolve) => {
    effect(function () {
      if (bench.cursor.romTimeline.busy) return;
      this.dispose();
      resolve();
    });
  });
}

export function tick(bench, frames, buttons = () => 0) {
  for (let frame = 0; frame < frames; frame++) bench.tick(buttons);
}

export function computerPlayed(options, frames) {
  const bench = benchOf(options);
  bench.takeOver('computer');
  tick(bench, frames);
  return bench.timeline.replay();
}
