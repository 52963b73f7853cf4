// `tdx verify --cartridge`: the engine beside a ROM of which only the published addresses are known.

import { type Command, InvalidArgumentError } from 'commander';
import type { RewindableMachine } from '../../rom-harness/cartridge/find-game.ts';
import { inputDelayNear } from '../../rom-harness/cartridge/measure/measure.ts';
import { parseReport } from '../../rom-harness/cartridge/report.ts';
import { wrapped } from '../../rom-harness/cartridge/report-text.ts';
import {
  computerButtons,
  movieButtons,
  playGame,
  restOfMovie,
  shifted,
} from '../../rom-harness/cartridge/session.ts';
import {
  CartridgeWatch,
  identifyRom,
  type RomIdentity,
  UNTRIED_NOTICE,
} from '../../rom-harness/cartridge/watch.ts';
import { chooseEmulator, DEFAULT_EMULATOR } from '../../rom-harness/emulators/choose.ts';
import { RomError } from '../../rom-harness/gameboy/rom-error.ts';
import { need } from '../engine/input-error.ts';
import { formatOfName } from '../formats/formats.ts';
import { countFrames, InputRecorder, parseInputs } from '../input/inputs.ts';
import { makeReplay, resolveReplay } from '../replay/replay.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { outputPath, wholeNumber } from './arguments.ts';
import { powerOn, readMovie, readRom, readSave } from './cartridge-files.ts';
import { resultJson, resultText } from './cartridge-result.ts';
import { readUpTo, writeOutput } from './files.ts';
import { Exit, Progress, print, showProgress } from './output.ts';

interface Options {
  cartridge?: string;
  timing?: string;
  inputs?: string;
  offset?: number;
  sav?: string;
  frames?: number;
  record?: string;
  emulator: string;
  json?: true;
  /** These two are for the test ROM's lockstep. */
  rom?: string;
  screen?: true;
}

const CARTRIDGE_ONLY = ['timing', 'inputs', 'offset', 'sav', 'frames', 'record'] as const;
/** Enough for level 7. Below level 6, `gravityMargin` hides `lockDelay` and `firstFall`. */
const FRAMES_TO_STACK = 16_000;
const MAX_OFFSET = 10_000;

function parseOffset(text: string): number {
  if (/^[+-]?\d+$/.test(text) && Math.abs(Number(text)) <= MAX_OFFSET) return Number(text);
  const limit = grouped(MAX_OFFSET);
  throw new InvalidArgumentError(`It must be a whole number from -${limit} to ${limit}.`);
}

export function addCartridgeOptions(command: Command): void {
  command
    .optionsGroup('With a dump of your cartridge:')
    .option('--cartridge <rom>', 'compare one game with this ROM, at the published addresses')
    .option('--timing <report>', "give the engine the timing from 'tdx measure --json'")
    .option(
      '--inputs <movie>',
      'play this .bk2, .vbm, input log or replay (default: the computer plays)',
    )
    .option('--offset <n>', 'start the movie n frames later, or earlier if negative', parseOffset)
    .option('--sav <file>', "the cartridge's battery RAM to start with; it is only read")
    .option(
      '--frames <n>',
      `how long the computer stacks before it tops out (default: ${grouped(FRAMES_TO_STACK)})`,
      wholeNumber(0, 10_000_000),
    )
    .option(
      '--record <file>',
      'save the inputs from power-on, as .bk2, .txt or else a replay',
      outputPath,
    )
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
  need(offset === undefined || inputs !== undefined, '--offset needs --inputs');
  need(frames === undefined || inputs === undefined, '--frames is for a game without --inputs');
  await run(options.cartridge, options);
  return true;
}

async function run(path: string, options: Options): Promise<void> {
  const rom = readRom(path);
  const save = readSave(options.sav);
  const movie = options.inputs === undefined ? undefined : readMovie(options.inputs, save);
  const report =
    options.timing === undefined
      ? undefined
      : parseReport(readUpTo(options.timing, MAX_FILE_BYTES), options.timing);
  const identity = await identifyRom(rom);
  const emulator = chooseEmulator(options.emulator);
  emulator.checkForAnyRom?.();
  const { offset = 0, frames = FRAMES_TO_STACK } = options;
  const newConsole = (): RewindableMachine => powerOn(rom, save, emulator);

  const recorder = new InputRecorder();
  const outcome = inFile(path, () => {
    let inputDelay = report?.inputDelay ?? 0;
    if (!(report?.emulator ?? DEFAULT_EMULATOR).toLowerCase().startsWith(emulator.id)) {
      inputDelay = inputDelayNear(
        inputDelay,
        newConsole(),
        shifted(parseInputs(movie ?? ''), offset),
      );
    }
    const watch = new CartridgeWatch(newConsole(), { timing: report?.timing, inputDelay });
    const source =
      movie === undefined
        ? computerButtons(watch, frames, newConsole())
        : movieButtons(movie, offset, newConsole());
    const failure = play(
      watch,
      source,
      recorder,
      movie === undefined ? frames : countFrames(movie),
    );
    const rest = movie === undefined || failure ? undefined : restOfMovie(watch.machine, source);
    return { watch, inputDelay, failure, rest };
  });
  const {
    watch: { summary },
    failure,
  } = outcome;
  const ok = summary.divergences === 0 && summary.implausibleMemory === undefined && !failure;
  if (!ok) process.exitCode = Exit.Divergence;
  const result = { ...outcome, ok, rom: identity, emulator, report, movie: options.inputs };
  if (options.json) print(resultJson(result));
  else if (summary.frames > 0) print(resultText(result));
  // Last, so that a file that cannot be written does not cost the result.
  if (options.record !== undefined) {
    const read = [path, options.timing, options.inputs, options.sav].flatMap((each) => each ?? []);
    const data = recording(options.record, recorder.inputs, identity, movie === undefined);
    writeOutput(options.record, data, read);
  }
  if (failure) throw failure;
}

function play(
  watch: CartridgeWatch,
  source: Iterator<number>,
  recorder: InputRecorder,
  expectedFrames: number,
): RomError | undefined {
  const { summary } = watch;
  const progress = new Progress();
  try {
    showProgress('Looking for a game');
    for (const buttons of playGame(watch, source)) {
      recorder.add(buttons);
      progress.tick(() => [
        `${counted(summary.frames, 'frame')} compared, ${counted(summary.divergences, 'divergence')}`,
        summary.videoFrames / expectedFrames,
      ]);
    }
    return undefined;
  } catch (error) {
    if (error instanceof RomError) return error;
    throw error;
  } finally {
    showProgress();
  }
}

function recording(
  path: string,
  inputs: string,
  rom: RomIdentity,
  byComputer: boolean,
): string | Uint8Array {
  const replay = resolveReplay({
    comment: `${byComputer ? 'Computer-played inputs' : 'Inputs'} from power-on, for tdx verify --cartridge`,
    inputs,
    meta: { rom },
  });
  return (formatOfName(path)?.make ?? makeReplay)(replay);
}
