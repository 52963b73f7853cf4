// Cuts a game that shows a problem down to a short replay. Every cut is played on both sides, and
// kept only if the same fields still differ.

import { BUTTON_LETTERS } from '../../src/engine/button.ts';
import { type DxSavedState, saveState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { startState } from '../../src/engine/dx/start.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { type DxReplayOptions, resolveReplay } from '../../src/replay/replay.ts';
import type { FailingGame } from './batch.ts';
import { type Problem, runTrial, type Trial, trialOptions } from './trial.ts';

// Effort is counted in frames and not in seconds, so that the result is the same on any machine.
const BUDGET = 150_000;
const BOOT_COST = 150;
/** Waiting out a hang takes as long as about this many frames. */
const FAILURE_COST = 20_000;

const EMPTY_ROW = '.'.repeat(COLUMNS);

/** What a saved state would rather hold, wherever the problem does not depend on it. */
const PLAIN_VALUES: readonly Partial<DxSavedState>[] = [
  { pieces: '', dealt: 0 },
  { timing: DEFAULT_TIMING },
  { mode: 'marathon' },
  { profile: { power: 0, games: 0 } },
  { frame: 0 },
  { level: 0 },
  { score: 0, shownScore: 0 },
  { lines: 0, cappedLines: 0 },
  { softDrop: 0 },
  { clears: [0, 0, 0, 0] },
  { held: '.', das: 0 },
  { armed: false },
  { timer: 0 },
  { fall: 0 },
  { rest: 0 },
  { randomizer: { state: 0, pieceCount: 0, lastPiece: null, rerollCount: 0 } },
];

function symptom({ divergence }: Problem): string {
  return divergence ? divergence.fields.map(({ name }) => name).join() : 'failure';
}

export type Replayer = (setup: DxSetup, inputs: readonly number[]) => Trial;

export function replayerFor(rom: Uint8Array, emulator?: string): Replayer {
  const options = trialOptions(rom, emulator);
  return (setup, inputs) => runTrial(setup, options, (_, index) => inputs[index]);
}

class Shrinker {
  best: FailingGame;
  readonly #replay: Replayer;
  #budget = BUDGET;

  constructor(failing: FailingGame, replay: Replayer) {
    this.best = failing;
    this.#replay = replay;
  }

  /** Takes this game for the best so far, if a file and the ROM take it and its symptom is the same. */
  #attempt(options: DxReplayOptions, inputs: readonly number[]): boolean {
    if (this.#budget <= 0) return false;
    let setup: DxSetup;
    let trial: Trial;
    try {
      setup = resolveReplay(options);
      trial = this.#replay(setup, inputs);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
    const { frames, problem, inputs: played } = trial;
    this.#budget -= BOOT_COST + frames + (problem?.failure ? FAILURE_COST : 0);
    if (!problem || symptom(problem) !== symptom(this.best.problem)) return false;
    this.best = { setup, inputs: played, problem };
    return true;
  }

  /**
   * Starts from a saved state 1, 2, 4… frames before the problem. A saved state lacks whatever
   * else the ROM keeps, such as a cached test, so a late one may lose the problem. If all do, the
   * game keeps its own start.
   */
  startLate(): void {
    const { setup, inputs } = this.best;
    for (let kept = 1; kept <= inputs.length; kept *= 2) {
      const game = startState(setup);
      for (const buttons of inputs.slice(0, -kept)) step(game, buttons);
      if (this.#attempt({ start: { state: saveState(game) } }, inputs.slice(-kept))) return;
    }
  }

  /** Drops ever shorter stretches of the inputs. */
  dropFrames(): void {
    for (let size = this.best.inputs.length >> 1; size >= 1; size >>= 1) {
      for (let at = 0; at < this.best.inputs.length && this.#budget > 0; ) {
        if (!this.#attempt(this.best.setup, this.best.inputs.toSpliced(at, size))) at += size;
      }
    }
  }

  releaseButtons(): void {
    for (let button = 1; button < 1 << BUTTON_LETTERS.length; button <<= 1) {
      const { setup, inputs } = this.best;
      const without = inputs.map((buttons) => buttons & ~button);
      if (inputs.some((buttons) => buttons & button)) this.#attempt(setup, without);
    }
  }

  simplifyState(): void {
    for (const values of PLAIN_VALUES) this.#changeState(() => values);
    const { start } = this.best.setup;
    for (const [y, row] of 'state' in start ? start.state.board.entries() : []) {
      if (row !== EMPTY_ROW)
        this.#changeState(({ board }) => ({ board: board.with(y, EMPTY_ROW) }));
    }
  }

  #changeState(change: (state: DxSavedState) => Partial<DxSavedState>): void {
    const { setup, inputs } = this.best;
    if (!('state' in setup.start)) return;
    const { state } = setup.start;
    this.#attempt({ start: { state: { ...state, ...change(state) } } }, inputs);
  }
}

/** The result has been played as it stands, and shows its problem with its last input. */
export function shrink(failing: FailingGame, replay: Replayer): FailingGame {
  const shrinker = new Shrinker(failing, replay);
  shrinker.startLate();
  shrinker.dropFrames();
  shrinker.releaseButtons();
  shrinker.simplifyState();
  return shrinker.best;
}
