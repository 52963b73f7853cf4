import type { Command } from 'commander';
import { startGame } from '../engine/index.ts';
import { makeReplay } from '../replay/replay.ts';
import { DEFAULT_EFFORT, playWholeGame } from '../search/whole-game.ts';
import { inFile, printable } from '../text/messages.ts';
import { outputPath, wholeNumber, withExamples } from './arguments.ts';
import { checkOutput, readReplay, writeOutput } from './files.ts';
import { Exit, note, Progress, print, showProgress } from './output.ts';
import { tapOption } from './solve.ts';

const MOST_EFFORT = 1000;

interface Options {
  out: string;
  tap: number;
  effort: number;
}

export function addCommand(program: Command): void {
  const command = program
    .command('tas')
    .description('search for the fastest 40 Lines or TGM, or the highest Ultra, and write a replay')
    .argument('<setup>', 'a replay file with "mode": "40lines", "mode": "ultra" or "rules": "tgm1"')
    .requiredOption('--out <file>', 'the replay to write', outputPath)
    .addOption(tapOption())
    .option(
      '--effort <n>',
      'how widely to search; the time grows in proportion',
      wholeNumber(1, MOST_EFFORT),
      DEFAULT_EFFORT,
    )
    .action(tas);
  withExamples(
    command,
    'tdx tas setup.json --out run.json',
    'tdx tas setup.json --out run.json --tap 6',
  );
}

/** No file is open during the search, so a signal ends it at once and leaves nothing. */
function tas(path: string, { out, tap, effort }: Options): void {
  const setup = readReplay(path);
  checkOutput(out, [path]);
  const progress = new Progress();
  const onProgress = (share: number): void =>
    progress.tick(() => [`Searching: ${Math.floor(share * 100)}% of the game is played`, share]);
  const finish = inFile(path, () => {
    try {
      return playWholeGame(startGame(setup), { tap, effort, onProgress });
    } finally {
      showProgress();
    }
  });
  if (setup.inputs) note(`${path}: its inputs are left out, and the search starts from its set-up`);
  if (!finish) {
    const advice = effort < MOST_EFFORT ? ` Raise --effort above ${effort} to try more.` : '';
    print(`No finish was found, and nothing was written: every game tried topped out.${advice}`);
    process.exitCode = Exit.Divergence;
    return;
  }
  const { inputs, summary } = finish;
  const comment = `Computer-played by tdx tas --tap ${tap} --effort ${effort}: ${summary}.`;
  writeOutput(out, makeReplay({ ...setup, comment, meta: undefined, inputs }), [path]);
  print(`Wrote ${printable(out)}: ${summary}, computer-played.`);
}
