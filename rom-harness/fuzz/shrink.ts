// Cuts a game that shows a problem down to a short replay. Every cut is played on both sides, and
// kept only if the same fields still differ.

import { isDeepStrictEqual } from 'node:util';
import { BUTTON_LETTERS } from '../../src/engine/button.ts';
import type { Tuning } from '../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { EMPTY_ROW, stackOf } from '../../src/engine/geometry.ts';
import type { SoloSetup } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import type { Problem } from '../compare/check.ts';
import { type Counterpart, solo } from '../sides/side.ts';
import { type FailingGame, tryGame } from './batch.ts';
import type { LateStart } from './late-starts.ts';

// Effort is counted in frames and not in seconds, so that the result is the same on any machine.
const BUDGET = 150_000;
const START_COST = { ROM: 150, program: 600, trace: 0 };
/** Waiting out a hang takes as long as about this many frames. */
const HANG_COST = 20_000;

/** What a set-up, its start or its saved state would rather hold, of the keys that it has. */
// biome-ignore format: a list
const PLAIN_VALUES: readonly object[] = [
  { pieces: '', dealt: 0 }, { timing: DEFAULT_TIMING }, { mode: 'marathon', height: 0 }, { mode: 'normal' },
  { profile: { power: 0, games: 0 } }, { frame: 0 }, { level: 0 }, { seed: 0 }, { score: 0, shownScore: 0 },
  { lines: 0, cappedLines: 0 }, { softDrop: 0 }, { clears: [0, 0, 0, 0] }, { held: '.', das: 0 },
  { armed: false }, { timer: 0 }, { fall: 0 }, { rest: 0 }, { dropped: undefined },
  { randomizer: { state: 0, pieceCount: 0, lastPiece: null, rerollCount: 0 } },
];

function withValues(setup: SoloSetup, values: object): object {
  const changed = (holder: object): object => ({
    ...holder,
    ...Object.fromEntries(Object.entries(values).filter(([key]) => key in holder)),
  });
  const { start } = setup;
  return 'state' in start
    ? { start: { state: changed(start.state) } }
    : { ...changed(setup), start: changed(start) };
}

/** Values that would each make the best set-up so far plainer. */
function* plainer(best: () => SoloSetup): Generator<object> {
  const handling = (): object | undefined => (best() as Partial<Tuning>).handling;
  const board = (): readonly string[] => {
    const { start } = best();
    return ('state' in start ? start.state : start).board;
  };
  for (const key in handling()) yield { handling: { ...handling(), [key]: undefined } };
  yield* PLAIN_VALUES;
  yield { board: board().map(() => EMPTY_ROW) };
  for (const y of board().keys()) yield { board: board().with(y, EMPTY_ROW) };
  yield { board: stackOf(board()) };
}

/** Plays a game, and tells what that cost in frames. */
export type Replayer = (
  setup: SoloSetup,
  inputs: readonly number[],
) => Promise<{ failing?: FailingGame; cost: number }>;

/** @param signal Ends the shrinking, with the best game so far. */
export function replayerFor(counterpart: Counterpart, signal?: AbortSignal): Replayer {
  return async (setup, inputs) => {
    const { problem, played, failing } = await tryGame(counterpart, setup, inputs, { signal });
    if (signal?.aborted || problem?.slow) return { cost: BUDGET };
    const hangs = !counterpart.partial && problem?.failure;
    return { failing, cost: START_COST[counterpart.noun] + played + (hangs ? HANG_COST : 0) };
  };
}

function symptom({ divergence }: Problem): string {
  return divergence ? divergence.fields.map(({ name }) => name).join() : 'failure';
}

/** The result has been played as it stands, and shows a divergence with its last input. */
export async function shrink(
  failing: FailingGame,
  replay: Replayer,
  late: (game: FailingGame) => Iterable<LateStart>,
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

  for (const { setup, inputs } of late(failing)) if (await attempt(setup, inputs)) break;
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
  for (const values of plainer(() => best.setup)) {
    await attempt(withValues(best.setup, values), best.inputs);
  }
  return best;
}
