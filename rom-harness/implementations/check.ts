// One replay against one trace, with what its frames say about each mechanic.

import { startGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { printable } from '../../src/text/messages.ts';
import type { Problem } from '../fuzz/trial.ts';
import type { SoloReplay } from '../lockstep/solo.ts';
import type { TraceSource } from './lines.ts';
import { mechanicsWatch } from './mechanics.ts';
import { TraceError } from './trace-error.ts';
import { compareTrace } from './trace-side.ts';

export class Check {
  /** Frames compared so far, the one before the first input included. */
  frames = 0;
  problem?: Problem;
  /** The keys that any line had. */
  readonly keys = new Set<string>();
  /** How often each mechanic was reached, in frames on which the two sides agreed. */
  readonly mechanics: Record<string, number> = {};
  /** The mechanics of the frame on which they differ. */
  suspects: string[] = [];
  /** The failure took seconds to show. */
  slow = false;

  /** @throws {InputError} For a line's keys, and for a trace that cannot be opened. */
  async run(replay: SoloReplay, source: TraceSource): Promise<this> {
    const game = startGame(replay);
    const first = game.frame;
    const reachedBy = mechanicsWatch(replay);
    try {
      await compareTrace(game, replay.inputs, source).forEach(({ buttons, rom, divergence }) => {
        this.frames++;
        for (const key in rom) this.keys.add(key);
        const reached = reachedBy(buttons);
        if (divergence) [this.problem, this.suspects] = [{ divergence }, reached];
        else for (const name of reached) this.mechanics[name] = (this.mechanics[name] ?? 0) + 1;
      });
    } catch (error) {
      if (error instanceof InputError)
        throw new InputError(`${printable(source.name)}: ${error.message}`);
      if (!(error instanceof TraceError)) throw error;
      const frame = (first + this.frames) >>> 0;
      const { stderr } = source;
      this.problem = { failure: { frame, message: error.message, ...(stderr && { stderr }) } };
      this.slow = error.slow;
    }
    return this;
  }
}
