// `tdx verify --cartridge`: the engine beside a ROM of which only the published addresses are known.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { playComputer, playMovie, shifted } from '../../rom-harness/cartridge/session.ts';
import type { WatchSummary } from '../../rom-harness/cartridge/watch-summary.ts';
import { DEFAULT_EMULATOR } from '../../rom-harness/emulators/choose.ts';
import { UNTRIED_NOTICE } from '../../rom-harness/gameboy/header.ts';
import { inputDelayNear } from '../../rom-harness/measure/measure.ts';
import { parseReport } from '../../rom-harness/measure/report.ts';
import { need } from '../engine/input-error.ts';
import { formatOfName } from '../formats/formats.ts';
import { countFrames, parseInputs } from '../input/inputs.ts';
import { makeReplay, resolveReplay } from '../replay/replay.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile, wrapped } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { outputPath, wholeNumber } from './arguments.ts';
import { type CartridgeOptions, readCartridge } from './cartridge-files.ts';
import { differenceReplay, printResult } from './cartridge-result.ts';
import { readUpTo, writeOutput } from './files.ts';
import type { SideOptions } from './other-side.ts';
import { checkFolder, saveInFolder } from './outcomes.ts';
import { note, Progress, showProgress } from './output.ts';

interface Options extends CartridgeOptions, SideOptions {
  cartridge?: string;
  timing?: string;
  offset?: number;
  frames?: number;
  record?: string;
  out?: string;
}

const CARTRIDGE_ONLY = ['timing', 'inputs', 'offset', 'sav', 'frames', 'record', 'out'] as const;
const MAX_OFFSET = 10_000;
/** Roughly what it takes to try every rule. It only serves to guess the time left. */
const USUAL_FRAMES = 32_000;

function parseOffset(text: string): number {
  if (/^[+-]?\d+$/.test(text) && Math.abs(Number(text)) <= MAX_OFFSET) return Number(text);
  const limit = grouped(MAX_OFFSET);
  throw new InvalidArgumentError(`It must be a whole number from -${limit} to ${limit}.`);
}

export function addCartridgeOptions(command: Command): void {
  command
    .optionsGroup('With a dump of your cartridge:')
    .addOption(
      new Option(
        '--cartridge <rom>',
        'compare games with this ROM, at the published addresses',
      ).conflicts(['arg', 'rules', 'kicks']),
    )
    .option('--timing <report>', 'give the engine the timing and handling of a report')
    .option(
      '--inputs <movie>',
      'play this .bk2, .vbm, input log or replay (default: the computer plays)',
    )
    .option('--offset <n>', 'start the movie n frames later, or earlier if negative', parseOffset)
    .option('--sav <file>', "the cartridge's battery RAM to start with; it is only read")
    .option(
      '--frames <n>',
      'play one game, and top out after n frames (default: play until every rule is tried)',
      wholeNumber(0, 10_000_000),
    )
    .option(
      '--record <file>',
      "save the last game's inputs from power-on, as .bk2, .txt or else a replay",
      outputPath,
    )
    .option('--out <dir>', 'save a short replay of each kind of difference here, for the lab')
    .addHelpText(
      'afterAll',
      `  tdx verify --cartridge my-dump.gbc --timing report.json\n\nAbout --cartridge:\n${wrapped(UNTRIED_NOTICE)}`,
    );
}

/** Runs `verify --cartridge` if the options ask for it, and tells whether they did. */
export async function verifyCartridge(paths: string[], options: Options): Promise<boolean> {
  if (options.cartridge === undefined) {
    for (const flag of CARTRIDGE_ONLY) {
      need(options[flag] === undefined, `--${flag} needs --cartridge`);
    }
    return false;
  }
  const { inputs, offset, frames, rom, screen } = options;
  need(paths.length === 0, '--cartridge takes a movie or a replay through --inputs');
  need(rom === undefined && !screen, '--rom and --screen are for the test ROM, not --cartridge');
  need(!options.resync, '--cartridge always compares piece by piece, and takes no --resync');
  need(offset === undefined || inputs !== undefined, '--offset needs --inputs');
  need(frames === undefined || inputs === undefined, '--frames is for a game without --inputs');
  if (options.out !== undefined) checkFolder(options.out);
  await run(options.cartridge, options);
  return true;
}

async function run(path: string, options: Options): Promise<void> {
  const { timing, offset = 0, frames, out, record } = options;
  const report =
    timing === undefined ? undefined : parseReport(readUpTo(timing, MAX_FILE_BYTES), timing);
  const { identity: rom, emulator, movie, powerOn } = await readCartridge(path, options);
  const expected = movie === undefined ? (frames ?? USUAL_FRAMES) : countFrames(movie);
  const progress = new Progress();
  const onFrame = (summary: WatchSummary): void =>
    progress.tick(() => [
      `${counted(summary.frames, 'frame')} compared, ${counted(summary.divergences, 'divergence')}, ` +
        `${counted(summary.untried.length, 'rule')} still to try`,
      summary.videoFrames / expected,
    ]);

  showProgress('Looking for a game');
  let inputDelay = report?.inputDelay ?? 0;
  const played = inFile(path, () => {
    if (!(report?.emulator ?? DEFAULT_EMULATOR).toLowerCase().startsWith(emulator.id)) {
      inputDelay = inputDelayNear(inputDelay, powerOn(), shifted(parseInputs(movie ?? ''), offset));
    }
    const session = { powerOn, options: { ...report, inputDelay }, onFrame };
    return movie === undefined ? playComputer(session, frames) : playMovie(session, movie, offset);
  });
  showProgress();
  printResult(
    { ...played, inputDelay, rom, emulator, report, movie: options.inputs },
    options.json,
  );
  // Last, so that a file that cannot be written does not cost the result.
  for (const difference of out === undefined ? [] : played.watch.summary.kinds) {
    const name = `cartridge-${difference.kind.replace(/\W+/g, '-')}`;
    note(`saved ${saveInFolder(out as string, name, differenceReplay(difference, rom))}`);
  }
  if (record !== undefined) {
    const comment = `${movie ? 'Inputs' : 'Computer-played inputs'} from power-on, for tdx verify --cartridge`;
    const replay = resolveReplay({ comment, inputs: played.inputs, meta: { rom } });
    const read = [path, timing, options.inputs, options.sav].flatMap((each) => each ?? []);
    writeOutput(record, (formatOfName(record)?.make ?? makeReplay)(replay), read);
  }
  if (played.failure) throw played.failure;
}
