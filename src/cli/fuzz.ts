import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { concatMap, from, fromEvent, takeUntil } from 'rxjs';
import { chooseEmulator, DEFAULT_EMULATOR } from '../../rom-harness/emulators/choose.ts';
import { Coverage, formatCoverage } from '../../rom-harness/fuzz/coverage.ts';
import { SAVED_STATES } from '../../rom-harness/fuzz/saved-starts.ts';
import { replayerFor, shrink } from '../../rom-harness/fuzz/shrink.ts';
import type { Program } from '../../rom-harness/implementations/program.ts';
import { formatVerdicts, Scorecard } from '../../rom-harness/implementations/scorecard.ts';
import { checkedGames } from '../../rom-harness/implementations/search.ts';
import { counted, grouped, UINT32_MAX } from '../text/numbers.ts';
import { outputPath, wholeNumber, withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { readTestRom } from './files.ts';
import { Findings, type FuzzOptions } from './findings.ts';
import { checkFolder } from './folder.ts';
import { print, showProgress } from './output.ts';
import {
  addProgramOptions,
  chosenProgram,
  exitOn,
  type ProgramOptions,
} from './program-options.ts';

interface Options extends FuzzOptions, ProgramOptions {
  rom?: string;
  emulator: string;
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

async function fuzz(options: Options): Promise<void> {
  const program = chosenProgram(options);
  checkFolder(options.out);
  const jobs = options.jobs ?? availableParallelism();
  print(await (program ? fuzzProgram(program, jobs, options) : fuzzRom(jobs, options)));
}

async function fuzzRom(jobs: number, options: Options): Promise<string> {
  const rom = readTestRom(options.rom);
  const emulator = chooseEmulator(options.emulator);
  // An emulator that refuses the ROM says so here, and not from inside a worker.
  emulator.boot(rom).close?.();
  // The worker pool is loaded here, so that no other command waits for it.
  const { fuzzedStretches } = await import('../../rom-harness/fuzz/search.ts');
  const coverage = new Coverage();
  const findings = new Findings(options, coverage);
  const search$ = fuzzedStretches({ ...options, rom, jobs }).pipe(
    takeUntil(fromEvent(findings.interrupt, 'abort')),
    concatMap(async (stretch) => {
      coverage.add(stretch);
      if (!stretch.failing) return;
      showProgress(`Shrinking game ${grouped(coverage.games)}`);
      findings.save(
        await shrink(stretch.failing, replayerFor(rom, options.emulator), SAVED_STATES),
      );
    }),
  );
  await findings.follow(search$.forEach(() => {}));

  const { games, locks, missed, replacedInputs, mechanics } = coverage;
  if (options.json)
    return findings.json({ emulator: emulator.id, locks, replacedInputs, mechanics });
  const elsewhere = emulator.id !== DEFAULT_EMULATOR;
  const all = Object.keys(mechanics).length;
  const flags = [
    ...(options.rom ? ['--rom', options.rom] : []),
    ...(elsewhere ? ['--emulator', options.emulator] : []),
  ];
  return [
    formatCoverage(coverage),
    '',
    `Seed ${options.seed}: ${counted(games, 'game')}, ${counted(locks, 'lock')}, ` +
      `${all - missed.length} of ${all} mechanics reached.`,
    ...(replacedInputs > 0
      ? [
          `${emulator.name} cannot deliver opposite directions, so both sides got only one of them in ${counted(replacedInputs, 'input')}.`,
        ]
      : []),
    ...findings.lines('ROM', flags, elsewhere ? ` in ${emulator.name}` : ''),
  ].join('\n');
}

async function fuzzProgram(program: Program, jobs: number, options: Options): Promise<string> {
  exitOn('SIGTERM', 'SIGHUP');
  const totals = { games: 0, frames: 0 };
  const findings = new Findings(options, totals);
  const scorecard = new Scorecard();
  const games$ = from(checkedGames({ ...options, program, jobs }, findings.interrupt));
  const search = games$.forEach(({ check, shrunk }) => {
    totals.games++;
    totals.frames += check.frames;
    scorecard.add(shrunk ? findings.save(shrunk) : '', options.rules, check);
  });
  await findings.follow(search);

  const { verdicts } = scorecard;
  if (options.json) return findings.json({ rules: options.rules, ...verdicts });
  const flags = ['--exec', program.path, ...program.args.flatMap((value) => ['--arg', value])];
  const judged = formatVerdicts(verdicts, true);
  return [
    ...(judged.length > 0 ? [...judged, ''] : []),
    `Seed ${options.seed}: ${counted(totals.games, 'game')}.`,
    ...findings.lines('program', flags),
  ].join('\n');
}
