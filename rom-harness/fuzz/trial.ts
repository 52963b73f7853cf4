// One game through the comparison that `tdx verify` uses, at once and with no timers.

import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { reusingWasmBoy } from '../emulators/boot-wasmboy.ts';
import { RomError } from '../gameboy/rom-error.ts';
import { Comparison, type Divergence, goesOn } from '../lockstep/compare.ts';
import { EngineSide } from '../lockstep/engine-side.ts';
import { RomSide } from '../lockstep/rom-side.ts';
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
  problem?: Problem;
}

/** A trial runs to its end before another begins, so one emulator serves them all. */
const boot = reusingWasmBoy();

/**
 * Plays until the game ends, the two sides differ, or the ROM fails.
 *
 * @param agreed Sees each state on which the two sides agree.
 */
export function runTrial(
  setup: DxSetup,
  rom: Uint8Array,
  script: Script,
  agreed?: (snapshot: Snapshot) => void,
): Trial {
  const trial: Trial = { frames: 0, inputs: [] };
  try {
    const engineSide = new EngineSide(setup);
    const romSide = new RomSide(setup, { boot, rom, screen: false });
    const comparison = new Comparison();
    for (let buttons: number | null = null; ; ) {
      const frame = comparison.compare(buttons, engineSide.snapshot, romSide.snapshot);
      trial.frames++;
      if (frame.divergence) trial.problem = { divergence: { ...frame.divergence } };
      else agreed?.(frame.engine);
      if (!goesOn(frame)) break;
      buttons = script(engineSide.game, trial.inputs.length) ?? null;
      if (buttons === null) break;
      trial.inputs.push(buttons);
      engineSide.step(buttons);
      romSide.step(buttons);
    }
  } catch (error) {
    if (!(error instanceof RomError)) throw error;
    trial.problem = { failure: { frame: error.frame, message: error.message } };
  }
  return trial;
}
