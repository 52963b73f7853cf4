// Plays a seed's batches side by side, and hands their games back in order.

import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defer, finalize, from, mergeAll, Observable, takeWhile } from 'rxjs';
import { Tinypool } from 'tinypool';
import { aboutFile } from '../../src/text/messages.ts';
import { PACKAGE_ROOT } from '../bundled.ts';
import { DEFAULT_EMULATOR } from '../emulators/choose.ts';
import { coreFailure } from '../emulators/libretro/watchdog.ts';
import type { Counterpart, RomChoice } from '../sides/side.ts';
import { BATCH_FRAMES, type Batch, fuzzBatch, type GameSeries } from './batch.ts';

export interface Search extends Omit<Batch, 'index'> {
  jobs: number;
}

type RunBatch = (batch: Batch) => Promise<GameSeries[]>;

/** Batches in hand for each worker, so that none waits while an earlier batch is finished. */
const BATCHES_AHEAD = 3;

async function* batches(
  { jobs, ...search }: Search,
  run: RunBatch,
): AsyncGenerator<GameSeries[], void> {
  const running: Promise<GameSeries[]>[] = [];
  for (let index = 0; index * BATCH_FRAMES < search.frames; index++) {
    const frames = Math.min(BATCH_FRAMES, search.frames - index * BATCH_FRAMES);
    const result = run({ ...search, index, frames });
    // Its error is thrown in its turn, if that comes.
    result.catch(() => {});
    if (running.push(result) >= jobs) yield* running.splice(0, 1);
  }
  yield* running;
}

/** The stream ends with the frames, the last divergence allowed, or a failure of the other side. */
function inOrder(search: Search, run: RunBatch): Observable<GameSeries> {
  let divergences = 0;
  const goesOn = ({ failing }: GameSeries): boolean =>
    !failing || (!failing.problem.failure && ++divergences < search.maxDivergences);
  return from(batches(search, run)).pipe(mergeAll(), takeWhile(goesOn, true));
}

/**
 * The test ROM plays in workers, and a program in its own processes. Unsubscribing ends them.
 *
 * @param onPlayed Hears of a libretro core's frames as they go by, since its batch may take minutes.
 */
export function fuzzGames(
  search: Search,
  other: Counterpart,
  onPlayed: (frames: number) => void,
): Observable<GameSeries> {
  if (other.choice) return inWorkers(search, other.choice, onPlayed);
  return defer(() => {
    const controller = new AbortController();
    setMaxListeners(search.jobs, controller.signal);
    const run: RunBatch = (batch) => fuzzBatch(batch, other, { signal: controller.signal });
    return inOrder(search, run).pipe(finalize(() => controller.abort()));
  });
}

/** A worker process sends its error as plain data. */
function throwAsError({ message }: Error): never {
  throw new Error(message);
}

function inWorkers(
  search: Search,
  rom: RomChoice,
  onPlayed: (frames: number) => void,
): Observable<GameSeries> {
  const threads = Math.min(search.jobs, Math.ceil(search.frames / BATCH_FRAMES));
  // A libretro core shares its process's standard output, and cannot be stopped in mid-call.
  const native = rom.emulator?.toLowerCase() !== DEFAULT_EMULATOR;
  return new Observable((subscriber) => {
    const pool = new Tinypool({
      filename: pathToFileURL(join(PACKAGE_ROOT, 'dist/rom-harness/fuzz/batch.js')).href,
      name: 'fuzzRom',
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
        subscriber.error(
          native
            ? aboutFile(rom.emulator, coreFailure(code, signal))
            : new Error(`a worker thread stopped, with status ${code}`),
        );
      });
    }
    // A worker that fails between two batches has no batch to reject.
    pool.on('error', (error) => subscriber.error(error));
    subscriber.add(() => void pool.destroy());
    const channel = native ? { postMessage: onPlayed } : undefined;
    const run: RunBatch = (batch) => pool.run([batch, rom], { channel }).catch(throwAsError);
    return inOrder({ ...search, jobs: threads * BATCHES_AHEAD }, run).subscribe(subscriber);
  });
}
