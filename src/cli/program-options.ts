// `--exec`, `--arg` and `--rules`, which `verify` and `fuzz` share.

import { constants } from 'node:os';
import { type Command, Option } from 'commander';
import type { Failure } from '../../rom-harness/fuzz/trial.ts';
import type { Program } from '../../rom-harness/implementations/program.ts';
import { RULES_NAMES } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import { printable } from '../text/messages.ts';
import { choice } from './arguments.ts';

const QUOTED_LINES = 20;

export interface ProgramOptions {
  exec?: string;
  arg?: string[];
  rules: RulesName;
}

/** The options that have a meaning only with a ROM. */
export const FOR_A_ROM = ['rom', 'emulator', 'screen', 'cartridge'];

export function addProgramOptions(command: Command): Command {
  return command
    .optionsGroup('With your own implementation:')
    .addOption(
      new Option(
        '--exec <program>',
        'start it for each game: it reads a replay, and prints a trace',
      ).conflicts(FOR_A_ROM),
    )
    .option(
      '--arg <value>',
      'an argument for the program; give one --arg for each',
      (value: string, earlier: string[] = []) => [...earlier, value],
    )
    .addOption(choice('--rules <name>', 'whose games the program gets', RULES_NAMES));
}

export function chosenProgram({ exec, arg, rules }: ProgramOptions): Program | undefined {
  need(exec !== '', '--exec must name a program');
  if (exec !== undefined) return { path: exec, args: arg ?? [] };
  need(arg === undefined, '--arg needs --exec');
  need(rules === RULES_NAMES[0], `--rules ${rules} needs --exec`);
  return undefined;
}

/** A program runs in a group of its own, which no signal to us reaches. Exiting ends it. */
export function exitOn(...signals: NodeJS.Signals[]): void {
  for (const signal of signals)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** The end of a failed program's standard error, as lines for a report. */
export function stderrLines(failure?: Failure): string[] {
  if (!failure?.stderr) return [];
  const lines = failure.stderr.split(/\r?\n/).slice(-QUOTED_LINES);
  const quoted = lines.map((line) => `  ${printable(line.replaceAll('\t', '  '))}`.trimEnd());
  return ['Its standard error ended with:', ...quoted];
}
