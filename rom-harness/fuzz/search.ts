// Spreads batches over workers, and hands their games back in order.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { from, mergeAll, Observable, takeWhile } from 'rxjs';
import { Tinypool } from 'tinypool';
import { DEFAULT_EMULATOR } from '../emulators/choose.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { BATCH_FRAMES, type Batch, type Stretch } from './batch.ts';

export interface Search {
  seed: number;
  frames: number;
  jobs: number;
  rom: Uint8Array;
  emulator: string;
  maxDivergences: number;
}

/** Batches in hand for each worker, so that none waits while an earlier batch is finished. */
const BATCHES_AHEAD = 3;

/** A worker process sends its error as plain data. */
function throwAsError({ message }: Error): never {
  throw new Error(message);
}

async function* batches(pool: Tinypool, search: Search): AsyncGenerator<Stretch[], void> {
  const { seed, frames, jobs, rom, emulator, maxDivergences } = search;
  const running: Promise<Stretch[]>[] = [];
  for (let index = 0; index * BATCH_FRAMES < frames; index++) {
    const size = Math.min(BATCH_FRAMES, frames - index * BATCH_FRAMES);
    const result = pool
      .run({
        seed,
        index,
        frames: size,
        rom,
        emulator,
        maxDivergences,
      } satisfies Batch)
      .catch(throwAsError);
    // Ending the pool rejects the batches that nobody waits for any more.
    result.catch(() => {});
    if (running.push(result) > jobs * BATCHES_AHEAD) yield* running.splice(0, 1);
  }
  yield* running;
}

/**
 * The seed's games, the same for any number of jobs. The stream ends with the frames, the last
 * divergence allowed, or a failure of the ROM. Unsubscribing ends the workers.
 */
export function fuzzedStretches(search: Search): Observable<Stretch> {
  const threads = Math.min(search.jobs, Math.ceil(search.frames / BATCH_FRAMES));
  // A libretro core shares its process's standard output, and cannot be stopped in mid-call.
  const native = search.emulator.toLowerCase() !== DEFAULT_EMULATOR;
  return new Observable((subscriber) => {
    const pool = new Tinypool({
      filename: pathToFileURL(join(PACKAGE_ROOT, 'dist/rom-harness/fuzz/batch.js')).href,
      name: 'fuzzBatch',
      runtime: native ? 'child_process' : 'worker_threads',
      serialization: 'advanced',
      // A worker process would otherwise get none, and so no LIBRETRO_DIRECTORY.
      env: process.env as Record<string, string>,
      minThreads: threads,
      maxThreads: threads,
      // Left alone, V8 doubles the young generation some way into a run, which adds 16 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    // The pool does not notice a thread that exits, and would wait for its batch for ever.
    for (const thread of pool.threads) {
      thread.once('exit', (code: number | null, signal?: string) => {
        const worker = native ? 'process' : 'thread';
        subscriber.error(new Error(`a worker ${worker} stopped, with status ${code ?? signal}`));
      });
    }
    // A worker that fails between two batches has no batch to reject.
    pool.on('error', (error) => subscriber.error(error));
    subscriber.add(() => void pool.destroy());
    let divergences = 0;
    const goesOn = ({ failing }: Stretch): boolean =>
      !failing || (!failing.problem.failure && ++divergences < search.maxDivergences);
    return from(batches(pool, search))
      .pipe(mergeAll(), takeWhile(goesOn, true))
      .subscribe(subscriber);
  });
}
