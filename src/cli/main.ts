#!/usr/bin/env node
// The `tdx` command: this file wires the commands up, and turns every failure into one line.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { PACKAGE_ROOT } from '../../rom-harness/bundled.ts';
import { RomError } from '../../rom-harness/lockstep/rom-side.ts';
import { InputError } from '../engine/input-error.ts';
import { printable } from '../text/messages.ts';
import { addConvert } from './convert.ts';
import { addFuzz } from './fuzz.ts';
import { addMeasure } from './measure.ts';
import { Exit, endQuietlyOnClosedPipe } from './output.ts';
import { addPieces } from './pieces.ts';
import { addPlay } from './play.ts';
import { addPower } from './power.ts';
import { addRom } from './rom.ts';
import { addTrace } from './trace.ts';
import { addVerify } from './verify.ts';

function complain(message: string): void {
  process.stderr.write(`tdx: ${printable(message)}\n`);
}

const program = new Command('tdx')
  .description("Tetris DX's rules to the frame, in lockstep with a Game Boy Color ROM. Unofficial.")
  .version(JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version)
  .exitOverride()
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
for (const add of [
  addVerify,
  addTrace,
  addPieces,
  addPower,
  addRom,
  addPlay,
  addFuzz,
  addConvert,
  addMeasure,
])
  add(program);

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
