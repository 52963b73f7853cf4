// Cuts a game that shows a problem down to a short replay. Every cut is played on both sides, and
// kept only if the same fields still differ.

import { isDeepStrictEqual } from 'node:util';
import { BUTTON_LETTERS } from '../../src/engine/button.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { type SoloSetup, solo } from '../lockstep/solo.ts';
import type { FailingGame } from './batch.ts';
import { type Problem, runTrial, trialOptions } from './trial.ts';

// Effort is counted in frames and not in seconds, so that the result is the same on any machine.
const BUDGET = 150_000;
const BOOT_COST = 150;
/** Waiting out a hang takes as long as about this many frames. */
const FAILURE_COST = 20_000;

/** A game to try. Its set-up has not been checked. */
export interface Attempt {
  setup: object;
  inputs: readonly number[];
}

/** The cuts that depend on what the other side can start from. */
export interface Starts {
  /** The game from later points, the best first. If all lose the problem, it keeps its own start. */
  late(game: FailingGame): Iterable<Attempt>;
  /** Changes that would each make the set-up plainer. */
  plainer(setup: SoloSetup): ((setup: SoloSetup) => object)[];
}

interface Replayed {
  /** Up to the one that showed the problem. */
  inputs: number[];
  problem?: Problem;
  /** The effort, in frames. */
  cost: number;
}

export type Replayer = (
  setup: SoloSetup,
  inputs: readonly number[],
) => Replayed | Promise<Replayed>;

export function replayerFor(rom: Uint8Array, emulator?: string): Replayer {
  const options = trialOptions(rom, emulator);
  return (setup, masks) => {
    const { frames, inputs, problem } = runTrial(setup as DxSetup, options, (_, at) => masks[at]);
    return { inputs, problem, cost: BOOT_COST + frames + (problem?.failure ? FAILURE_COST : 0) };
  };
}

function symptom({ divergence }: Problem): string {
  return divergence ? divergence.fields.map(({ name }) => name).join() : 'failure';
}

/** The result has been played as it stands, and shows a divergence with its last input. */
export async function shrink(
  failing: FailingGame,
  replay: Replayer,
  starts: Starts,
): Promise<FailingGame> {
  let best = failing;
  let budget = BUDGET;

  /** Takes this game for the best so far, if both sides take it and its symptom is the same. */
  async function attempt(options: object, masks: readonly number[]): Promise<boolean> {
    if (budget <= 0) return false;
    try {
      const setup = solo(resolveReplay(options as unknown));
      if (isDeepStrictEqual([setup, masks], [best.setup, best.inputs])) return false;
      const { inputs, problem, cost } = await replay(setup, masks);
      budget -= cost;
      if (!problem || symptom(problem) !== symptom(best.problem)) return false;
      if (inputs.length > best.inputs.length) return false;
      best = { setup, inputs, problem };
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  for (const { setup, inputs } of starts.late(failing)) if (await attempt(setup, inputs)) break;
  for (let size = best.inputs.length >> 1; size >= 1; size >>= 1) {
    for (let at = 0; at < best.inputs.length && budget > 0; ) {
      if (!(await attempt(best.setup, best.inputs.toSpliced(at, size)))) at += size;
    }
  }
  for (let button = 1; button < 1 << BUTTON_LETTERS.length; button <<= 1) {
    await attempt(
      best.setup,
      best.inputs.map((buttons) => buttons & ~button),
    );
  }
  for (const change of starts.plainer(best.setup)) await attempt(change(best.setup), best.inputs);
  return best;
}
