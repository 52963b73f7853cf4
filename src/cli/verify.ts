import { type Command, Option } from 'commander';
import { bundledReplays } from '../../rom-harness/bundled.ts';
import { type ComparedGame, compareGame } from '../../rom-harness/compare/check.ts';
import { type Counterpart, solo, soloDx } from '../../rom-harness/sides/side.ts';
import { InputError, need } from '../engine/input-error.ts';
import { countFrames } from '../input/inputs.ts';
import type { SoloReplay } from '../replay/replay.ts';
import { inFile, printable } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { readReplay } from './files.ts';
import {
  addProgramOptions,
  chosenSide,
  chosenVariants,
  exitOn,
  FOR_A_ROM,
  type SideOptions,
} from './other-side.ts';
import { Outcomes, outcomeLine } from './outcomes.ts';
import { Progress, print } from './output.ts';
import { addCartridgeOptions, verifyCartridge } from './verify-cartridge.ts';

/** A program may lack a mode or two, but one that fails so often before any match cannot work. */
const FALSE_STARTS = 5;

interface NamedReplay {
  name: string;
  replay: SoloReplay;
}

export function addCommand(program: Command): void {
  const command = program
    .command('verify')
    .description('compare the engine with the ROM, or with your own implementation, on every frame')
    .argument('[replays...]', 'replay files (default: the bundled ones)')
    .option('--rom <file>', 'another build of the test ROM')
    .addOption(emulatorOption())
    .option('--screen', 'have the ROM draw and keep up with VBlank, as on a console (slow)')
    .option('--json', 'print one JSON object')
    .action(verify);
  addProgramOptions(command).addOption(
    new Option(
      '--trace <file>',
      'compare one replay with this trace; - is standard input',
    ).conflicts([...FOR_A_ROM, 'exec']),
  );
  addCartridgeOptions(command);
  withExamples(
    command,
    'tdx verify',
    'tdx verify game.json --json',
    'tdx verify --emulator gambatte',
    'tdx verify game.json --trace mine.jsonl',
    'tdx verify --exec python3 --arg adapter.py --rules tgm1 --resync',
  );
}

/** All are read first, so that a bad file is named before any time goes into the others. */
function chosenReplays(paths: string[], side: Counterpart, options: SideOptions): NamedReplay[] {
  const read = (path: string, name = path): NamedReplay => {
    const replay = readReplay(path);
    return { name, replay: inFile(path, () => (side.choice ? soloDx(replay) : solo(replay))) };
  };
  if (paths.length > 0) return paths.map((path) => read(path));
  const variants = chosenVariants(options);
  return bundledReplays(options.rules)
    .map(({ name, path }) => read(path, name))
    .filter(
      ({ replay }) => !('kicks' in replay) || variants.some(({ kicks }) => kicks === replay.kicks),
    )
    .filter(({ replay }) => !side.partial || !('state' in replay.start || 'handling' in replay));
}

function gameLine(
  name: string,
  { tally, problem, undelivered }: ComparedGame,
  side: Counterpart,
): string {
  const game = `${grouped(tally.frames).padStart(10)}  ${printable(name)}`;
  if (undelivered) {
    const { buttons, frame } = undelivered;
    return `partial${game}: ${side.emulator?.name} cannot deliver ${buttons} on frame ${frame}`;
  }
  return tally.frames > 0 || problem ? outcomeLine(game, problem) : `skipped${game}`;
}

async function verify(paths: string[], options: SideOptions): Promise<void> {
  if (await verifyCartridge(paths, options)) return;
  need(
    options.trace === undefined || paths.length === 1,
    '--trace needs one replay: the one that the trace was made from',
  );
  const side = chosenSide(options);
  if (side.noun === 'program') exitOn('SIGINT');
  const chosen = chosenReplays(paths, side, options);
  const outcomes = new Outcomes(
    side,
    chosen.map(({ replay }) => replay),
  );
  const { mismatches } = outcomes;
  const replays: { name: string; ok: boolean; frames: number }[] = [];
  const skippedReplays: string[] = [];
  const undelivered: { replay: string; frame: number; buttons: string }[] = [];
  const progress = new Progress();
  const inputs = chosen.reduce((sum, { replay }) => sum + countFrames(replay.inputs), 0);
  let inputsDone = 0;
  for (const { name, replay } of chosen) {
    let played = 0;
    const game = await progress.during(
      compareGame(replay, side, { onFrame: () => played++ }),
      () => [`${printable(name)}: ${counted(played, 'frame')}`, (inputsDone + played) / inputs],
    );
    inputsDone += countFrames(replay.inputs);
    const { tally, problem, undelivered: cut } = game;
    outcomes.add(tally);
    if (tally.frames === 0 && !problem) skippedReplays.push(name);
    else replays.push({ name, ok: !problem, frames: tally.frames });
    if (cut) undelivered.push({ replay: name, frame: cut.frame, buttons: cut.buttons });
    if (problem) outcomes.found({ replay: name, setup: replay, problem });
    if (!options.json) print(gameLine(name, game, side));
    // A side that hangs would keep each of the other replays waiting as well.
    if (problem?.failure && (side.choice || problem.slow)) break;
    const failures = mismatches.filter(({ problem }) => problem.failure).length;
    if (failures === FALSE_STARTS && failures === outcomes.tally.games) break;
  }

  const notRun = chosen.length - outcomes.tally.games;
  // A script that names a replay takes success to mean that all of it matched.
  const [cut] = paths.length > 0 && mismatches.length === 0 ? undelivered : [];
  const games = counted(replays.length, 'replay');
  if (options.json) {
    const skipped = side.resync && { skippedReplays };
    outcomes.printJson({ ...(cut && { ok: false }), replays, ...skipped, undelivered, notRun });
  } else {
    outcomes.printText(paths.length === 0 && notRun === 0 ? 'all' : 'reached', [
      mismatches.length === 0
        ? outcomes.matchLine(`of ${games} (${outcomes.seconds.toFixed(1)} s)`)
        : `${mismatches.length} of ${games} did not match; ${counted(outcomes.tally.frames, 'frame')} compared.`,
      notRun > 0 && `The run stopped there, with ${counted(notRun, 'replay')} left.`,
      undelivered.length > 0 &&
        `${counted(undelivered.length, 'replay')} stopped early, at buttons that this build of ${side.emulator?.name} cannot deliver; the frames from there on were not compared.`,
    ]);
  }
  outcomes.needPieces();
  if (!cut) return;
  const input = `${cut.buttons}, the input of frame ${cut.frame}`;
  throw new InputError(`${cut.replay}: the emulator cannot deliver ${input}; WasmBoy can`);
}
