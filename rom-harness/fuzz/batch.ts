// A worker's task. A batch depends on nothing but the seed and its own number, so it gives the
// same games on any worker, and a short run is the beginning of a longer one.

import { resolveReplay } from '../../src/replay/replay.ts';
import type { RomOptions } from '../lockstep/rom-side.ts';
import { type SoloSetup, soloDx } from '../lockstep/solo.ts';
import { Random } from '../players/random.ts';
import { MechanicsWatch, savedStart } from './mechanics.ts';
import { planGame } from './plan.ts';
import { type Problem, runTrial, trialOptions } from './trial.ts';

/** Short enough that progress is smooth and Ctrl-C loses little. */
export const BATCH_FRAMES = 10_000;

export interface Batch {
  seed: number;
  index: number;
  frames: number;
  rom: Uint8Array;
  emulator?: string;
  /** It ends early with this many divergences, and with any failure of the ROM. */
  maxDivergences: number;
}

/** A game that shows a problem with its last input. */
export interface FailingGame {
  setup: SoloSetup;
  inputs: number[];
  problem: Problem;
}

/**
 * Games in a row, of which only the last may fail. They are summed here because a record
 * for each would make the main thread's heap grow with the length of a run.
 */
export interface Stretch {
  games: number;
  frames: number;
  replacedInputs: number;
  /** How often each mechanic was reached, in frames on which the two sides agreed. */
  mechanics: Record<string, number>;
  failing?: FailingGame;
}

/** Adds one game to the stretch, and gives its number of frames. */
function fuzzGame(stretch: Stretch, seed: number, options: RomOptions, maxFrames: number): number {
  const plan = planGame(seed);
  // Checking the set-up as a file would be checked keeps every failing game fit to be saved.
  const setup = soloDx(resolveReplay(plan.setup));
  const reach = (name: string): void => {
    stretch.mechanics[name] = (stretch.mechanics[name] ?? 0) + 1;
  };
  const watch = new MechanicsWatch(setup, reach);
  const { frames, inputs, replacedInputs, problem } = runTrial(
    setup,
    options,
    (game, index) => (index + 1 < maxFrames ? plan.script(game, index) : undefined),
    (snapshot) => watch.see(snapshot),
  );
  const loaded = frames > (problem?.divergence ? 1 : 0);
  if (loaded && 'state' in setup.start) reach(savedStart(setup.start.state.phase));
  stretch.games++;
  stretch.frames += frames;
  stretch.replacedInputs += replacedInputs;
  if (problem) stretch.failing = { setup, inputs, problem };
  return frames;
}

export function fuzzBatch({
  seed,
  index,
  frames,
  rom,
  emulator,
  maxDivergences,
}: Batch): Stretch[] {
  const options = trialOptions(rom, emulator);
  // Mixed twice, or one seed's batches would be its neighbour's, moved along by one.
  const seeds = new Random(new Random(new Random(seed).uint32() + index).uint32());
  const stretches: Stretch[] = [];
  let left = frames;
  while (left > 0 && stretches.length < maxDivergences) {
    const stretch: Stretch = { games: 0, frames: 0, replacedInputs: 0, mechanics: {} };
    while (left > 0 && !stretch.failing) left -= fuzzGame(stretch, seeds.uint32(), options, left);
    stretches.push(stretch);
    if (stretch.failing?.problem.failure) break;
  }
  return stretches;
}
