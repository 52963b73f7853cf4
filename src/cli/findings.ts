// What `tdx fuzz` saves and says of the games that went wrong, whichever side they were played on.

import type { FailingGame } from '../../rom-harness/fuzz/batch.ts';
import { formatAgainst } from '../../rom-harness/lockstep/report.ts';
import { ruleSetOf } from '../engine/index.ts';
import { makeInputs } from '../input/inputs.ts';
import { makeReplay } from '../replay/replay.ts';
import { printable } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { saveInFolder } from './folder.ts';
import { withProgress } from './outcomes.ts';
import { coloured, Exit } from './output.ts';
import { stderrLines } from './program-options.ts';

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

export interface FuzzOptions {
  seed: number;
  frames: number;
  jobs?: number;
  out: string;
  maxDivergences: number;
  json?: true;
}

/** How far a run has got. */
interface Totals {
  readonly games: number;
  readonly frames: number;
}

interface Saved extends FailingGame {
  path: string;
  /** The frames that the run had compared when it showed. */
  foundAfter: number;
}

/** One run's findings. It listens for Ctrl-C from the moment that it is made. */
export class Findings {
  readonly interrupt: AbortSignal;
  readonly #options: FuzzOptions;
  readonly #totals: Totals;
  readonly #saved: Saved[] = [];
  readonly #started = performance.now();

  constructor(options: FuzzOptions, totals: Totals) {
    this.#options = options;
    this.#totals = totals;
    const controller = new AbortController();
    this.interrupt = controller.signal;
    // The listener stays to the end: under npm or npx, one Ctrl-C arrives twice.
    process.on('SIGINT', () => controller.abort());
  }

  /** Shows the search's progress until it ends, and then sets the exit status. */
  async follow(search: Promise<void>): Promise<void> {
    await withProgress(() => {
      const done = `${grouped(this.#totals.frames)} of ${counted(this.#options.frames, 'frame')}`;
      return `${done}, ${this.#rate}, ${counted(this.#saved.length, 'divergence')}`;
    }, search);
    if (this.#saved.length > 0) process.exitCode = Exit.Divergence;
    else if (this.interrupt.aborted) process.exitCode = INTERRUPTED;
  }

  /** Saves the run's latest game, and gives the path. */
  save(shrunk: FailingGame): string {
    const [{ games, frames }, { seed, out }] = [this.#totals, this.#options];
    const replay = makeReplay({
      ...shrunk.setup,
      comment: `Game ${games} of tdx fuzz --seed ${seed}, shrunk`,
      inputs: makeInputs(shrunk.inputs),
      meta: { player: 'computer' },
    });
    const path = saveInFolder(out, `seed-${seed}-game-${games}`, replay);
    this.#saved.push({ ...shrunk, path, foundAfter: frames });
    return path;
  }

  get #seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  get #rate(): string {
    return `${grouped(Math.round(this.#totals.frames / this.#seconds))} a second`;
  }

  /**
   * The end of the report.
   *
   * @param flags What `tdx verify` needs to play a replay on the same side.
   * @param where Such as " in mGBA".
   */
  lines(other: string, flags: string[], where = ''): string[] {
    const [{ frames }, saved] = [this.#totals, this.#saved];
    const compared = `${counted(frames, 'frame')} (${this.#seconds.toFixed(1)} s, ${this.#rate})`;
    const lines = this.interrupt.aborted
      ? [`Interrupted short of ${counted(this.#options.frames, 'frame')}.`]
      : [];
    if (saved.length === 0) {
      const matched = `The engine and the ${other}${where} match on ${compared}.`;
      return [...lines, frames > 0 ? matched : 'Nothing was compared.'];
    }
    const [{ path, setup, problem }] = saved;
    if (problem.divergence) {
      lines.push('', printable(path), formatAgainst(other, ruleSetOf(setup), problem.divergence));
    }
    return [
      ...lines,
      '',
      ...saved.flatMap((each) => [savedLine(each), ...stderrLines(each.problem.failure)]),
      '',
      `${counted(saved.length, 'game')} did not match in ${compared}.`,
      `To see one again: tdx verify ${printable([path, ...flags].map(quoted).join(' '))}`,
    ];
  }

  /** It holds no time or rate, so that the same seed and frames always print the same. */
  json(counts: object): string {
    const entries = (kind: 'divergence' | 'failure'): object[] =>
      this.#saved.flatMap(({ path, problem, foundAfter }) =>
        problem[kind] ? [{ replay: path, foundAfter, ...problem[kind] }] : [],
      );
    return JSON.stringify({
      ok: this.#saved.length === 0,
      frames: this.#totals.frames,
      seed: this.#options.seed,
      interrupted: this.interrupt.aborted,
      games: this.#totals.games,
      ...counts,
      divergences: entries('divergence'),
      failures: entries('failure'),
    });
  }
}

/** A word as a shell needs it. */
function quoted(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function savedLine({ path, inputs, problem: { divergence, failure } }: Saved): string {
  const replay = `${printable(path)} (${counted(inputs.length, 'input')})`;
  if (failure) return `${coloured('red', 'FAIL   ')}  ${replay}: ${failure.message}`;
  const fields = divergence.fields.map(({ name }) => name).join(', ');
  return `${coloured('red', 'DIVERGE')}  ${replay}: frame ${divergence.frame}, ${fields}`;
}
