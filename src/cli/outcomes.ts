// The report of `tdx verify` and `tdx fuzz`, whichever side the engine was compared with.

import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Problem } from '../../rom-harness/compare/check.ts';
import { formatAgainst } from '../../rom-harness/compare/divergence-text.ts';
import { type RulesAndKicks, Scorecard } from '../../rom-harness/compare/scorecard.ts';
import { DEFAULT_EMULATOR } from '../../rom-harness/emulators/choose.ts';
import { ruleSetOf } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { printable } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { onFile, readUpTo, writeOutput } from './files.ts';
import { coloured, Exit, print } from './output.ts';

const QUOTED_LINES = 20;

/** One line for a game. */
export function outcomeLine(game: string, { divergence, failure }: Problem = {}): string {
  if (failure) return `${coloured('red', 'FAIL   ')}${game}: ${failure.message}`;
  if (!divergence) return `${coloured('green', 'match  ')}${game}`;
  const fields = divergence.fields.map(({ name }) => name).join(', ');
  return `${coloured('red', 'DIVERGE')}${game}: frame ${divergence.frame}, ${fields}`;
}

interface Mismatch {
  replay: string;
  setup: RulesAndKicks;
  problem: Problem;
  /** The frames that the fuzzer had compared when it showed. */
  foundAfter?: number;
}

export class Outcomes extends Scorecard {
  readonly mismatches: Mismatch[] = [];
  readonly #started = performance.now();

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  found(mismatch: Mismatch): void {
    this.mismatches.push(mismatch);
    this.blame(mismatch.replay, mismatch.problem.suspects);
    process.exitCode = Exit.Divergence;
  }

  /** @param detail What follows the number of frames. */
  matchLine(detail: string): string {
    const [{ noun, emulator }, { frames }] = [this.side, this.tally];
    const where = emulator && emulator.id !== DEFAULT_EMULATOR ? ` in ${emulator.name}` : '';
    if (frames === 0) return 'Nothing was compared.';
    return `The engine and the ${noun}${where} match on ${counted(frames, 'frame')} ${detail}.`;
  }

  /** It holds no time or rate, so that the same games always print the same. */
  printJson(own: object): void {
    const entries = (kind: 'divergence' | 'failure'): object[] =>
      this.mismatches.flatMap(({ replay, foundAfter, problem }) =>
        problem[kind] ? [{ replay, foundAfter, ...problem[kind] }] : [],
      );
    const result = {
      ok: this.mismatches.length === 0 && !this.#isEmpty,
      frames: this.tally.frames,
      emulator: this.side.emulator?.id,
      ...own,
      divergences: entries('divergence'),
      failures: entries('failure'),
      ...this.verdicts,
    };
    print(JSON.stringify(result));
  }

  printText(reached: Parameters<Scorecard['lines']>[0], ...sections: (string | false)[][]): void {
    for (const lines of [this.#firstReport(), this.lines(reached), ...sections]) {
      if (lines.length > 0) print(`\n${lines.filter((line) => line !== false).join('\n')}`);
    }
  }

  /** @throws {InputError} If a comparison piece by piece has passed on no piece at all. */
  needPieces(): void {
    need(
      !this.#isEmpty,
      'no piece was compared: none spawned, or a direction was held at each spawn',
    );
  }

  get #isEmpty(): boolean {
    return this.side.resync === true && !this.tally.pieces.compared && this.mismatches.length === 0;
  }

  #firstReport(): string[] {
    if (this.mismatches.length === 0) return [];
    const [{ replay, setup, problem }] = this.mismatches;
    const { divergence, failure } = problem;
    if (divergence)
      return [printable(replay), formatAgainst(this.side.noun, ruleSetOf(setup), divergence)];
    if (!failure?.stderr) return [];
    const lines = failure.stderr.split(/\r?\n/).slice(-QUOTED_LINES);
    return [
      `${printable(replay)}: ${failure.message}`,
      'Its standard error ended with:',
      ...lines.map((line) => `  ${printable(line.replaceAll('\t', '  '))}`.trimEnd()),
    ];
  }
}

/** The folder is made only to save a replay. This complains before a long run, if that would fail. */
export function checkFolder(folder: string): void {
  if (folder === '') throw new InputError('--out must name a folder');
  let nearest = resolve(folder);
  while (!fs.existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  onFile(folder, 'written', () => {
    if (!fs.statSync(nearest).isDirectory()) throw new InputError('is not a folder');
    fs.accessSync(nearest, fs.constants.W_OK);
  });
}

/** Saves as NAME.json, or as NAME-2.json and so on if a different file has that name. */
export function saveInFolder(folder: string, name: string, text: string): string {
  onFile(folder, 'written', () => fs.mkdirSync(folder, { recursive: true }));
  const bytes = Buffer.from(text);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? `${name}.json` : `${name}-${copy}.json`);
    const existing = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!existing) writeOutput(path, bytes, []);
    else if (!existing.isFile() || !bytes.equals(readUpTo(path, bytes.length))) continue;
    return path;
  }
}
