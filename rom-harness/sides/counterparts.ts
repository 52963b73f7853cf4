// The test ROM and somebody's trace, as the commands play them. For Node.

import { Button } from '../../src/engine/button.ts';
import type { SoloReplay } from '../../src/replay/replay.ts';
import { bootReused, chooseEmulator, DEFAULT_EMULATOR } from '../emulators/choose.ts';
import type { Emulator } from '../emulators/emulator.ts';
import { DPAD } from '../gameboy/memory-map.ts';
import { RomSide } from './rom-side.ts';
import { type Counterpart, type RomChoice, soloDx } from './side.ts';
import type { TraceSource } from './trace-lines.ts';
import { ResyncTrace, TraceSide } from './trace-side.ts';

const { Right, Up } = Button;

/** For each state of the pad, what to let go of where the emulator cannot hold both opposites. */
function releasesFor(emulator: Emulator): number[] {
  return Array.from(
    { length: DPAD + 1 },
    (_, pad) => [0, Up, Right].find((one) => emulator.delivers?.(pad & ~one) ?? true) ?? Up | Right,
  );
}

/** @throws {InputError} For an emulator that is missing, or refuses the ROM. */
export function romCounterpart(choice: RomChoice): Counterpart {
  const { rom, emulator, screen = false } = choice;
  const chosen = chooseEmulator(emulator);
  const boot = chosen.id === DEFAULT_EMULATOR ? bootReused : chosen.boot;
  const trial = boot(rom);
  const releases = releasesFor(trial);
  trial.close?.();
  return {
    noun: 'ROM',
    choice,
    emulator: chosen,
    open: (replay) => new RomSide(soloDx(replay), { boot, rom, screen }),
    deliverable: (buttons) => buttons & ~releases[buttons & DPAD],
  };
}

/** @param source Gives the lines of each game, from a program or a file. */
export function traceCounterpart(
  noun: 'trace' | 'program',
  source: (replay: SoloReplay) => TraceSource,
  resync?: boolean,
): Counterpart {
  const Trace = resync ? ResyncTrace : TraceSide;
  return { noun, partial: true, resync, open: (replay) => new Trace(replay, source(replay)) };
}
