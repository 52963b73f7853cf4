import { basename } from 'node:path';
import type { Command } from 'commander';
import { bundledReplayPaths } from '../../rom-harness/bundled.ts';
import { type Divergence, formatDivergence, lockstep, RomError } from '../../rom-harness/index.ts';
import { printable } from '../replay/errors.ts';
import type { Replay } from '../replay/replay.ts';
import { counted, grouped } from '../text/numbers.ts';
import { choice, withExamples } from './arguments.ts';
import { readRomReplay, readTestRom } from './files.ts';
import { coloured, Exit, print, showProgress } from './output.ts';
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
}

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('run the engine and the ROM in lockstep, and compare them on every frame')
    .argument('[replays...]', 'replay files (default: the bundled ones)')
    .option('--rom <file>', 'another build of the test ROM')
    .addOption(choice('--emulator <name>', 'what runs the ROM', ['wasmboy']))
    .option('--screen', 'have the ROM draw and keep up with VBlank, as on a console (slow)')
    .option('--json', 'print one JSON object')
    .action(run);
  addCartridgeOptions(command);
  withExamples(command, 'tdx verify', 'tdx verify game.json --json');
}

async function run(paths: string[], options: Options): Promise<void> {
  if (await verifyCartridge(paths, options)) return;
  // All is read first, so that a bad file is named before any time goes into the others.
  const rom = readTestRom(options.rom);
  const replays =
    paths.length > 0
      ? paths.map((path) => ({ name: path, replay: readRomReplay(path) }))
      : bundledReplayPaths().map((path) => ({ name: basename(path), replay: readRomReplay(path) }));

  const started = performance.now();
  const outcomes: Outcome[] = [];
  for (const { name, replay } of replays) {
    const outcome = await verifyReplay(name, replay, rom, options);
    outcomes.push(outcome);
    if (!outcome.ok) process.exitCode = Exit.Divergence;
    if (!options.json) print(outcomeLine(outcome));
    // A ROM that hangs would keep each of the other replays waiting as well.
    if (outcome.failure) break;
  }
  const seconds = (performance.now() - started) / 1000;
  print(options.json ? JSON.stringify(toJson(outcomes, options)) : summary(outcomes, seconds));
}

async function verifyReplay(
  name: string,
  replay: Replay,
  rom: Uint8Array,
  { screen }: Options,
): Promise<Outcome> {
  const outcome: Outcome = { name, ok: true, frames: 0 };
  const progress = setInterval(
    () => showProgress(`${printable(name)}: ${counted(outcome.frames, 'frame')}`),
    200,
  );
  try {
    await lockstep(replay, { rom, screen }).forEach(({ divergence }) => {
      outcome.frames++;
      if (divergence) Object.assign(outcome, { ok: false, divergence });
    });
    return outcome;
  } catch (error) {
    if (error instanceof RomError) return { ...outcome, ok: false, failure: error };
    throw error;
  } finally {
    clearInterval(progress);
    showProgress();
  }
}

function totalFrames(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { frames }) => sum + frames, 0);
}

function outcomeLine({ name, ok, frames, divergence, failure }: Outcome): string {
  const line = `${grouped(frames).padStart(10)}  ${printable(name)}`;
  if (ok) return `${coloured('green', 'match  ')}${line}`;
  if (!divergence) return `${coloured('red', 'FAIL   ')}${line}: ${failure?.message}`;
  const fields = divergence.fields.map((field) => field.name).join(', ');
  return `${coloured('red', 'DIVERGE')}${line}: frame ${divergence.frame}, ${fields}`;
}

function summary(outcomes: Outcome[], seconds: number): string {
  const frames = counted(totalFrames(outcomes), 'frame');
  const replays = counted(outcomes.length, 'replay');
  const failed = outcomes.filter(({ ok }) => !ok);
  if (failed.length === 0) {
    return `\nThe engine and the ROM match on ${frames} of ${replays} (${seconds.toFixed(1)} s).`;
  }
  const [{ name, divergence }] = failed;
  const report = divergence ? `\n${printable(name)}\n${formatDivergence(divergence)}\n` : '';
  return `${report}\n${failed.length} of ${replays} did not match; ${frames} compared.`;
}

function toJson(outcomes: Outcome[], { emulator }: Options): object {
  return {
    ok: outcomes.every(({ ok }) => ok),
    frames: totalFrames(outcomes),
    emulator,
    replays: outcomes.map(({ name, ok, frames }) => ({ name, ok, frames })),
    divergences: outcomes.flatMap(({ name, divergence }) =>
      divergence ? [{ replay: name, ...divergence }] : [],
    ),
    failures: outcomes.flatMap(({ name, failure }) =>
      failure ? [{ replay: name, frame: failure.frame, message: failure.message }] : [],
    ),
  };
}
