import type { Command } from 'commander';
import type { DxState } from '../engine/dx/state.ts';
import { startGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { makeInputs } from '../input/inputs.ts';
import { makeReplay, type Replay } from '../replay/replay.ts';
import { DEFAULT_EFFORT, type FinishOptions, fastestFinish } from '../search/fastest-finish.ts';
import { inFile, printable } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { preciseTime } from '../text/time.ts';
import { outputPath, wholeNumber, withExamples } from './arguments.ts';
import { readReplay, streamOutput } from './files.ts';
import { Exit, note, print, showProgress } from './output.ts';
import { tapOption } from './tap-option.ts';

const BAR_LENGTH = 40;
const MOST_EFFORT = 1000;

/** Leaves the output as it was. */
class NoFinish extends Error {}

export function addCommand(program: Command): void {
  const command = program
    .command('tas')
    .description('search for the fastest finish of a 40 Lines set-up, and write it as a replay')
    .argument('<setup>', 'a replay file with "mode": "40lines"')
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

function startOf(setup: Replay): DxState {
  const game = startGame(setup);
  const start = game.kind === 'dx' ? game.state : undefined;
  need(start?.config.mode === '40lines', 'is not a set-up of DX with "mode": "40lines"');
  return start as DxState;
}

async function tas(path: string, options: FinishOptions & { out: string }): Promise<void> {
  const setup = readReplay(path);
  const start = inFile(path, () => startOf(setup));
  if (setup.inputs) note(`${path}: its inputs are left out, and the search starts from its set-up`);
  let result = '';

  // The search runs while the file is open, so that a path that cannot be written is refused first.
  function* replayFile(): Generator<string, void> {
    const search = fastestFinish(start, options);
    let round = search.next();
    for (; !round.done; round = search.next()) {
      const bar = '#'.repeat(Math.round(round.value * BAR_LENGTH)).padEnd(BAR_LENGTH, '.');
      showProgress(`Searching [${bar}] ${Math.round(round.value * 100)}%`);
      yield '';
    }
    if (!round.value) throw new NoFinish();
    const frames = start.frame + round.value.length;
    result = `a finish in ${counted(frames, 'frame')} (${preciseTime(frames)})`;
    const comment = `Computer-played by tdx tas --tap ${options.tap} --effort ${options.effort}: ${result}.`;
    yield makeReplay({ ...setup, comment, meta: undefined, inputs: makeInputs(round.value) });
  }

  try {
    await streamOutput(options.out, replayFile(), [path]).finally(showProgress);
    print(`Wrote ${printable(options.out)}: ${result}, computer-played.`);
  } catch (error) {
    if (!(error instanceof NoFinish)) throw error;
    print('No finish was found: every game that was tried topped out. Nothing was written.');
    process.exitCode = Exit.Divergence;
  }
}
