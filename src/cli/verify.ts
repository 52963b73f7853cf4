import type { Command } from 'commander';
import { bundledReplays } from '../../rom-harness/bundled.ts';
import {
  type ChosenEmulator,
  chooseEmulator,
  DEFAULT_EMULATOR,
} from '../../rom-harness/emulators/choose.ts';
import {
  type Divergence,
  formatDivergence,
  lockstep,
  RomError,
  UndeliverableInput,
} from '../../rom-harness/index.ts';
import { canPlay, checkCanPlay } from '../../rom-harness/lockstep/block.ts';
import { InputError } from '../engine/input-error.ts';
import type { Replay } from '../replay/replay.ts';
import { inFile, printable } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { withExamples } from './arguments.ts';
import { emulatorOption } from './emulator-option.ts';
import { readRomReplay, readTestRom } from './files.ts';
import { coloured, Exit, note, print, showProgress } from './output.ts';
import { addCartridgeOptions, verifyCartridge } from './verify-cartridge.ts';

interface Options {
  rom?: string;
  emulator: string;
  screen?: true;
  json?: true;
}

interface Outcome {
  name: string;
  ok: boolean;
  /** Frames compared, the one before the first input included. */
  frames: number;
  divergence?: Divergence;
  failure?: RomError;
  /** Where the replay was cut short. The frames before it matched, and no later one is counted. */
  undelivered?: UndeliverableInput;
}

export function addCommand(program: Command): void {
  const command = program
    .command('verify')
    .description('run the engine and the ROM in lockstep, and compare them on every frame')
    .argument('[replays...]', 'replay files (default: the bundled ones)')
    .option('--rom <file>', 'another build of the test ROM')
    .addOption(emulatorOption())
    .option('--screen', 'have the ROM draw and keep up with VBlank, as on a console (slow)')
    .option('--json', 'print one JSON object')
    .action(run);
  addCartridgeOptions(command);
  withExamples(
    command,
    'tdx verify',
    'tdx verify game.json --json',
    'tdx verify --emulator gambatte',
  );
}

async function run(paths: string[], options: Options): Promise<void> {
  if (await verifyCartridge(paths, options)) return;
  // All is read first, so that a bad file is named before any time goes into the others.
  const rom = readTestRom(options.rom);
  const replays = paths.length > 0 ? namedReplays(paths, rom) : playableBundled(rom);
  const emulator = chooseEmulator(options.emulator);

  const started = performance.now();
  const outcomes: Outcome[] = [];
  for (const { name, replay } of replays) {
    const outcome = await verifyReplay(name, replay, rom, options);
    outcomes.push(outcome);
    if (!outcome.ok) process.exitCode = Exit.Divergence;
    if (!options.json) print(outcomeLine(outcome, emulator));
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

interface NamedReplay {
  name: string;
  replay: Replay;
}

function namedReplays(paths: string[], rom: Uint8Array): NamedReplay[] {
  return paths.map((path) => {
    const replay = readRomReplay(path);
    inFile(path, () => checkCanPlay(rom, replay));
    return { name: path, replay };
  });
}

function playableBundled(rom: Uint8Array): NamedReplay[] {
  const all = bundledReplays().map(({ name, path }) => ({ name, replay: readRomReplay(path) }));
  const playable = all.filter(({ replay }) => canPlay(rom, replay));
  if (playable.length < all.length) {
    note(
      `${counted(all.length - playable.length, 'replay')} left out, as the ROM has the ` +
        'version 1 block; write it again with "tdx rom"',
    );
  }
  return playable;
}

async function verifyReplay(
  name: string,
  replay: Replay,
  rom: Uint8Array,
  { screen, emulator }: Options,
): Promise<Outcome> {
  const outcome: Outcome = { name, ok: true, frames: 0 };
  const progress = setInterval(
    () => showProgress(`${printable(name)}: ${counted(outcome.frames, 'frame')}`),
    200,
  );
  try {
    await lockstep(replay, { rom, screen, emulator }).forEach(({ divergence }) => {
      outcome.frames++;
      if (divergence) Object.assign(outcome, { ok: false, divergence });
    });
    return outcome;
  } catch (error) {
    if (error instanceof RomError) return { ...outcome, ok: false, failure: error };
    if (error instanceof UndeliverableInput) return { ...outcome, undelivered: error };
    throw error;
  } finally {
    clearInterval(progress);
    showProgress();
  }
}

function totalFrames(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { frames }) => sum + frames, 0);
}

function outcomeLine(outcome: Outcome, emulator: ChosenEmulator): string {
  const { name, ok, frames, divergence, failure, undelivered } = outcome;
  const line = `${grouped(frames).padStart(10)}  ${printable(name)}`;
  if (undelivered) {
    const { buttons, frame } = undelivered;
    return `partial${line}: ${emulator.name} cannot deliver ${buttons} on frame ${frame}`;
  }
  if (ok) return `${coloured('green', 'match  ')}${line}`;
  if (!divergence) return `${coloured('red', 'FAIL   ')}${line}: ${failure?.message}`;
  const fields = divergence.fields.map((field) => field.name).join(', ');
  return `${coloured('red', 'DIVERGE')}${line}: frame ${divergence.frame}, ${fields}`;
}

function summary(outcomes: Outcome[], emulator: ChosenEmulator, seconds: number): string {
  const frames = counted(totalFrames(outcomes), 'frame');
  const replays = counted(outcomes.length, 'replay');
  const failed = outcomes.filter(({ ok }) => !ok);
  const cut = outcomes.filter(({ undelivered }) => undelivered).length;
  const caveat =
    cut === 0
      ? ''
      : `\n${counted(cut, 'replay')} stopped early, at buttons that this build of ${emulator.name} cannot deliver; the frames from there on were not compared.`;
  if (failed.length === 0) {
    const where = emulator.id === DEFAULT_EMULATOR ? '' : ` in ${emulator.name}`;
    return `\nThe engine and the ROM${where} match on ${frames} of ${replays} (${seconds.toFixed(1)} s).${caveat}`;
  }
  const [{ name, divergence }] = failed;
  const report = divergence ? `\n${printable(name)}\n${formatDivergence(divergence)}\n` : '';
  return `${report}\n${failed.length} of ${replays} did not match; ${frames} compared.${caveat}`;
}

function toJson(outcomes: Outcome[], emulator: ChosenEmulator): object {
  return {
    frames: totalFrames(outcomes),
    emulator: emulator.id,
    replays: outcomes.map(({ name, ok, frames }) => ({ name, ok, frames })),
    divergences: outcomes.flatMap(({ name, divergence }) =>
      divergence ? [{ replay: name, ...divergence }] : [],
    ),
    failures: outcomes.flatMap(({ name, failure }) =>
      failure ? [{ replay: name, frame: failure.frame, message: failure.message }] : [],
    ),
    undelivered: outcomes.flatMap(({ name, undelivered }) =>
      undelivered ? [{ replay: name, frame: undelivered.frame, buttons: undelivered.buttons }] : [],
    ),
  };
}
