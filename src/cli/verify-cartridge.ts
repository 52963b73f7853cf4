// `tdx verify --cartridge`: the engine beside a ROM of which only the published addresses are known.

import { type Command, InvalidArgumentError } from 'commander';
import {
  Computer,
  type MovieRest,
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
import { RomError } from '../../rom-harness/emulators/emulator.ts';
import { inputDelayNear } from '../../rom-harness/measure/measure.ts';
import { parseReport } from '../../rom-harness/measure/report.ts';
import { wrapped } from '../../rom-harness/measure/report-text.ts';
import { findGame, type RewindableMachine } from '../../rom-harness/sides/cartridge-menus.ts';
import { need } from '../engine/input-error.ts';
import { formatOfName } from '../formats/formats.ts';
import { countFrames, InputRecorder, parseInputs } from '../input/inputs.ts';
import { makeReplay, resolveReplay } from '../replay/replay.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { outputPath, wholeNumber } from './arguments.ts';
import { powerOn, readMovie, readRom, readSave } from './cartridge-files.ts';
import { differenceReplay, printResult } from './cartridge-result.ts';
import { readUpTo, writeOutput } from './files.ts';
import { checkFolder, saveInFolder } from './outcomes.ts';
import { note, Progress, showProgress } from './output.ts';

interface Options {
  cartridge?: string;
  timing?: string;
  inputs?: string;
  offset?: number;
  sav?: string;
  frames?: number;
  record?: string;
  out?: string;
  emulator: string;
  json?: true;
  /** These two are for the test ROM's lockstep. */
  rom?: string;
  screen?: true;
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
    .option('--cartridge <rom>', 'compare games with this ROM, at the published addresses')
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
  need(offset === undefined || inputs !== undefined, '--offset needs --inputs');
  need(frames === undefined || inputs === undefined, '--frames is for a game without --inputs');
  if (options.out !== undefined) checkFolder(options.out);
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
  const { offset = 0, frames, out } = options;
  const newConsole = (): RewindableMachine => powerOn(rom, save, emulator);

  const outcome = inFile(path, () => {
    let inputDelay = report?.inputDelay ?? 0;
    if (!(report?.emulator ?? DEFAULT_EMULATOR).toLowerCase().startsWith(emulator.id)) {
      inputDelay = inputDelayNear(
        inputDelay,
        newConsole(),
        shifted(parseInputs(movie ?? ''), offset),
      );
    }
    const switchOn = (after?: CartridgeWatch): CartridgeWatch =>
      new CartridgeWatch(newConsole(), { ...report, inputDelay, after });
    const played =
      movie === undefined
        ? playComputer(new Computer(findGame(newConsole()).inputs, frames), switchOn, frames)
        : playMovie(movieButtons(movie, offset, newConsole()), switchOn(), countFrames(movie));
    return { ...played, inputDelay };
  });
  const { watch, failure, inputs } = outcome;
  printResult({ ...outcome, rom: identity, emulator, report, movie: options.inputs }, options.json);
  // Last, so that a file that cannot be written does not cost the result.
  for (const difference of out === undefined ? [] : watch.summary.kinds) {
    const name = `cartridge-${difference.kind.replace(/\W+/g, '-')}`;
    note(`saved ${saveInFolder(out as string, name, differenceReplay(difference, identity))}`);
  }
  if (options.record !== undefined) {
    const read = [path, options.timing, options.inputs, options.sav].flatMap((each) => each ?? []);
    const data = recording(options.record, inputs, identity, movie === undefined);
    writeOutput(options.record, data, read);
  }
  if (failure) throw failure;
}

interface Played {
  watch: CartridgeWatch;
  /** From power-on. */
  inputs: string;
  failure?: RomError;
  rest?: MovieRest;
}

function playComputer(
  computer: Computer,
  switchOn: (after?: CartridgeWatch) => CartridgeWatch,
  frames?: number,
): Played {
  for (let watch = switchOn(); ; watch = switchOn(watch)) {
    const played = play(watch, computer.buttons(watch), frames);
    if (played.failure || !computer.playsAgain(watch)) return played;
  }
}

function playMovie(movie: Generator<number>, watch: CartridgeWatch, frames: number): Played {
  const played = play(watch, movie, frames);
  return played.failure ? played : { ...played, rest: restOfMovie(watch.machine, movie) };
}

/** @param frames About how many there will be. */
function play(watch: CartridgeWatch, source: Iterator<number>, frames = USUAL_FRAMES): Played {
  const { summary } = watch;
  const progress = new Progress();
  const recorder = new InputRecorder();
  try {
    showProgress('Looking for a game');
    for (const buttons of playGame(watch, source)) {
      recorder.add(buttons);
      progress.tick(() => [
        `${counted(summary.frames, 'frame')} compared, ` +
          `${counted(summary.divergences, 'divergence')}, ` +
          `${counted(summary.untried.length, 'rule')} still to try`,
        frames && summary.videoFrames / frames,
      ]);
    }
    return { watch, inputs: recorder.inputs };
  } catch (error) {
    if (error instanceof RomError) return { watch, inputs: recorder.inputs, failure: error };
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
