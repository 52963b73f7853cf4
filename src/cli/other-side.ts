// The options by which `verify` and `fuzz` choose what the engine is compared with.

import * as fs from 'node:fs';
import { constants } from 'node:os';
import { type Command, Option } from 'commander';
import type { RulesAndKicks } from '../../rom-harness/compare/scorecard.ts';
import { romCounterpart, traceCounterpart } from '../../rom-harness/sides/counterparts.ts';
import { ProgramRun } from '../../rom-harness/sides/program.ts';
import type { Counterpart } from '../../rom-harness/sides/side.ts';
import { linesOf, type TraceSource } from '../../rom-harness/sides/trace-lines.ts';
import { RULES_NAMES } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import { TGM_KICKS } from '../engine/tgm/modes.ts';
import { printable } from '../text/messages.ts';
import { choice } from './arguments.ts';
import { onFile, readTestRom } from './files.ts';

export interface SideOptions {
  rom?: string;
  emulator: string;
  screen?: true;
  exec?: string;
  arg?: string[];
  trace?: string;
  resync?: true;
  rules: RulesName;
  kicks: string;
  json?: true;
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
    .addOption(choice('--rules <name>', 'whose games the program gets', RULES_NAMES))
    .addOption(choice('--kicks <name>', "which of TGM's games it gets", [...TGM_KICKS, 'all']))
    .option('--resync', 'compare piece by piece, for a game with its own waits or pieces');
}

/** The kinds of bundled or made-up game that the options ask for. */
export function chosenVariants({ exec, rules, kicks }: SideOptions): RulesAndKicks[] {
  need(exec !== undefined || rules === 'dx', `--rules ${rules} needs --exec`);
  if (rules === 'tgm1') {
    return TGM_KICKS.filter((set) => kicks === 'all' || kicks === set).map((set) => ({
      rules,
      kicks: set,
    }));
  }
  need(kicks === TGM_KICKS[0] || kicks === 'all', `--kicks ${kicks} needs --rules tgm1`);
  return [{ rules }];
}

export function chosenSide(options: SideOptions): Counterpart {
  const { exec, arg: args = [], trace, resync, rom, emulator, screen } = options;
  need(exec !== '', '--exec must name a program');
  if (exec !== undefined) {
    exitOn('SIGTERM', 'SIGHUP');
    return traceCounterpart(
      'program',
      (game) => new ProgramRun({ path: exec, args }, game),
      resync,
    );
  }
  need(args.length === 0, '--arg needs --exec');
  if (trace !== undefined) return traceCounterpart('trace', () => openTrace(trace), resync);
  need(!resync, '--resync needs --exec or --trace');
  return romCounterpart({ rom: readTestRom(rom), emulator, screen });
}

/** A program runs in a group of its own, which no signal to us reaches. Exiting ends it. */
export function exitOn(...signals: NodeJS.Signals[]): void {
  for (const signal of signals)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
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
