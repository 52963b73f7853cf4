#!/usr/bin/env node
// The `tdx` command: this file wires the commands up, and turns every failure into one line.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { PACKAGE_ROOT } from '../../rom-harness/bundled.ts';
import { RomError } from '../../rom-harness/emulators/emulator.ts';
import { InputError } from '../engine/input-error.ts';
import { printable } from '../text/messages.ts';
import { Exit, endQuietlyOnClosedPipe, showProgress } from './output.ts';

/** Each command's file. Loading them all takes far longer than most commands do. */
const COMMANDS: Record<string, () => Promise<{ addCommand(program: Command): void }>> = {
  verify: () => import('./verify.ts'),
  trace: () => import('./trace.ts'),
  pieces: () => import('./pieces.ts'),
  power: () => import('./power.ts'),
  rom: () => import('./rom.ts'),
  play: () => import('./play.ts'),
  fuzz: () => import('./fuzz.ts'),
  convert: () => import('./convert.ts'),
  render: () => import('./render.ts'),
  measure: () => import('./measure.ts'),
  solve: () => import('./solve.ts'),
  tas: () => import('./tas.ts'),
};

/** Help, and the guess at a misspelt name, need them all. */
function commandsFor(first: string): string[] {
  if (first === '--version' || first === '-V') return [];
  return Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS);
}

function complain(message: string): void {
  showProgress();
  process.stderr.write(`tdx: ${printable(message)}\n`);
}

const program = new Command('tdx')
  .description("Tetris DX's rules to the frame, in lockstep with a Game Boy Color ROM. Unofficial.")
  .version(JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version)
  .exitOverride()
  .hook('preAction', async (_, command) => {
    const { emulator } = command.opts<{ emulator?: string }>();
    if (emulator !== undefined) await (await import('./emulator-option.ts')).isolateCore(emulator);
  })
  .configureOutput({
    outputError: (text) =>
      complain(
        text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' '),
      ),
  })
  .addHelpText(
    'after',
    '\nExample:\n  tdx verify\n\nExit status: 0 success, 1 divergence or ROM failure, 2 bad input.',
  );
for (const name of commandsFor(process.argv[2])) (await COMMANDS[name]()).addCommand(program);

endQuietlyOnClosedPipe();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = Exit.BadInput;
  } else {
    const expected = error instanceof InputError || error instanceof RomError;
    complain(expected ? error.message : `unexpected ${String(error)}`);
    process.exitCode = error instanceof RomError ? Exit.Divergence : Exit.BadInput;
  }
}
