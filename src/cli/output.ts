// Results go to standard output, and progress to standard error.

import { once } from 'node:events';
import { styleText } from 'node:util';
import { printable } from '../text/messages.ts';

/** The last is what a shell reports for a command that Ctrl-C ended. */
export const Exit = { Success: 0, Divergence: 1, BadInput: 2, Interrupted: 130 } as const;

const CHUNK_LENGTH = 64 * 1024;
const PROGRESS_MILLISECONDS = 200;
/** The pace of less than this says little. */
const PACE_MILLISECONDS = 1000;

/** `tdx trace … | head` is no failure. A full disk is one. */
export function endQuietlyOnClosedPipe(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(`tdx: cannot write the output: ${error.message}\n`);
    process.exit(Exit.BadInput);
  });
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** A remark that is no failure. */
export function note(text: string): void {
  process.stderr.write(`tdx: note: ${printable(text)}\n`);
}

/** Writes any amount of text in constant memory, and waits when the reader is slow. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  try {
    for (const piece of pieces) {
      chunk += piece;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
      chunk = '';
      // Lets the news of a closed pipe arrive.
      await new Promise(setImmediate);
    }
  } finally {
    process.stdout.write(chunk);
  }
}

export function coloured(colour: 'green' | 'red', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;
}

/** Rewrites the terminal's last line, and keeps its ending in view. With no text it wipes the line. */
export function showProgress(text = '', ending = ''): void {
  const { isTTY, columns } = process.stderr;
  const room = (columns || 80) - 1;
  const line = text.slice(0, Math.max(0, room - ending.length)) + ending;
  if (isTTY) process.stderr.write(`\r\x1b[K${line.slice(0, room)}`);
}

/** What is being done, and the share of the whole that is done, if that is known. */
type Standing = () => [text: string, share?: number];

function roughly(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** The progress of one long job, with the time left at its pace so far. */
export class Progress {
  #shownAt = performance.now();
  #first: { time: number; share: number } | undefined;

  /** For work that never gives way. It is cheap enough to call on every frame. */
  tick(standing: Standing): void {
    if (process.stderr.isTTY && performance.now() - this.#shownAt >= PROGRESS_MILLISECONDS) {
      this.#show(standing);
    }
  }

  /** For work that lets timers run. It wipes the line at the end. */
  async during<T>(work: Promise<T>, standing: Standing): Promise<T> {
    const timer = setInterval(() => this.tick(standing), PROGRESS_MILLISECONDS / 2);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      showProgress();
    }
  }

  #show(standing: Standing): void {
    const [[text, share = 0], time] = [standing(), performance.now()];
    this.#shownAt = time;
    // Starting up is no part of the pace.
    if (share > 0) this.#first ??= { time, share };
    const first = this.#first ?? { time, share };
    const [spent, gained] = [time - first.time, share - first.share];
    const seconds = ((spent / 1000) * (1 - share)) / gained;
    const isKnown = spent >= PACE_MILLISECONDS && gained > 0 && share < 1;
    showProgress(text, isKnown ? `, about ${roughly(seconds)} left` : '');
  }
}
