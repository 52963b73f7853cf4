// Plants each fault in a copy of the engine or the ROM, and fails unless `tdx fuzz` finds a
// divergence. A crash, a hang or a failed build does not count. It prints a table of the faults.
//
//   npm run test:faults -- [--replays] [WORDS]
//
// WORDS picks the faults whose names hold them. --replays adds what `tdx verify` makes of each.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { from, lastValueFrom, mergeMap } from 'rxjs';
import { showProgress } from '../src/cli/output.ts';
import { countFrames } from '../src/input/inputs.ts';
import { counted, grouped } from '../src/text/numbers.ts';
import { buildCopy, type Report } from './faults/build.ts';
import { ENGINE_FAULTS } from './faults/engine.ts';
import { type Fault, faultyText, SOURCES } from './faults/fault.ts';
import { ROM_FAULTS } from './faults/rom.ts';

/** As many as CI fuzzes, so that its run would have shown every fault here. */
const FRAMES = 1_000_000;
const FUZZ = ['fuzz', '--seed', '1', '--max-divergences', '1'];

interface Catch {
  frames: number;
  replay: string;
  inputs: number;
  fields: string[];
  /** Whether the bundled replays show it too, if that was asked. */
  byReplays?: boolean;
}

const { values: flags, positionals } = parseArgs({
  options: { replays: { type: 'boolean' } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), 'tdx-faults-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

function firstDivergence(
  { divergences, failures }: Report,
  none: string,
): Report['divergences'][0] {
  if (divergences.length > 0) return divergences[0];
  throw new Error(failures.length > 0 ? `not by comparison: ${failures[0].message}` : none);
}

async function hunt(fault: Fault): Promise<Catch> {
  const folder = mkdtempSync(join(scratch, 'fault-'));
  const tdx = await buildCopy(folder, [fault.side], fault);
  const run = await tdx(...FUZZ, '--frames', `${FRAMES}`, '--jobs', '1', '--out', folder);
  const { replay, frame, fields } = firstDivergence(run, `it survived ${grouped(FRAMES)} frames`);
  const again = firstDivergence(await tdx('verify', replay), 'its shrunk replay does not show it');
  if (again.frame !== frame) throw new Error('its shrunk replay shows it on another frame');
  return {
    frames: run.frames,
    replay,
    inputs: countFrames(JSON.parse(readFileSync(replay, 'utf8')).inputs),
    fields: fields.map(({ name }) => name),
    byReplays: flags.replays && (await tdx('verify')).divergences.length > 0,
  };
}

/** With no fault, the same copies must match on all the frames and replays that caught one. */
async function control(catches: Catch[]): Promise<string> {
  const folder = mkdtempSync(join(scratch, 'control-'));
  const tdx = await buildCopy(folder, ['engine', 'ROM']);
  const frames = Math.max(1, ...catches.map(({ frames }) => frames));
  const fuzzed = await tdx(...FUZZ, '--frames', `${frames}`, '--out', folder);
  const replayed = await tdx('verify', ...catches.map(({ replay }) => replay));
  if (fuzzed.ok && replayed.ok) {
    return `With no fault, ${counted(fuzzed.frames, 'frame')} and every shrunk replay match.`;
  }
  process.exitCode = 1;
  return 'THE CONTROL FAILED: the two sides differ with no fault planted.';
}

function row({ side, name }: Fault, result: Catch | Error): string[] {
  if (result instanceof Error) return [side, name, `NOT CAUGHT: ${result.message.trim()}`];
  const { frames, inputs, fields, byReplays } = result;
  const named = fields.slice(0, 3).map((field) => `\`${field}\``);
  const shown = [...named, ...(fields.length > 3 ? ['…'] : [])].join(', ');
  const replays = flags.replays ? [byReplays ? 'yes' : 'no'] : [];
  return [side, name, grouped(frames), `${inputs}`, shown, ...replays];
}

const words = positionals.join(' ').toLowerCase();
const faults = [...ENGINE_FAULTS, ...ROM_FAULTS].filter(({ side, name }) =>
  `${side} ${name}`.toLowerCase().includes(words),
);
if (faults.length === 0) throw new Error(`No fault's name holds "${words}".`);
// A fault that no longer fits the code stops the run before any time goes into the others.
for (const fault of faults) faultyText(fault, SOURCES[fault.side]);

const results = new Map<Fault, Catch | Error>();
async function settle(fault: Fault): Promise<void> {
  results.set(fault, await hunt(fault).catch((error: Error) => error));
  showProgress(`${results.size} of ${counted(faults.length, 'fault')}`);
}
await lastValueFrom(from(faults).pipe(mergeMap(settle, availableParallelism())));
showProgress();

const head = ['Side', 'Fault', 'Frames to detection', 'Shrunk to', 'Fields that differ'];
if (flags.replays) head.push('Bundled replays show it');
const rows = faults.map((fault) => row(fault, results.get(fault) as Catch | Error));
for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);

const catches = [...results.values()].filter(
  (result): result is Catch => !(result instanceof Error),
);
if (catches.length < faults.length) process.exitCode = 1;
console.log(`\nCaught ${catches.length} of ${counted(faults.length, 'fault')}.`);
console.log(await control(catches));
