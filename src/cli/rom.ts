import type { Command } from 'commander';
import { BUNDLED_ROM } from '../../rom-harness/bundled.ts';
import { withSetup } from '../../rom-harness/lockstep/block.ts';
import { withExamples } from './arguments.ts';
import { readRomReplay, readTestRom, writeOutput } from './files.ts';

export function addRom(program: Command): void {
  const command = program
    .command('rom')
    .description('write the test ROM, for any emulator or a flash cart')
    .argument('[replay]', 'a replay whose set-up and timing the ROM starts from')
    .requiredOption('--out <file>', 'where to write it')
    .action(run);
  withExamples(command, 'tdx rom --out tdx.gbc', 'tdx rom position.json --out practice.gbc');
}

function run(replayPath: string | undefined, { out }: { out: string }): void {
  const rom = readTestRom();
  if (replayPath === undefined) writeOutput(out, rom, [BUNDLED_ROM]);
  else
    writeOutput(out, withSetup(rom, readRomReplay(replayPath), 'play'), [BUNDLED_ROM, replayPath]);
}
