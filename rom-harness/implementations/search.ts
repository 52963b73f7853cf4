// Fuzzing a program: made-up games go through it a few at a time, and come back in order.

import type { RulesName } from '../../src/engine/rule-set.ts';
import { makeInputs } from '../../src/input/inputs.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import type { FailingGame } from '../fuzz/batch.ts';
import { type Replayer, shrink } from '../fuzz/shrink.ts';
import { type SoloSetup, solo } from '../lockstep/solo.ts';
import { Random } from '../players/random.ts';
import { Check } from './check.ts';
import { MAKE_UP, type MadeUpGame } from './games.ts';
import { POSITIONS } from './positions.ts';
import { type Program, ProgramRun } from './program.ts';
import { TraceError } from './trace-error.ts';

/** For the shrinker, starting a program takes as long as about this many frames. */
const START_COST = 600;

export interface ProgramSearch {
  program: Program;
  rules: RulesName;
  seed: number;
  frames: number;
  jobs: number;
  maxDivergences: number;
}

export interface CheckedGame {
  check: Check;
  /** The game, if it showed a problem, cut as short as it could be. */
  shrunk?: FailingGame;
}

/** The seed's games, with so many frames in all. */
function* madeUp({ rules, seed, frames }: ProgramSearch): Generator<MadeUpGame, void> {
  // Mixed, or one seed's games could be another's, moved along.
  const seeds = new Random(new Random(seed).uint32());
  for (let left = frames; left > 0; ) {
    const { setup, inputs } = MAKE_UP[rules](seeds.uint32());
    yield { setup, inputs: inputs.slice(0, left - 1) };
    left -= inputs.length + 1;
  }
}

/**
 * The games are the same for any number of jobs. They end with the frames, the last divergence
 * allowed, or a failure. The signal ends them too, after what is being shrunk is given as it stands.
 */
export async function* checkedGames(
  search: ProgramSearch,
  signal: AbortSignal,
): AsyncGenerator<CheckedGame, void> {
  const runs = new Set<ProgramRun>();
  const endRuns = (): void =>
    runs.forEach((run) => void run.stop(new TraceError('it was interrupted')));

  async function play(setup: SoloSetup, masks: readonly number[]): Promise<Played> {
    const replay = solo(resolveReplay({ ...setup, inputs: makeInputs(masks) } as unknown));
    const run = new ProgramRun(search.program, replay);
    runs.add(run);
    const check = await new Check().run(replay, run).finally(() => runs.delete(run));
    // A program that fails may have held lines back, so its last line says nothing of the inputs.
    return { check, setup, inputs: masks.slice(0, check.problem?.divergence?.frame) };
  }

  const replayer: Replayer = async (setup, masks) => {
    const { check, inputs } = await play(setup, masks);
    const cost =
      check.slow || signal.aborted ? Number.POSITIVE_INFINITY : START_COST + check.frames;
    return { inputs, problem: signal.aborted ? undefined : check.problem, cost };
  };

  signal.addEventListener('abort', endRuns);
  const [games, ahead] = [madeUp(search), [] as Promise<Played>[]];
  try {
    for (let divergences = 0; divergences < search.maxDivergences && !signal.aborted; ) {
      while (ahead.length < search.jobs) {
        const { done, value } = games.next();
        if (done) break;
        const played = play(value.setup, value.inputs);
        // Its error is thrown in its turn, if that comes.
        played.catch(() => {});
        ahead.push(played);
      }
      const played = await ahead.shift();
      if (!played || signal.aborted) return;
      const { check, setup, inputs } = played;
      const { problem, slow } = check;
      const found = problem && { setup, inputs, problem };
      yield { check, shrunk: found && !slow ? await shrink(found, replayer, POSITIONS) : found };
      if (problem?.failure) return;
      if (problem) divergences++;
    }
  } finally {
    endRuns();
  }
}

interface Played extends MadeUpGame {
  check: Check;
}
