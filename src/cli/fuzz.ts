import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { Subject, takeUntil } from 'rxjs';
import {
  type ChosenEmulator,
  chooseEmulator,
  DEFAULT_EMULATOR,
} from '../../rom-harness/emulators/choose.ts';
import type { FailingGame } from '../../rom-harness/fuzz/batch.ts';
import { Coverage, formatCoverage } from '../../rom-harness/fuzz/coverage.ts';
import { replayerFor, shrink } from '../../rom-harness/fuzz/shrink.ts';
import { canPlay, frameSeenAddress } from '../../rom-harness/lockstep/block.ts';
import { formatDivergence } from '../../rom-harness/lockstep/report.ts';
import { makeInputs } from '../input/inputs.ts';
import { makeReplay, resolveReplay } from '../replay/replay.ts';
import { printable } from '../text/messages.ts';
import { counted, grouped, UINT32_MAX } from '../text/numbers.ts';
import { outputPath, wholeNumber, withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { readTestRom } from './files.ts';
import { checkFolder, saveInFolder } from './folder.ts';
import { coloured, Exit, note, print, showProgress } from './output.ts';

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

interface Options {
  seed: number;
  frames: number;
  jobs?: number;
  rom?: string;
  emulator: string;
  out: string;
  maxDivergences: number;
  json?: true;
}

interface Saved extends FailingGame {
  path: string;
  /** The frames that the run had compared when it showed. */
  foundAfter: number;
}

interface Run {
  emulator: ChosenEmulator;
  coverage: Coverage;
  saved: Saved[];
  interrupted: boolean;
  seconds: number;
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
  withExamples(
    command,
    'tdx fuzz',
    'tdx fuzz --seed 7 --frames 200,000 --rom my.gbc --out found',
    'tdx fuzz --emulator gambatte --frames 50,000',
  );
}

async function fuzz(options: Options): Promise<void> {
  const rom = readTestRom(options.rom);
  checkFolder(options.out);
  if (!canPlay(rom, resolveReplay({}))) {
    note(
      'firstFall and gravityMargin stay 0, as the ROM has the version 1 block; ' +
        'write it again with "tdx rom"',
    );
  }
  const run = await search(options, rom);
  if (run.saved.length > 0) process.exitCode = Exit.Divergence;
  else if (run.interrupted) process.exitCode = INTERRUPTED;
  print(options.json ? JSON.stringify(toJson(run, options)) : report(run, options));
}

async function search(options: Options, rom: Uint8Array): Promise<Run> {
  const emulator = chooseEmulator(options.emulator);
  // An emulator that refuses the ROM says so here, and not from inside a worker.
  emulator.boot(rom).close?.();
  if (emulator.boot.settlingFrames) frameSeenAddress(rom);
  // The worker pool is loaded here, so that no other command waits for it.
  const { fuzzedStretches } = await import('../../rom-harness/fuzz/search.ts');
  const coverage = new Coverage();
  const saved: Saved[] = [];
  let interrupted = false;
  const interrupt$ = new Subject<void>();
  // The listener stays to the end: under npm or npx, one Ctrl-C arrives twice.
  process.on('SIGINT', () => {
    interrupted = true;
    interrupt$.next();
  });
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  const progress = setInterval(() => {
    const done = `${grouped(coverage.frames)} of ${counted(options.frames, 'frame')}`;
    showProgress(`${done}, ${rate(coverage, seconds())}, ${counted(saved.length, 'divergence')}`);
  }, 200);
  try {
    await fuzzedStretches({ ...options, rom, jobs: options.jobs ?? availableParallelism() })
      .pipe(takeUntil(interrupt$))
      .forEach((stretch) => {
        coverage.add(stretch);
        if (stretch.failing) saved.push(shrinkAndSave(stretch.failing, coverage, rom, options));
      });
  } finally {
    clearInterval(progress);
    showProgress();
  }
  return { emulator, coverage, saved, interrupted, seconds: seconds() };
}

function shrinkAndSave(
  failing: FailingGame,
  { games, frames }: Coverage,
  rom: Uint8Array,
  { seed, out, emulator }: Options,
): Saved {
  showProgress(`Shrinking game ${grouped(games)}`);
  const shrunk = shrink(failing, replayerFor(rom, emulator));
  const replay = makeReplay({
    ...shrunk.setup,
    comment: `Game ${games} of tdx fuzz --seed ${seed}, shrunk`,
    inputs: makeInputs(shrunk.inputs),
    meta: { player: 'computer' },
  });
  const path = saveInFolder(out, `seed-${seed}-game-${games}`, replay);
  return { ...shrunk, path, foundAfter: frames };
}

/** A path as a shell needs it. */
function quoted(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function rate({ frames }: Coverage, seconds: number): string {
  return `${grouped(Math.round(frames / seconds))} a second`;
}

function savedLine({ path, inputs, problem: { divergence, failure } }: Saved): string {
  const replay = `${printable(path)} (${counted(inputs.length, 'input')})`;
  if (failure) return `${coloured('red', 'FAIL   ')}  ${replay}: ${failure.message}`;
  const fields = divergence.fields.map(({ name }) => name).join(', ');
  return `${coloured('red', 'DIVERGE')}  ${replay}: frame ${divergence.frame}, ${fields}`;
}

function report(
  { emulator, coverage, saved, interrupted, seconds }: Run,
  options: Options,
): string {
  const { frames, games, locks, missed, replacedInputs } = coverage;
  const elsewhere = emulator.id !== DEFAULT_EMULATOR;
  const all = Object.keys(coverage.mechanics).length;
  const lines = [
    formatCoverage(coverage),
    '',
    `Seed ${options.seed}: ${counted(games, 'game')}, ${counted(locks, 'lock')}, ` +
      `${all - missed.length} of ${all} mechanics reached.`,
    ...(replacedInputs > 0
      ? [
          `${emulator.name} cannot deliver opposite directions, so both sides got only one of them in ${counted(replacedInputs, 'input')}.`,
        ]
      : []),
    ...(interrupted ? [`Interrupted short of ${counted(options.frames, 'frame')}.`] : []),
  ];
  const compared = `${counted(frames, 'frame')} (${seconds.toFixed(1)} s, ${rate(coverage, seconds)})`;
  if (saved.length === 0) {
    const verdict =
      frames > 0
        ? `The engine and the ROM${elsewhere ? ` in ${emulator.name}` : ''} match on ${compared}.`
        : 'Nothing was compared.';
    return [...lines, verdict].join('\n');
  }
  const [{ path, problem }] = saved;
  if (problem.divergence) lines.push('', printable(path), formatDivergence(problem.divergence));
  const rerun = [
    `tdx verify ${quoted(path)}`,
    ...(options.rom ? ['--rom', quoted(options.rom)] : []),
    ...(elsewhere ? ['--emulator', quoted(options.emulator)] : []),
  ].join(' ');
  return [
    ...lines,
    '',
    ...saved.map(savedLine),
    '',
    `${counted(saved.length, 'game')} did not match in ${compared}.`,
    `To see one again: ${printable(rerun)}`,
  ].join('\n');
}

/** It holds no time or rate, so that the same seed and frames always print the same. */
function toJson({ emulator, coverage, saved, interrupted }: Run, { seed }: Options): object {
  const { frames, games, locks, replacedInputs, mechanics } = coverage;
  const entries = (kind: 'divergence' | 'failure'): object[] =>
    saved.flatMap(({ path, problem, foundAfter }) =>
      problem[kind] ? [{ replay: path, foundAfter, ...problem[kind] }] : [],
    );
  return {
    ok: saved.length === 0,
    emulator: emulator.id,
    ...{ frames, seed, interrupted, games, locks, replacedInputs, mechanics },
    divergences: entries('divergence'),
    failures: entries('failure'),
  };
}
