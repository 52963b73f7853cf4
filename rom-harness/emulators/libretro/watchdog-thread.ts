// The thread that watchdog.ts starts.

import { workerData } from 'node:worker_threads';
import { koffi } from './native.ts';
import {
  BEATS,
  IN_CALL,
  MOST_GIBIBYTES,
  READY,
  STUCK_SECONDS,
  WatchdogStatus,
} from './watchdog.ts';

const LOOKS_A_SECOND = 10;

const { pulse, parent } = workerData as { pulse: Int32Array; parent: number };
// Node's own exit would end only this thread, and a signal could not tell the reason.
const libc = koffi().load(process.platform === 'win32' ? 'msvcrt.dll' : null);
const exit = libc.func<(status: number) => never>('void _exit(int)');
Atomics.store(pulse, READY, 1);
Atomics.notify(pulse, READY);

let beats = 0;
/** Counted in looks and not by the clock, which also runs while the process is suspended. */
let still = 0;

setInterval(() => {
  const [inCall, now] = [Atomics.load(pulse, IN_CALL), Atomics.load(pulse, BEATS)];
  still = inCall && now === beats ? still + 1 : 0;
  beats = now;
  if (still >= STUCK_SECONDS * LOOKS_A_SECOND) exit(WatchdogStatus.Stuck);
  if (inCall && process.memoryUsage.rss() > MOST_GIBIBYTES * 2 ** 30) exit(WatchdogStatus.Swollen);
  if (process.ppid !== parent) exit(WatchdogStatus.Orphaned);
}, 1000 / LOOKS_A_SECOND);
