// One game through the comparison that `tdx verify` uses, at once and with no timers.

import { Subject } from 'rxjs';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { bootWasmBoy } from '../bundled.ts';
import { RomError } from '../gameboy/rom-error.ts';
import type { Divergence } from '../lockstep/compare.ts';
import { EngineSide } from '../lockstep/engine-side.ts';
import { compareSides } from '../lockstep/pipeline.ts';
import { RomSide } from '../lockstep/rom-side.ts';
import type { Snapshot } from '../lockstep/snapshot.ts';
import type { Script } from './plan.ts';

/** What went wrong in a game, as plain data that a worker can send. */
export type Problem =
  | { divergence: Divergence; failure?: undefined }
  | { divergence?: undefined; failure: { frame: number; message: string } };

export interface Trial {
  /** Frames compared, the one before the first input included. */
  frames: number;
  /** One mask a frame, up to the one that showed the problem. */
  inputs: number[];
  problem?: Problem;
}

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
    const romSide = new RomSide(setup, { boot: bootWasmBoy, rom, screen: false });
    const buttons$ = new Subject<number>();
    let thrown: { error: unknown } | undefined;
    const comparison = compareSides(buttons$, engineSide, romSide).subscribe({
      next: ({ divergence }) => {
        trial.frames++;
        if (divergence) trial.problem = { divergence };
      },
      error: (error) => {
        thrown = { error };
      },
    });
    for (;;) {
      if (thrown) throw thrown.error;
      if (!trial.problem) agreed?.(engineSide.snapshot);
      const buttons = comparison.closed ? undefined : script(engineSide.game, trial.inputs.length);
      if (buttons === undefined) break;
      trial.inputs.push(buttons);
      buttons$.next(buttons);
    }
  } catch (error) {
    if (!(error instanceof RomError)) throw error;
    trial.problem = { failure: { frame: error.frame, message: error.message } };
  }
  return trial;
}
