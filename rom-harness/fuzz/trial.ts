// One game through the comparison that `tdx verify` uses, at once and with no timers.

import { Button } from '../../src/engine/button.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { reusingWasmBoy } from '../emulators/boot-wasmboy.ts';
import { chooseEmulator, DEFAULT_EMULATOR } from '../emulators/choose.ts';
import type { Emulator } from '../emulators/emulator.ts';
import { RomError } from '../gameboy/rom-error.ts';
import { Comparison, type Divergence, goesOn } from '../lockstep/compare.ts';
import { EngineSide } from '../lockstep/engine-side.ts';
import { type RomOptions, RomSide } from '../lockstep/rom-side.ts';
import type { Shown, Snapshot } from '../lockstep/snapshot.ts';
import type { Script } from './plan.ts';

/** The other side could not go on. */
export interface Failure {
  frame: number;
  message: string;
  /** The last of a program's standard error. */
  stderr?: string;
}

/** What went wrong in a game, as plain data that a worker can send. */
export type Problem =
  | { divergence: Divergence<Shown>; failure?: undefined }
  | { divergence?: undefined; failure: Failure };

export interface Trial {
  /** Frames compared, the one before the first input included. */
  frames: number;
  /** One mask a frame, up to the one that showed the problem. */
  inputs: number[];
  /** How many of them differ from the script's, which the emulator could not deliver. */
  replacedInputs: number;
  problem?: Problem;
}

/** A trial runs to its end before another begins, so one emulator serves them all. */
const bootReused = reusingWasmBoy();

export function trialOptions(rom: Uint8Array, emulator: string = DEFAULT_EMULATOR): RomOptions {
  const { id, boot } = chooseEmulator(emulator);
  return { boot: id === DEFAULT_EMULATOR ? bootReused : boot, rom, screen: false };
}

/** Lets go of one of two opposite directions, where the emulator cannot hold both. */
function deliverable(buttons: number, emulator: Emulator): number {
  if (!emulator.delivers) return buttons;
  const released = [0, Button.Up, Button.Right].find((one) => emulator.delivers?.(buttons & ~one));
  return buttons & ~(released ?? Button.Up | Button.Right);
}

/**
 * Plays until the game ends, the two sides differ, or the ROM fails.
 *
 * @param agreed Sees each state on which the two sides agree.
 */
export function runTrial(
  setup: DxSetup,
  options: RomOptions,
  script: Script,
  agreed?: (snapshot: Snapshot) => void,
): Trial {
  const trial: Trial = { frames: 0, inputs: [], replacedInputs: 0 };
  let romSide: RomSide | undefined;
  try {
    const engineSide = new EngineSide(setup);
    romSide = new RomSide(setup, options);
    const comparison = new Comparison();
    for (let buttons: number | null = null; ; ) {
      const frame = comparison.compare(buttons, engineSide.snapshot, romSide.snapshot);
      trial.frames++;
      if (frame.divergence) trial.problem = { divergence: { ...frame.divergence } };
      else agreed?.(frame.engine);
      if (!goesOn(frame)) break;
      const wanted = script(engineSide.game, trial.inputs.length);
      if (wanted === undefined) break;
      buttons = deliverable(wanted, romSide.emulator);
      if (buttons !== wanted) trial.replacedInputs++;
      trial.inputs.push(buttons);
      engineSide.step(buttons);
      romSide.step(buttons);
    }
  } catch (error) {
    if (!(error instanceof RomError)) throw error;
    trial.problem = { failure: { frame: error.frame, message: error.message } };
  } finally {
    romSide?.emulator.close?.();
  }
  return trial;
}
