// Another implementation as a program: one run for each replay, watched, and always ended.

import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import spawn from 'cross-spawn';
import { InputError } from '../../src/engine/input-error.ts';
import { type Replay, withHead } from '../../src/replay/replay.ts';
import { aboutFile } from '../../src/text/messages.ts';
import { counted } from '../../src/text/numbers.ts';
import { linesOf, type TextLine, TraceError, type TraceSource } from './trace-lines.ts';

const SILENT_SECONDS = 10;
/** Of standard error, between two lines of the trace. */
const FLOOD_MEBIBYTES = 64;
const QUOTED_BYTES = 2000;
/** How long its pipes must stay empty once it has exited. */
const DRAINED_MILLISECONDS = 50;
const WINDOWS = process.platform === 'win32';

export interface Program {
  path: string;
  args: readonly string[];
  /** How long it may take over a line, where the protocol's ten seconds are too long to wait. */
  silentSeconds?: number;
}

/** Each with the folder that holds its input. */
const running = new Map<ChildProcess, string>();
process.on('exit', () => [...running.keys()].forEach(endWithChildren));

function endWithChildren(child: ChildProcess): void {
  const folder = running.get(child);
  if (folder === undefined) return;
  running.delete(child);
  if (child.pid !== undefined) killGroup(child.pid);
  try {
    // Only now, since Windows does not let go of an open file.
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A daemon of the program's still holds it there, which is no fault in the trace.
  }
}

function killGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** One line with every key, and the inputs in one spelling, so that a program needs no defaults. */
function replayText(replay: Replay): string {
  const inputs = replay.inputs.trim().toUpperCase().replace(/\s+/g, ' ');
  return `${JSON.stringify(withHead({ ...replay, inputs }))}\n`;
}

/** Standard input is a file, since Node's pipes are sockets and /dev/stdin opens none. */
function start({ path, args }: Program, input: string): ChildProcess {
  const folder = fs.mkdtempSync(join(tmpdir(), 'tdx-'));
  let file: number | undefined;
  let child: ChildProcess | undefined;
  try {
    fs.writeFileSync(join(folder, 'replay.json'), input);
    file = fs.openSync(join(folder, 'replay.json'), 'r');
    // Detached, it leads a process group, which can be ended whole.
    child = spawn(path, args, { stdio: [file, 'pipe', 'pipe'], detached: !WINDOWS });
    running.set(child, folder);
    return child;
  } catch (error) {
    throw file === undefined ? error : aboutFile(path, startError(path, error as Error));
  } finally {
    if (file !== undefined) fs.closeSync(file);
    if (!child) fs.rmSync(folder, { recursive: true });
  }
}

function startError(path: string, { code, message }: NodeJS.ErrnoException): InputError {
  const reason = new Map(getSystemErrorMap().values()).get(code ?? '') ?? message;
  const advice =
    code === 'EACCES'
      ? '; for a script, give its interpreter to --exec and its path to --arg'
      : /\s/.test(path)
        ? '; no shell is used, so give each argument with --arg'
        : fs.existsSync(path) && !/[/\\]/.test(path)
          ? '; put ./ before a program in this folder'
          : '';
  return new InputError(`cannot be started: ${reason}${advice}`);
}

/** One run of a program on one replay. */
export class ProgramRun implements TraceSource {
  readonly name: string;
  readonly lines: AsyncIterator<TextLine, void>;
  readonly #child: ChildProcess;
  readonly #stdout: Socket;
  readonly #stderr: Readable;
  readonly #silence: NodeJS.Timeout;
  #stderrEnd = Buffer.alloc(0);
  #stderrSinceLine = 0;
  #drained = false;
  /** Why it was ended from here, which says more than the signal that did it. */
  #verdict: Error | undefined;

  constructor(program: Program, replay: Replay) {
    const { path, silentSeconds = SILENT_SECONDS } = program;
    const child = start(program, replayText(replay));
    this.name = path;
    this.#child = child;
    this.#stdout = child.stdout as Socket;
    this.#stderr = child.stderr as Readable;
    this.#silence = setTimeout(() => {
      const wait = counted(silentSeconds, 'second');
      this.stop(new TraceError(`the program was silent: no line and no exit for ${wait}`, true));
    }, silentSeconds * 1000);
    child.on('error', (error) => this.stop(startError(path, error)));
    child.on('exit', () => {
      endWithChildren(child);
      this.#closeWhenDrained();
    });
    this.#stderr.on('data', (chunk: Buffer) => this.#hearStderr(chunk));
    const closed = once(child, 'close').catch(() => {});
    this.lines = this.#watched(linesOf(this.#output(closed)));
  }

  get stderr(): string {
    return this.#stderrEnd.toString().trim();
  }

  close = (): void => {
    clearTimeout(this.#silence);
    endWithChildren(this.#child);
    this.#stdout.destroy();
    this.#stderr.destroy();
  };

  /** Ends it, and has its lines fail with this error. */
  stop(verdict: Error): void {
    this.#verdict ??= verdict;
    this.close();
  }

  /**
   * A daemon that the program has left behind holds the pipes open for ever. All that the program
   * wrote is in them by now, so they are closed when that has been read.
   */
  async #closeWhenDrained(): Promise<void> {
    const stdout = this.#stdout;
    while (!this.#drained && !(stdout.destroyed && this.#stderr.destroyed)) {
      const [wasEmpty, before] = [stdout.readableLength === 0, stdout.bytesRead];
      await delay(DRAINED_MILLISECONDS, undefined, { ref: false });
      // However late that timer is, the pipes are looked at before this goes on.
      await nextTurn();
      this.#drained = wasEmpty && stdout.bytesRead === before;
    }
    this.close();
  }

  #hearStderr(chunk: Buffer): void {
    this.#stderrEnd = Buffer.concat([this.#stderrEnd, chunk]).subarray(-QUOTED_BYTES);
    this.#stderrSinceLine += chunk.length;
    if (this.#stderrSinceLine <= FLOOD_MEBIBYTES * 2 ** 20) return;
    const flood = `over ${FLOOD_MEBIBYTES} MiB with no line of the trace`;
    this.stop(new TraceError(`the program flooded standard error: ${flood}`, true));
  }

  /** Its status is judged before its last, perhaps broken, line. */
  async *#output(closed: Promise<unknown>): AsyncGenerator<Uint8Array, void> {
    try {
      yield* this.#stdout;
    } catch (error) {
      if (!this.#drained) throw this.#verdict ?? error;
    }
    await closed;
    if (this.#verdict) throw this.#verdict;
    const { exitCode, signalCode } = this.#child;
    if (signalCode) throw new TraceError(`the program was ended by ${signalCode}`);
    if (exitCode !== 0) throw new TraceError(`the program failed with status ${exitCode}`);
  }

  async *#watched(lines: AsyncIterable<TextLine>): AsyncGenerator<TextLine, void> {
    for await (const line of lines) {
      this.#silence.refresh();
      this.#stderrSinceLine = 0;
      yield line;
    }
  }
}
