// The report of `tdx verify` and `tdx fuzz`, whichever side the engine was compared with.

import type { Problem } from '../../rom-harness/compare/check.ts';
import { formatAgainst } from '../../rom-harness/compare/divergence-text.ts';
import { Scorecard, type Variant } from '../../rom-harness/compare/scorecard.ts';
import { DEFAULT_EMULATOR } from '../../rom-harness/emulators/choose.ts';
import { ruleSetOf } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { printable } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import type { OtherSide } from './other-side.ts';
import { coloured, Exit, print } from './output.ts';

const QUOTED_LINES = 20;

/** One line for a game. */
export function outcomeLine(game: string, { divergence, failure }: Problem = {}): string {
  if (failure) return `${coloured('red', 'FAIL   ')}${game}: ${failure.message}`;
  if (!divergence) return `${coloured('green', 'match  ')}${game}`;
  const fields = divergence.fields.map(({ name }) => name).join(', ');
  return `${coloured('red', 'DIVERGE')}${game}: frame ${divergence.frame}, ${fields}`;
}

interface Finding {
  replay: string;
  setup: Variant;
  problem: Problem;
  /** The frames that the fuzzer had compared when it showed. */
  foundAfter?: number;
}

export class Outcomes extends Scorecard {
  readonly findings: Finding[] = [];
  readonly #side: OtherSide;
  readonly #started = performance.now();

  constructor(side: OtherSide, variants: readonly Variant[]) {
    super(side, variants);
    this.#side = side;
  }

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  found(finding: Finding): void {
    this.findings.push(finding);
    this.blame(finding.replay, finding.problem);
    process.exitCode = Exit.Divergence;
  }

  /** @param detail What follows the number of frames. */
  matchLine(detail: string): string {
    const [{ noun, emulator }, { frames }] = [this.#side, this.tally];
    const where = emulator && emulator.id !== DEFAULT_EMULATOR ? ` in ${emulator.name}` : '';
    if (frames === 0) return 'Nothing was compared.';
    return `The engine and the ${noun}${where} match on ${counted(frames, 'frame')} ${detail}.`;
  }

  /** It holds no time or rate, so that the same games always print the same. */
  printJson(own: object): void {
    const entries = (kind: 'divergence' | 'failure'): object[] =>
      this.findings.flatMap(({ replay, foundAfter, problem }) =>
        problem[kind] ? [{ replay, foundAfter, ...problem[kind] }] : [],
      );
    const result = {
      ok: this.findings.length === 0 && !this.#isEmpty,
      frames: this.tally.frames,
      emulator: this.#side.emulator?.id,
      ...own,
      divergences: entries('divergence'),
      failures: entries('failure'),
      ...this.verdicts,
    };
    print(JSON.stringify(result));
  }

  printText(reached: Parameters<Scorecard['lines']>[0], ending: string[]): void {
    for (const lines of [this.#firstReport(), this.lines(reached), ending]) {
      if (lines.length > 0) print(`\n${lines.join('\n')}`);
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
    return this.#side.resync === true && !this.tally.pieces.compared && this.findings.length === 0;
  }

  #firstReport(): string[] {
    if (this.findings.length === 0) return [];
    const [{ replay, setup, problem }] = this.findings;
    const { divergence, failure } = problem;
    if (divergence)
      return [printable(replay), formatAgainst(this.#side.noun, ruleSetOf(setup), divergence)];
    if (!failure?.stderr) return [];
    const lines = failure.stderr.split(/\r?\n/).slice(-QUOTED_LINES);
    return [
      `${printable(replay)}: ${failure.message}`,
      'Its standard error ended with:',
      ...lines.map((line) => `  ${printable(line.replaceAll('\t', '  '))}`.trimEnd()),
    ];
  }
}
