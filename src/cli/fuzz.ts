import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { concatMap, fromEvent, takeUntil } from 'rxjs';
import type { FailingGame } from '../../rom-harness/fuzz/batch.ts';
import { fromPositions, fromSavedStates } from '../../rom-harness/fuzz/late-starts.ts';
import { fuzzGames } from '../../rom-harness/fuzz/search.ts';
import { replayerFor, shrink } from '../../rom-harness/fuzz/shrink.ts';
import { makeInputs } from '../input/inputs.ts';
import { makeReplay } from '../replay/replay.ts';
import { printable } from '../text/messages.ts';
import { counted, grouped, UINT32_MAX } from '../text/numbers.ts';
import { outputPath, wholeNumber, withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { addProgramOptions, chosenSide, chosenVariants, type SideOptions } from './other-side.ts';
import { checkFolder, Outcomes, outcomeLine, saveInFolder } from './outcomes.ts';
import { Exit, Progress, showProgress } from './output.ts';

interface Options extends SideOptions {
  seed: number;
  frames: number;
  jobs?: number;
  out: string;
  maxDivergences: number;
}

export function addCommand(program: Command): void {
  const command = program
    .command('fuzz')
    .description('search made-up games for a divergence, and save a shrunk replay of each')
    .option('--seed <n>', 'which games', wholeNumber(0, UINT32_MAX), 1)
    .option('--frames <n>', 'how many frames to compare', wholeNumber(1, 1e12), 1_000_000)
    .option('--jobs <n>', 'workers (default: one a core)', wholeNumber(1, 256))
    .option('--rom <file>', 'another build of the test ROM')
    .addOption(emulatorOption())
    .option('--out <dir>', 'the folder for shrunk replays', outputPath, 'tdx-divergences')
    .option('--max-divergences <n>', 'stop after this many', wholeNumber(1, 1000), 5)
    .option('--json', 'print one JSON object')
    .action(fuzz);
  addProgramOptions(command);
  withExamples(
    command,
    'tdx fuzz',
    'tdx fuzz --seed 7 --frames 200,000 --rom my.gbc --out found',
    'tdx fuzz --emulator gambatte --frames 50,000',
    'tdx fuzz --exec python3 --arg adapter.py --rules tgm1 --frames 100,000',
  );
}

/** A word as a shell needs it. */
function quoted(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The flags with which `tdx verify` plays a replay on the same side. */
function sideFlags(command: Command): string[] {
  return ['rom', 'emulator', 'exec', 'arg', 'resync']
    .filter((name) => command.getOptionValueSource(name) === 'cli')
    .flatMap((name) => [command.getOptionValue(name)].flat().map((value) => [`--${name}`, value]))
    .flatMap(([flag, value]) => (value === true ? flag : [flag, value]));
}

/** Gives the path. */
function save({ setup, inputs }: FailingGame, game: number, { seed, out }: Options): string {
  const replay = makeReplay({
    ...setup,
    comment: `Game ${game} of tdx fuzz --seed ${seed}, shrunk`,
    inputs: makeInputs(inputs),
    meta: { player: 'computer' },
  });
  return saveInFolder(out, `seed-${seed}-game-${game}`, replay);
}

async function fuzz(options: Options, command: Command): Promise<void> {
  const { seed, frames, maxDivergences, jobs = availableParallelism() } = options;
  const [variants, side] = [chosenVariants(options), chosenSide(options)];
  checkFolder(options.out);
  const controller = new AbortController();
  const interrupt = controller.signal;
  // The listener stays to the end: under npm or npx, one Ctrl-C arrives twice.
  process.on('SIGINT', () => controller.abort());

  const outcomes = new Outcomes(side, variants);
  const { tally, mismatches } = outcomes;
  const saved: string[] = [];
  let replacedInputs = 0;
  const search = { seed, frames, maxDivergences, jobs, variants };
  let playedInCores = 0;
  const onPlayed = (more: number): void => {
    playedInCores += more;
  };
  const search$ = fuzzGames(search, side, onPlayed).pipe(
    takeUntil(fromEvent(interrupt, 'abort')),
    concatMap(async ({ failing, ...series }) => {
      outcomes.add(series.tally);
      replacedInputs += series.replacedInputs;
      if (!failing) return;
      showProgress(`Shrinking game ${grouped(tally.games)}`);
      const starts = side.partial ? fromPositions : fromSavedStates;
      const shrunk = await shrink(failing, replayerFor(side, interrupt), starts);
      const replay = save(shrunk, tally.games, options);
      outcomes.found({ ...shrunk, replay, foundAfter: tally.frames });
      const game = `  ${printable(replay)} (${counted(shrunk.inputs.length, 'input')})`;
      saved.push(outcomeLine(game, shrunk.problem));
    }),
  );
  const rate = (done = tally.frames): string =>
    `${grouped(Math.round(done / outcomes.seconds))} a second`;
  await new Progress().during(
    search$.forEach(() => {}),
    () => {
      const done = Math.max(tally.frames, playedInCores);
      const found = counted(mismatches.length, 'divergence');
      return [
        `${grouped(done)} of ${counted(frames, 'frame')}, ${rate(done)}, ${found}`,
        done / frames,
      ];
    },
  );

  const [{ games, mechanics }, interrupted] = [tally, interrupt.aborted];
  const locks = mechanics.lock ?? 0;
  if (options.json) {
    outcomes.printJson({ rules: options.rules, seed, interrupted, games, locks, replacedInputs });
  } else {
    const counts = Object.values(outcomes.verdicts.mechanics);
    const speed = `(${outcomes.seconds.toFixed(1)} s, ${rate()})`;
    const again = [mismatches[0]?.replay ?? '', ...sideFlags(command)].map(quoted).join(' ');
    outcomes.printText('counts', [
      `Seed ${seed}: ${counted(games, 'game')}, ${counted(locks, 'lock')}, ` +
        `${counts.filter(Boolean).length} of ${counts.length} mechanics reached.`,
      replacedInputs > 0 &&
        `${side.emulator?.name} cannot deliver opposite directions, so both sides got only one of them in ${counted(replacedInputs, 'input')}.`,
      interrupted && `Interrupted short of ${counted(frames, 'frame')}.`,
      ...saved,
      ...(mismatches.length === 0
        ? [outcomes.matchLine(speed)]
        : [
            `${counted(mismatches.length, 'game')} did not match in ${counted(tally.frames, 'frame')} ${speed}.`,
            `To see one again: tdx verify ${printable(again)}`,
          ]),
    ]);
  }
  if (interrupted) process.exitCode ??= Exit.Interrupted;
  else outcomes.needPieces();
}
