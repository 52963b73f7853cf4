// This build's `step` and `clone` beside another build's, through the library's entry point.

import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Stacker } from '../rom-harness/players/stacker.ts';
import { startState } from '../src/engine/dx/start.ts';
import { step } from '../src/engine/dx/step.ts';
import { TIMING_V1 } from '../src/engine/dx/timing.ts';
import type { DxOptions, DxView } from '../src/index.ts';
import { resolveDxSetup } from '../src/replay/dx-setup.ts';
import { DIST } from './lockstep/built.ts';
import { TAPE } from './lockstep/rates.ts';
import type { Workloads } from './lockstep/workloads.ts';

const ROUNDS = 100;
const FRAMES = 250_000;
const CLONES = 10_000;

// Version 1's seven keys alone, which every release reads alike.
const { firstFall: _, gravityMargin: __, ...timing } = TIMING_V1;
const SETUP: DxOptions = { level: 9, timing };

/** The stacker's inputs for each game from seed 0 on, one after another. */
function stackingTape(): Uint8Array {
  const tape = new Uint8Array(FRAMES);
  for (let seed = 0, at = 0; at < tape.length; seed++) {
    const game = startState(resolveDxSetup({ ...SETUP, seed }));
    const stacker = new Stacker({ tetrises: true, softDrop: true });
    for (; game.phase !== 'over' && at < tape.length; at++) {
      tape[at] = stacker.buttons(game);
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

/** @param other A checkout that has been built. */
export async function compareWith(other: string): Promise<void> {
  const builds = [await load(resolve(other, 'dist')), await load(DIST)];
  const [stacking, idle] = [stackingTape(), new Uint8Array(TAPE.length)];
  const runs: [name: string, count: number, run: (build: Workloads) => DxView][] = [
    ['`step`, random buttons', FRAMES, (build) => build.play(TAPE, FRAMES)],
    ["`step`, a stacking player's inputs", FRAMES, (build) => build.play(stacking, FRAMES)],
    ['`step`, no input', FRAMES, (build) => build.play(idle, FRAMES)],
    ['`clone`', CLONES, (build) => build.clone(stacking.subarray(0, 2000), CLONES)],
  ];
  console.log('| Nanoseconds a call | The other build | This build | Ratio |\n|---|--:|--:|--:|');
  for (const [name, count, run] of runs) {
    const best = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const [theirs, ours] = builds.map((build, index) => {
        const started = performance.now();
        const end = run(build);
        best[index] = Math.min(best[index], ((performance.now() - started) * 1e6) / count);
        return end;
      });
      if (!isDeepStrictEqual(theirs, ours)) throw new Error(`The builds end apart: ${name}`);
    }
    console.log(
      `| ${name} | ${best.map((time) => time.toFixed(1)).join(' | ')} | ${(best[0] / best[1]).toFixed(2)} |`,
    );
  }
}
