// `--emulator`. A command that uses a libretro core runs again in a second process, so that the
// first is left to tell of it if the core takes that one down.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { DEFAULT_EMULATOR, EMULATORS } from '../../rom-harness/emulators/choose.ts';
import { coreFailure, EXPENDABLE } from '../../rom-harness/emulators/libretro/watchdog.ts';
import { aboutFile } from '../text/messages.ts';
import { Exit } from './output.ts';

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const STATUSES: readonly number[] = Object.values(Exit);
/** Added to the second process's status, so that a core that calls `exit(0)` is no match. */
const OURS = 100;

/** The standard three, and those that a shell has opened for the arguments, as for `<(…)`. */
function filesToPassOn(args: readonly string[]): (number | 'ignore')[] {
  const named = args.flatMap((arg) => /\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(arg)?.[1] ?? []);
  const files = [0, 1, 2, ...named.map(Number).filter((file) => existsSync(`/dev/fd/${file}`))];
  return Array.from({ length: Math.max(...files) + 1 }, (_, file) =>
    files.includes(file) ? file : 'ignore',
  );
}

/**
 * With a core, it returns only in the second process. The first ends as that one does.
 *
 * @throws {InputError} If the core crashes, hangs or swells.
 */
export async function isolateCore(emulator: string): Promise<void> {
  if (emulator.toLowerCase() === DEFAULT_EMULATOR) return;
  if (process.env[EXPENDABLE]) {
    process.on('exit', (status) => {
      process.exitCode = OURS + status;
    });
    return;
  }
  const args = [...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, [EXPENDABLE]: '1' };
  const child = spawn(process.execPath, args, { env, stdio: filesToPassOn(args) });
  // On Windows the console tells both, and a signal from here would be a kill.
  const passOn = (signal: NodeJS.Signals): unknown =>
    process.platform === 'win32' || child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  const [status, signal] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, passOn);

  if (STATUSES.includes(status - OURS)) process.exit(status - OURS);
  if (SIGNALS.includes(signal)) process.kill(process.pid, signal);
  throw aboutFile(emulator, coreFailure(status, signal));
}

export function emulatorOption(): Option {
  const help = `what runs the ROM: ${EMULATORS.join(', ')}, or a libretro core's path`;
  return new Option('--emulator <name>', help).default(DEFAULT_EMULATOR);
}
