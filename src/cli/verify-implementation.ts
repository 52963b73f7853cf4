// `tdx verify --trace` and `--exec`: the engine beside somebody else's implementation.

import * as fs from 'node:fs';
import { type Command, Option } from 'commander';
import { bundledReplays } from '../../rom-harness/bundled.ts';
import { Check } from '../../rom-harness/implementations/check.ts';
import { linesOf, type TraceSource } from '../../rom-harness/implementations/lines.ts';
import { ProgramRun } from '../../rom-harness/implementations/program.ts';
import { formatVerdicts, Scorecard } from '../../rom-harness/implementations/scorecard.ts';
import { formatAgainst } from '../../rom-harness/lockstep/report.ts';
import type { Shown } from '../../rom-harness/lockstep/snapshot.ts';
import { type SoloReplay, solo } from '../../rom-harness/lockstep/solo.ts';
import { ruleSetOf } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import { inFile, printable } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { onFile, readReplay } from './files.ts';
import { type Outcome, outcomeLine, outcomesJson, verdictLine, withProgress } from './outcomes.ts';
import { Exit, print } from './output.ts';
import {
  addProgramOptions,
  chosenProgram,
  exitOn,
  FOR_A_ROM,
  type ProgramOptions,
  stderrLines,
} from './program-options.ts';

/** A program may lack a mode or two, but one that fails so often before any match cannot work. */
const FALSE_STARTS = 5;

export interface ImplementationOptions extends ProgramOptions {
  trace?: string;
  json?: true;
}

interface NamedReplay {
  name: string;
  replay: SoloReplay;
}

interface Other {
  noun: 'trace' | 'program';
  open(replay: SoloReplay): TraceSource;
}

export function addImplementationOptions(command: Command): void {
  addProgramOptions(command).addOption(
    new Option(
      '--trace <file>',
      'compare one replay with this trace; - is standard input',
    ).conflicts([...FOR_A_ROM, 'exec']),
  );
}

/** Runs `verify --trace` or `--exec` if the options ask for it, and tells whether they did. */
export async function verifyImplementation(
  paths: string[],
  options: ImplementationOptions,
): Promise<boolean> {
  const { trace, rules } = options;
  // A named replay says by itself which rules it has.
  const program = chosenProgram(paths.length > 0 ? { ...options, rules: 'dx' } : options);
  const named = (): NamedReplay[] => paths.map((path) => readSolo(path, path));
  if (trace !== undefined) {
    need(paths.length === 1, '--trace needs one replay: the one that the trace was made from');
    await run(named(), { noun: 'trace', open: () => openTrace(trace) }, options, false);
  } else if (program) {
    exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
    const open = (replay: SoloReplay): TraceSource => new ProgramRun(program, replay);
    const suite = paths.length === 0;
    await run(suite ? bundled(rules) : named(), { noun: 'program', open }, options, suite);
  }
  return trace !== undefined || program !== undefined;
}

function readSolo(name: string, path: string): NamedReplay {
  const replay = readReplay(path);
  return { name, replay: inFile(path, () => solo(replay)) };
}

function bundled(rules: RulesName): NamedReplay[] {
  return bundledReplays(rules)
    .map(({ name, path }) => readSolo(name, path))
    .filter(({ replay }) => !('state' in replay.start));
}

function openTrace(path: string): TraceSource {
  const fd = path === '-' ? 0 : onFile(path, 'read', () => fs.openSync(path, 'r'));
  need(!fs.fstatSync(fd).isDirectory(), `${printable(path)}: cannot be read: it is a folder`);
  const stream = path === '-' ? process.stdin : fs.createReadStream(path, { fd });
  return {
    name: path === '-' ? 'standard input' : path,
    lines: linesOf(stream),
    close: () => stream.destroy(),
  };
}

async function run(
  replays: NamedReplay[],
  other: Other,
  { json }: ImplementationOptions,
  suite: boolean,
): Promise<void> {
  const started = performance.now();
  const scorecard = new Scorecard();
  const outcomes: Outcome<Shown>[] = [];
  for (const { name, replay } of replays) {
    const check = new Check();
    const progress = (): string => `${printable(name)}: ${counted(check.frames, 'frame')}`;
    await withProgress(progress, check.run(replay, other.open(replay)));
    const outcome = { name, ok: !check.problem, frames: check.frames, ...check.problem };
    outcomes.push(outcome);
    scorecard.add(name, replay.rules, check);
    if (!outcome.ok) process.exitCode = Exit.Divergence;
    if (!json) print(outcomeLine(outcome));
    if (check.slow || (outcomes.length >= FALSE_STARTS && outcomes.every(({ failure }) => failure)))
      break;
  }
  const { verdicts } = scorecard;
  const first = outcomes.findIndex(({ ok }) => !ok);
  const notRun = replays.length - outcomes.length;
  if (json) {
    print(JSON.stringify({ ok: first < 0, ...outcomesJson(outcomes), notRun, ...verdicts }));
    return;
  }
  const parts = [
    first < 0 ? [] : report(outcomes[first], replays[first].replay, other),
    formatVerdicts(verdicts, suite && notRun === 0),
    [
      verdictLine(outcomes, other.noun, (performance.now() - started) / 1000),
      ...(notRun > 0 ? [`The run stopped there, with ${counted(notRun, 'replay')} left.`] : []),
    ],
  ];
  for (const lines of parts) if (lines.length > 0) print(`\n${lines.join('\n')}`);
}

function report(
  { name, divergence, failure }: Outcome<Shown>,
  replay: SoloReplay,
  { noun }: Other,
): string[] {
  if (divergence) return [printable(name), formatAgainst(noun, ruleSetOf(replay), divergence)];
  return failure?.stderr ? [`${printable(name)}: ${failure.message}`, ...stderrLines(failure)] : [];
}
