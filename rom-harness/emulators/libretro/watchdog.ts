// A core is native code, and nothing in its process can interrupt it or outlive its crash. So the
// harness runs cores in processes that it can afford to lose. In each, a thread watches the calls
// into the core, and ends the process with a status that tells the parent why.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../../src/engine/input-error.ts';
import { PACKAGE_ROOT } from '../../bundled.ts';

/** Set in the environment of such a process. A program that only uses the library is never ended. */
export const EXPENDABLE = 'TDX_EXPENDABLE_PROCESS';

/** Even a slow core takes under a hundredth of a second over a frame. */
export const STUCK_SECONDS = 5;
export const MOST_GIBIBYTES = 1;
export const WatchdogStatus = { Stuck: 124, Swollen: 125, Orphaned: 126 } as const;

/** Whether a call is under way, a count of the signs of progress, and whether the thread is ready. */
export const [IN_CALL, BEATS, READY] = [0, 1, 2];
const pulse = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));

const THREAD = join(PACKAGE_ROOT, 'dist/rom-harness/emulators/libretro/watchdog-thread.js');
const parent = process.ppid;
let thread: Worker | undefined;

export function startWatchdog(): void {
  if (thread || !process.env[EXPENDABLE]) return;
  thread = new Worker(THREAD, { workerData: { pulse, parent }, execArgv: [] });
  thread.unref();
  // A process that ends while the thread is still loading koffi aborts, as if its core had crashed.
  Atomics.wait(pulse, READY, 0, 60_000);
}

export function beat(): void {
  pulse[BEATS]++;
}

/** The same native function, under the watch. */
export function watched<Given extends unknown[], Result>(
  call: (...given: Given) => Result,
): (...given: Given) => Result {
  return (...given) => {
    beat();
    pulse[IN_CALL] = 1;
    try {
      return call(...given);
    } finally {
      pulse[IN_CALL] = 0;
    }
  };
}

/** Why a process with a core in it ended before its work was done. */
export function coreFailure(status: number | null, signal?: string | null): InputError {
  if (status === WatchdogStatus.Stuck) {
    return new InputError(
      `hangs: it made no progress for ${STUCK_SECONDS} seconds. Some cores do so on a ROM that ` +
        'keeps switching its screen off and on; WasmBoy does not',
    );
  }
  if (status === WatchdogStatus.Swollen) {
    return new InputError(`takes too much memory: over ${MOST_GIBIBYTES} GiB`);
  }
  return new InputError(`crashes: its process ended with ${signal ?? `status ${status}`}`);
}

// A program that keeps switching its screen off and on never finishes a video frame, so a core never
// returns from running one, and libretro has no way to interrupt it. But sound keeps coming, and
// from its callback the program can be overwritten with one that stands still. A core that holds
// its sound back is left to the watchdog.

/** A second of sound or more, even if a core states too low a rate. A frame brings a sixtieth. */
export function stalledSamples(sampleRate: number): number {
  return Math.max(200_000, sampleRate);
}

/** `nop` and a `jr` to itself. Entered at any byte, a run of these ends in that jump. */
const STAND_STILL = Uint8Array.of(0x00, 0x18, 0xfe);

/** Where the two banks of ROM and the two of work RAM begin. */
const PROGRAM_AREAS = [0x0000, 0x4000, 0xc000, 0xd000];

export function stopProgram(memoryMap: ReadonlyMap<number, Buffer>): void {
  for (const start of PROGRAM_AREAS) memoryMap.get(start)?.fill(STAND_STILL);
}
