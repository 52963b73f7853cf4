// Runs of the built `tdx` command, timed from outside, so that its start-up counts too.

import { spawnSync } from 'node:child_process';
import { join, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface CommandRun {
  frames: number;
  /** Only `fuzz` counts them. */
  locks: number;
  seconds: number;
  /** The whole process's peak resident memory, its worker threads included. */
  peakMiB: number;
}

const REPORT_PEAK = `
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
`;

export function runCommand(...args: string[]): CommandRun {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const started = performance.now();
  const { status, stdout, output } = spawnSync(
    process.execPath,
    [preload, join(DIST, 'src/cli/main.js'), ...args, '--json'],
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit', 'pipe'] },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`tdx ${args.join(' ')} ended with status ${status}.`);
  const { frames, locks } = JSON.parse(stdout);
  return { frames, locks, seconds, peakMiB: Number(output[3]) / 1024 };
}

export const DIST: string = join(import.meta.dirname, '../../dist');

export const { createGame }: typeof import('../../src/index.ts') = await import(
  pathToFileURL(join(DIST, 'src/index.js')).href
);
