import { type Command, InvalidArgumentError } from 'commander';
import { UNTRIED_NOTICE } from '../../rom-harness/gameboy/header.ts';
import { measure, TOPICS, type Topic } from '../../rom-harness/measure/measure.ts';
import { formatReport } from '../../rom-harness/measure/report-text.ts';
import { need } from '../engine/input-error.ts';
import { parseInputs } from '../input/inputs.ts';
import { inFile, wrapped } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { withExamples } from './arguments.ts';
import { type CartridgeOptions, readCartridge } from './cartridge-files.ts';
import { emulatorOption } from './emulator-option.ts';
import { Progress, print, showProgress } from './output.ts';

interface Options extends CartridgeOptions {
  only?: Topic[];
  json?: true;
}

/** Roughly, at the published timing. They only serve to guess the time left. */
const USUAL_FRAMES: Record<Topic, number> = {
  timing: 12_000,
  handling: 4000,
  kicks: 3000,
  scoring: 28_000,
  pieces: 10_000,
};

function addTopics(text: string, earlier: Topic[] = []): Topic[] {
  const topics = text.split(',').map((word) => {
    const topic = TOPICS.find((each) => each === word.trim().toLowerCase());
    if (topic) return topic;
    throw new InvalidArgumentError(`Allowed: ${TOPICS.join(', ')}.`);
  });
  return [...earlier, ...topics];
}

export function addCommand(program: Command): void {
  const command = program
    .command('measure')
    .description("measure a ROM's rules from outside, beside the engine's")
    .argument('<rom>', 'a dump of your cartridge, or a build of the test ROM')
    .option('--only <topics>', `some of ${TOPICS.join(', ')}, with commas between`, addTopics)
    .option('--inputs <movie>', 'a .bk2, .vbm, input log or replay that gets through the menus')
    .option('--sav <file>', "the cartridge's battery RAM to start with; it is only read")
    .addOption(emulatorOption())
    .option('--json', 'print the report, whose timing and handling a replay can use')
    .action(run);
  withExamples(
    command,
    'tdx measure my-dump.gbc',
    'tdx measure my-dump.gbc --only timing --json > report.json',
    'tdx measure my-dump.gbc --only timing --emulator gambatte',
  ).addHelpText('after', `\n${wrapped(UNTRIED_NOTICE)}`);
}

async function run(path: string, options: Options): Promise<void> {
  const { identity, emulator, powerOn, movie: inputs = '' } = await readCartridge(path, options);
  const [machine, movie] = [inFile(path, powerOn), parseInputs(inputs)];
  const subject = { rom: identity, emulator: `${emulator.name} ${emulator.version}` };
  const progress = new Progress();
  const topics = [...new Set(options.only ?? TOPICS)];
  const usualFrames = topics.reduce((sum, topic) => sum + USUAL_FRAMES[topic], 0);
  const onProgress = (topic: Topic, results: number, frames: number): void =>
    progress.tick(() => [
      `Measuring ${topic}: ${counted(results, 'result')}, ${counted(frames, 'frame')}`,
      frames / usualFrames,
    ]);

  showProgress('Looking for a game');
  const { report, failure } = inFile(path, () => {
    const result = measure(machine, subject, { topics, movie, onProgress });
    const { findings } = result.report;
    need(
      !!result.failure || findings.some((each) => (each.measured ?? each.atLeast) !== undefined),
      `started a game, but nothing was measurable: ${findings.at(-1)?.note}`,
    );
    return result;
  });
  showProgress();
  print(options.json ? JSON.stringify(report) : formatReport(report));
  if (failure) throw failure;
}
