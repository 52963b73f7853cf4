// A batch of made-up games. It depends on nothing but the seed and its own number, so it gives the
// same games on any worker, and a short run is the beginning of a longer one.

import { isMainThread } from 'node:worker_threads';
import type { SoloSetup } from '../../src/engine/index.ts';
import { makeInputs } from '../../src/input/inputs.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import type { ComparedGame, GameOptions, Problem } from '../compare/check.ts';
import { compareGame } from '../compare/check.ts';
import type { RulesAndKicks } from '../compare/scorecard.ts';
import { addTally, emptyTally, type Tally } from '../compare/tally.ts';
import { Random } from '../random.ts';
import { romCounterpart } from '../sides/counterparts.ts';
import { type Counterpart, type RomChoice, solo } from '../sides/side.ts';
import { makeUpGame } from './plan.ts';

/** Long enough for a whole Ultra, and short enough that Ctrl-C loses little. */
export const BATCH_FRAMES = 12_000;
const FRAMES_A_MESSAGE = 50;

export interface Batch {
  seed: number;
  index: number;
  frames: number;
  /** Each game is of one of these. */
  variants: readonly RulesAndKicks[];
  /** It ends early with this many divergences, and with any failure of the other side. */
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
export interface GameSeries {
  tally: Tally;
  /** The inputs that were changed, because the emulator could not deliver them. */
  replacedInputs: number;
  failing?: FailingGame;
}

export async function tryGame(
  counterpart: Counterpart,
  setup: SoloSetup,
  masks: readonly number[],
  options: GameOptions,
): Promise<ComparedGame & { failing?: FailingGame }> {
  // Only a program reads them as text.
  const replay = { ...setup, inputs: counterpart.partial ? makeInputs(masks) : '' };
  const game = await compareGame(replay, counterpart, { ...options, masks });
  const { problem, played } = game;
  if (!problem) return game;
  // A program that fails may have held lines back, so its last line says nothing of the inputs.
  const failedAt = counterpart.partial ? masks.length : played;
  const inputs = masks.slice(0, problem.divergence ? played - 1 : failedAt);
  return { ...game, failing: { setup, inputs, problem } };
}

export async function fuzzBatch(
  { seed, index, frames, variants, maxDivergences }: Batch,
  counterpart: Counterpart,
  options: GameOptions = {},
): Promise<GameSeries[]> {
  // Mixed twice, or one seed's batches would be its neighbour's, moved along by one.
  const seeds = new Random(new Random(new Random(seed).uint32() + index).uint32());
  const allSeries: GameSeries[] = [];
  for (let left = frames; left > 0 && allSeries.length < maxDivergences; ) {
    const series: GameSeries = { tally: emptyTally(), replacedInputs: 0 };
    while (left > 0 && !series.failing) {
      if (options.signal?.aborted) return [];
      const room = { frames: left, isWhole: left === frames };
      const game = makeUpGame(seeds.uint32(), seeds.pick(variants), counterpart, room);
      // Checking the set-up as a file would be checked keeps every failing game fit to be saved.
      const setup = solo(resolveReplay(game.setup as unknown));
      const { tally, played, failing } = await tryGame(counterpart, setup, game.inputs, options);
      addTally(series.tally, tally);
      series.replacedInputs += game.replaced.filter((at) => at < played - 1).length;
      series.failing = failing;
      left -= played;
    }
    allSeries.push(series);
    if (series.failing?.problem.failure) break;
  }
  return allSeries;
}

/** A worker's task. One that is a process sends the number of its new frames now and then. */
export function fuzzRom([batch, rom]: [Batch, RomChoice]): Promise<GameSeries[]> {
  let frames = 0;
  const tell = (): unknown => ++frames % FRAMES_A_MESSAGE === 0 && process.send?.(FRAMES_A_MESSAGE);
  return fuzzBatch(batch, romCounterpart(rom), isMainThread ? { onFrame: tell } : {});
}
