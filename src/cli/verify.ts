import type { Command } from 'commander';
import { bundledReplays } from '../../rom-harness/bundled.ts';
import {
  type ChosenEmulator,
  chooseEmulator,
  DEFAULT_EMULATOR,
} from '../../rom-harness/emulators/choose.ts';
import {
  formatDivergence,
  lockstep,
  RomError,
  type Snapshot,
  UndeliverableInput,
} from '../../rom-harness/index.ts';
import { InputError } from '../engine/input-error.ts';
import type { Replay } from '../replay/replay.ts';
import { printable } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { readRomReplay, readTestRom } from './files.ts';
import {
  framesOf,
  type Outcome,
  outcomeLine,
  outcomesJson,
  verdictLine,
  withProgress,
} from './outcomes.ts';
import { Exit, print } from './output.ts';
import { addCartridgeOptions, verifyCartridge } from './verify-cartridge.ts';
import {
  addImplementationOptions,
  type ImplementationOptions,
  verifyImplementation,
} from './verify-implementation.ts';

interface Options extends ImplementationOptions {
  rom?: string;
  emulator: string;
  screen?: true;
}

interface RomOutcome extends Outcome<Snapshot> {
  /** Where the replay was cut short. The frames before it matched, and no later one is counted. */
  undelivered?: UndeliverableInput;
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
    .action(run);
  addImplementationOptions(command);
  addCartridgeOptions(command);
  withExamples(
    command,
    'tdx verify',
    'tdx verify game.json --json',
    'tdx verify --emulator gambatte',
    'tdx verify game.json --trace mine.jsonl',
    'tdx verify --exec python3 --arg adapter.py --rules tgm1',
  );
}

async function run(paths: string[], options: Options): Promise<void> {
  if (await verifyCartridge(paths, options)) return;
  if (await verifyImplementation(paths, options)) return;
  // All is read first, so that a bad file is named before any time goes into the others.
  const rom = readTestRom(options.rom);
  const files = paths.length > 0 ? paths.map((path) => ({ name: path, path })) : bundledReplays();
  const replays = files.map(({ name, path }) => ({ name, replay: readRomReplay(path) }));
  const emulator = chooseEmulator(options.emulator);

  const started = performance.now();
  const outcomes: RomOutcome[] = [];
  for (const { name, replay } of replays) {
    const outcome = await verifyReplay(name, replay, rom, options);
    outcomes.push(outcome);
    if (!outcome.ok) process.exitCode = Exit.Divergence;
    if (!options.json) print(romOutcomeLine(outcome, emulator));
    // A ROM that hangs would keep each of the other replays waiting as well.
    if (outcome.failure) break;
  }
  const seconds = (performance.now() - started) / 1000;
  // A script that names a replay takes success to mean that all of it matched.
  const cut = paths.length > 0 ? outcomes.find(({ undelivered }) => undelivered) : undefined;
  const matched = outcomes.every(({ ok }) => ok);
  print(
    options.json
      ? JSON.stringify({ ok: matched && !cut, ...toJson(outcomes, emulator) })
      : summary(outcomes, emulator, seconds),
  );
  if (cut && matched) throw new InputError(`${cut.name}: ${cut.undelivered?.message}; WasmBoy can`);
}

async function verifyReplay(
  name: string,
  replay: Replay,
  rom: Uint8Array,
  { screen, emulator }: Options,
): Promise<RomOutcome> {
  const outcome: RomOutcome = { name, ok: true, frames: 0 };
  try {
    await withProgress(
      () => `${printable(name)}: ${counted(outcome.frames, 'frame')}`,
      lockstep(replay, { rom, screen, emulator }).forEach(({ divergence }) => {
        outcome.frames++;
        if (divergence) Object.assign(outcome, { ok: false, divergence });
      }),
    );
    return outcome;
  } catch (error) {
    if (error instanceof UndeliverableInput) return { ...outcome, undelivered: error };
    if (!(error instanceof RomError)) throw error;
    return { ...outcome, ok: false, failure: { frame: error.frame, message: error.message } };
  }
}

function romOutcomeLine(outcome: RomOutcome, emulator: ChosenEmulator): string {
  if (!outcome.undelivered) return outcomeLine(outcome);
  const { buttons, frame } = outcome.undelivered;
  return `partial${framesOf(outcome)}: ${emulator.name} cannot deliver ${buttons} on frame ${frame}`;
}

function summary(outcomes: RomOutcome[], emulator: ChosenEmulator, seconds: number): string {
  const cut = outcomes.filter(({ undelivered }) => undelivered).length;
  const caveat =
    cut === 0
      ? ''
      : `\n${counted(cut, 'replay')} stopped early, at buttons that this build of ${emulator.name} cannot deliver; the frames from there on were not compared.`;
  const failed = outcomes.find(({ ok }) => !ok);
  const report = failed?.divergence
    ? `\n${printable(failed.name)}\n${formatDivergence(failed.divergence)}\n`
    : '';
  const other = emulator.id === DEFAULT_EMULATOR ? 'ROM' : `ROM in ${emulator.name}`;
  return `${report}\n${verdictLine(outcomes, other, seconds)}${caveat}`;
}

function toJson(outcomes: RomOutcome[], emulator: ChosenEmulator): object {
  return {
    emulator: emulator.id,
    ...outcomesJson(outcomes),
    undelivered: outcomes.flatMap(({ name, undelivered }) =>
      undelivered ? [{ replay: name, frame: undelivered.frame, buttons: undelivered.buttons }] : [],
    ),
  };
}
