// Cuts a game that shows a problem down to a short replay. Every cut is played on both sides, and
// kept only if the same fields still differ.

import { isDeepStrictEqual } from 'node:util';
import { BUTTON_LETTERS } from '../../src/engine/button.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import type { Problem } from '../compare/check.ts';
import { type SoloSetup, solo } from '../lockstep/solo.ts';
import type { Counterpart } from '../sides/side.ts';
import { type FailingGame, tryGame } from './batch.ts';

// Effort is counted in frames and not in seconds, so that the result is the same on any machine.
const BUDGET = 150_000;
const START_COST = { ROM: 150, program: 600, trace: 0 };
/** Waiting out a hang takes as long as about this many frames. */
const HANG_COST = 20_000;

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

/** Plays a game, and tells what that cost in frames. */
export type Replayer = (
  setup: SoloSetup,
  inputs: readonly number[],
) => Promise<{ failing?: FailingGame; cost: number }>;

/** @param signal Ends the shrinking, with the best game so far. */
export function replayerFor(counterpart: Counterpart, signal?: AbortSignal): Replayer {
  return async (setup, inputs) => {
    const { check, failing } = await tryGame(counterpart, setup, inputs, signal);
    if (signal?.aborted || check.problem?.slow) return { cost: BUDGET };
    const hangs = !counterpart.partial && check.problem?.failure;
    return { failing, cost: START_COST[counterpart.noun] + check.played + (hangs ? HANG_COST : 0) };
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
  let budget = failing.problem.slow ? 0 : BUDGET;

  /** Takes this game for the best so far, if both sides take it and its symptom is the same. */
  async function attempt(options: object, masks: readonly number[]): Promise<boolean> {
    if (budget <= 0) return false;
    try {
      const setup = solo(resolveReplay(options as unknown));
      if (isDeepStrictEqual([setup, masks], [best.setup, best.inputs])) return false;
      const { failing: found, cost } = await replay(setup, masks);
      budget -= cost;
      if (!found || symptom(found.problem) !== symptom(best.problem)) return false;
      if (found.inputs.length > best.inputs.length) return false;
      best = found;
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
