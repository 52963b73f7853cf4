// This build beside another, through the library's entry point and the command.

import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { stackingPlayer } from '../rom-harness/fuzz/players.ts';
import { startState } from '../src/engine/dx/setup.ts';
import { step } from '../src/engine/dx/step.ts';
import type { DxOptions, DxView } from '../src/index.ts';
import { resolveDxSetup } from '../src/replay/dx-setup.ts';
import { DIST } from './lockstep/command.ts';
import { TAPE } from './lockstep/rates.ts';
import type { Workloads } from './lockstep/workloads.ts';
import { median } from './median.ts';

const FRAMES = 250_000;
const CLONES = 10_000;

const SETUP: DxOptions = { level: 9 };

/** The stacker's inputs for each game from seed 0 on, one after another. */
function stackingTape(): Uint8Array {
  const tape = new Uint8Array(FRAMES);
  for (let seed = 0, at = 0; at < tape.length; seed++) {
    const game = startState(resolveDxSetup({ ...SETUP, seed }));
    const stacker = stackingPlayer({ tetrises: true, softDrop: true });
    for (; game.phase !== 'over' && at < tape.length; at++) {
      tape[at] = stacker(game);
      step(game, tape[at]);
    }
  }
  return tape;
}

/** Each build gets its own copy of the loops, so that neither is compiled for the other's code. */
async function load(dist: string): Promise<Workloads> {
  const { createGame } = await import(pathToFileURL(join(dist, 'src/index.js')).href);
  const { workloads } = await import(`./lockstep/workloads.ts?${encodeURIComponent(dist)}`);
  return workloads(createGame, SETUP);
}

function seconds(run: () => unknown): number {
  const started = performance.now();
  run();
  return (performance.now() - started) / 1000;
}

/** Each round's seconds for each run. The runs take turns, so that all see the same machine. */
function timeRounds(rounds: number, runs: (() => unknown)[]): number[][] {
  return Array.from({ length: rounds }, () => runs.map(seconds));
}

/** A shared machine changes speed by the second, so a ratio is taken within each round. */
function printRow(name: string, unit: number, rounds: number[][]): void {
  const [theirs, ours] = [0, 1].map((at) => median(rounds.map((round) => round[at] * unit)));
  const ratio = median(rounds.map(([other, own]) => other / own));
  console.log(`| ${name} | ${theirs.toFixed(1)} | ${ours.toFixed(1)} | ${ratio.toFixed(2)} |`);
}

function compareEngines(builds: Workloads[]): void {
  const [stacking, idle] = [stackingTape(), new Uint8Array(TAPE.length)];
  const runs: [name: string, count: number, run: (build: Workloads) => DxView][] = [
    ['`step`, random buttons', FRAMES, (build) => build.play(TAPE, FRAMES)],
    ["`step`, a stacking player's inputs", FRAMES, (build) => build.play(stacking, FRAMES)],
    ['`step`, no input', FRAMES, (build) => build.play(idle, FRAMES)],
    ['`clone`', CLONES, (build) => build.clone(stacking.subarray(0, 2000), CLONES)],
  ];
  for (const [name, count, run] of runs) {
    const [theirs, ours] = builds.map(run);
    if (!isDeepStrictEqual(theirs, ours)) throw new Error(`The builds end apart: ${name}`);
    const timed = builds.map((build) => () => run(build));
    printRow(`${name}, ns`, 1e9 / count, timeRounds(300, timed));
  }
}

function compareCommands(dists: string[]): void {
  const node =
    (...args: string[]) =>
    (): unknown =>
      execFileSync(process.execPath, args, { stdio: 'ignore' });
  const tdx = (command: string): (() => unknown)[] =>
    dists.map((dist) => node(join(dist, 'src/cli/main.js'), ...command.split(' ')));
  for (const command of ['--version', 'power --score 5000 --lines 30']) {
    const rounds = timeRounds(30, [node('-e', '0'), ...tdx(command)]);
    const name = `\`tdx ${command.split(' ')[0]}\`, ms over a bare \`node -e 0\``;
    const extra = rounds.map(([bare, ...times]) => times.map((time) => time - bare));
    printRow(name, 1000, extra);
  }
  printRow(
    '`tdx fuzz --jobs 1`, s for 300,000 frames',
    1,
    timeRounds(5, tdx('fuzz --jobs 1 --frames 300000')),
  );
}

/** @param other A checkout that has been built. */
export async function compareWith(other: string): Promise<void> {
  const dists = [resolve(other, 'dist'), DIST];
  console.log('| Time | The other build | This build | Ratio |\n|---|--:|--:|--:|');
  compareEngines(await Promise.all(dists.map(load)));
  compareCommands(dists);
}
