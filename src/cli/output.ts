// Results go to standard output, and progress to standard error.

import { once } from 'node:events';
import { styleText } from 'node:util';
import { printable } from '../text/messages.ts';

export const Exit = { Success: 0, Divergence: 1, BadInput: 2 } as const;

const CHUNK_LENGTH = 64 * 1024;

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

/** Rewrites the terminal's last line. With no text it wipes the line. */
export function showProgress(text = ''): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (columns || 80) - 1)}`);
}
