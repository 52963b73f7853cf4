import type { Command } from 'commander';
import { BUNDLED_ROM } from '../../rom-harness/bundled.ts';
import { withSetup } from '../../rom-harness/sides/rom-block.ts';
import { selfCheckRom } from '../../rom-harness/sides/self-check.ts';
import { need } from '../engine/input-error.ts';
import { formatOfName } from '../formats/formats.ts';
import { inFile, printable } from '../text/messages.ts';
import { outputPath, withExamples } from './arguments.ts';
import { readRomReplay, readTestRom, writeOutput } from './files.ts';

interface Options {
  out: string;
  selfCheck?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('rom')
    .description('write the test ROM, for any emulator or a flash cart')
    .argument('[replay]', 'a replay whose set-up, timing and handling the ROM starts from')
    .requiredOption('--out <file>', 'where to write it', outputPath)
    .option(
      '--self-check',
      "play the replay unaided, compare each frame with the engine's, and show PASS or FAIL",
    )
    .action(run);
  withExamples(
    command,
    'tdx rom --out tdx.gbc',
    'tdx rom position.json --out practice.gbc',
    'tdx rom game.json --self-check --out check.gbc',
  );
}

function run(replayPath: string | undefined, { out, selfCheck }: Options): void {
  // It would otherwise take the place of the replay that was meant as the argument.
  const format = formatOfName(out);
  need(!format, `${printable(out)}: is named as ${format?.name}; end a ROM's name in .gbc`);
  const rom = readTestRom();
  if (replayPath === undefined) {
    need(!selfCheck, '--self-check needs a replay to play');
    writeOutput(out, rom, [BUNDLED_ROM]);
    return;
  }
  const replay = readRomReplay(replayPath);
  const built = inFile(replayPath, () =>
    selfCheck ? selfCheckRom(rom, replay) : withSetup(rom, replay, 'play'),
  );
  writeOutput(out, built, [BUNDLED_ROM, replayPath]);
}
