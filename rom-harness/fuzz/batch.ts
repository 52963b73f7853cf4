// A worker's task. A batch depends on nothing but the seed and its own number, so it gives the
// same games on any worker, and a short run is the beginning of a longer one.

import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { soloDx } from '../lockstep/solo.ts';
import { MechanicsWatch, savedStart } from './mechanics.ts';
import { planGame } from './plan.ts';
import { Random } from './random.ts';
import { type Problem, runTrial } from './trial.ts';

/** Short enough that progress is smooth and Ctrl-C loses little. */
export const BATCH_FRAMES = 10_000;

export interface Batch {
  seed: number;
  index: number;
  frames: number;
  rom: Uint8Array;
  /** It ends early with this many divergences, and with any failure of the ROM. */
  maxDivergences: number;
}

/** A game that shows a problem with its last input. */
export interface Finding {
  setup: DxSetup;
  inputs: number[];
  problem: Problem;
}

export interface FuzzedGame {
  frames: number;
  /** How often each mechanic was reached, in frames on which the two sides agreed. */
  mechanics: Record<string, number>;
  finding?: Finding;
}

function fuzzGame(seed: number, rom: Uint8Array, maxFrames: number): FuzzedGame {
  const plan = planGame(seed);
  // Checking the set-up as a file would be checked keeps every finding fit to be saved.
  const setup = soloDx(resolveReplay(plan.setup));
  const mechanics: Record<string, number> = {};
  const reach = (name: string): void => {
    mechanics[name] = (mechanics[name] ?? 0) + 1;
  };
  const watch = new MechanicsWatch(setup, reach);
  const { frames, inputs, problem } = runTrial(
    setup,
    rom,
    (game, index) => (index + 1 < maxFrames ? plan.script(game, index) : undefined),
    (snapshot) => watch.see(snapshot),
  );
  const loaded = frames > (problem?.divergence ? 1 : 0);
  if (loaded && 'state' in setup.start) reach(savedStart(setup.start.state.phase));
  return { frames, mechanics, ...(problem && { finding: { setup, inputs, problem } }) };
}

export function fuzzBatch({ seed, index, frames, rom, maxDivergences }: Batch): FuzzedGame[] {
  // Mixed twice, or one seed's batches would be its neighbour's, moved along by one.
  const seeds = new Random(new Random(new Random(seed).uint32() + index).uint32());
  const games: FuzzedGame[] = [];
  let divergences = 0;
  for (let left = frames; left > 0 && divergences < maxDivergences; ) {
    const game = fuzzGame(seeds.uint32(), rom, left);
    games.push(game);
    left -= game.frames;
    if (game.finding?.problem.failure) break;
    if (game.finding) divergences++;
  }
  return games;
}
