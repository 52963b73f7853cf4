// Reading and writing users' files, with every failure as one line that names the file.

import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { BUNDLED_ROM } from '../../rom-harness/bundled.ts';
import { checkRom, MAX_ROM_BYTES } from '../../rom-harness/gameboy/header.ts';
import { readAddresses } from '../../rom-harness/sides/rom-block.ts';
import { soloDx } from '../../rom-harness/sides/side.ts';
import { InputError, need } from '../engine/input-error.ts';
import { FORMATS, formatOfContents } from '../formats/formats.ts';
import { type DxReplay, parseReplay, type Replay } from '../replay/replay.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';

const WRITE_BITS = 0o222;

export function onFile<T>(path: string, verb: 'read' | 'written', work: () => T): T {
  return inFile(path, () => {
    try {
      return work();
    } catch (error) {
      const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
      if (!reason) throw error;
      const [code, text] = reason;
      throw new InputError(`cannot be ${verb}: ${code === 'EISDIR' ? 'it is a folder' : text}`);
    }
  });
}

/** Reads up to one byte past the limit: enough to refuse a huge file, or a pipe with no end. */
export function readUpTo(path: string, limit: number): Uint8Array {
  return onFile(path, 'read', () => {
    const file = fs.openSync(path, 'r');
    try {
      const stats = fs.fstatSync(file);
      const bytes = Buffer.allocUnsafe(
        Math.min((stats.isFile() && stats.size) || limit, limit) + 1,
      );
      let length = 0;
      for (let read = 1; read > 0 && length < bytes.length; length += read) {
        read = fs.readSync(file, bytes, length, bytes.length - length, null);
      }
      return bytes.subarray(0, length);
    } finally {
      fs.closeSync(file);
    }
  });
}

export function readReplay(path: string): Replay {
  const bytes = readUpTo(path, MAX_FILE_BYTES);
  try {
    return parseReplay(bytes, path);
  } catch (error) {
    inFile(path, () => refuseOtherKind(bytes));
    throw error;
  }
}

/** Names a file that other commands take, for which a complaint about JSON would mislead. */
function refuseOtherKind(bytes: Uint8Array): void {
  const format = formatOfContents(bytes);
  if (format === FORMATS.replay) return;
  need(!isRom(bytes), 'is a Game Boy ROM, not a replay');
  if (!format) return;
  throw new InputError(`looks like ${format.name}, not a replay; "tdx convert" makes one`);
}

function isRom(bytes: Uint8Array): boolean {
  try {
    checkRom(bytes);
    return true;
  } catch {
    return false;
  }
}

/** A replay that the test ROM can play. */
export function readRomReplay(path: string): DxReplay {
  const replay = readReplay(path);
  return inFile(path, () => soloDx(replay));
}

/** A build of the test ROM; the bundled one if no path is given. */
export function readTestRom(path: string = BUNDLED_ROM): Uint8Array {
  const rom = readUpTo(path, MAX_ROM_BYTES);
  inFile(path, () => readAddresses(rom));
  return rom;
}

type Chunk = Uint8Array | string;

/** Writes a file whole or not at all, and never over one that the command has read. */
export function writeOutput(path: string, data: Chunk, inputs: string[]): void {
  onFile(path, 'written', () => Array.from(writing(path, [data], inputs)));
}

/** The same in constant memory, for a file that takes long to make. Ctrl-C stops it at once. */
export async function streamOutput(
  path: string,
  chunks: Iterable<Chunk>,
  inputs: string[],
): Promise<void> {
  const steps = writing(path, chunks, inputs);
  while (!onFile(path, 'written', () => steps.next()).done) await nextTurn();
}

/** Complains now, and not after a long search, if the result could not be written. Makes no file. */
export function checkOutput(path: string, inputs: string[]): void {
  onFile(path, 'written', () => {
    const existing = replaceable(path, inputs);
    need(!existing?.isDirectory(), 'cannot be written: it is a folder');
    if (!existing) fs.accessSync(dirname(path), fs.constants.W_OK);
  });
}

/** What is at the path now, if it may be written over. */
function replaceable(path: string, inputs: string[]): fs.Stats | undefined {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && inputs.some((input) => isSameFile(fs.statSync(input), existing))) {
    throw new InputError('is a file that this command reads; choose another for the output');
  }
  // Renaming asks only the folder's permission, so the file's own is looked at here.
  if (existing?.isFile()) {
    need((existing.mode & WRITE_BITS) !== 0, 'cannot be written: it is read-only');
    fs.accessSync(path, fs.constants.W_OK);
  }
  return existing;
}

/** Pauses after each chunk. */
function* writing(path: string, chunks: Iterable<Chunk>, inputs: string[]): Generator<void, void> {
  const existing = replaceable(path, inputs);
  // A device or a pipe cannot be replaced, only written to.
  if (existing && !existing.isFile()) return yield* pouring(fs.openSync(path, 'w'), chunks);

  const target = existing ? fs.realpathSync(path) : path;
  const draft = `${target}.${process.pid}.part`;
  const removeDraft = (): void => fs.rmSync(draft, { force: true });
  const release = holdSignals(removeDraft);
  try {
    yield* pouring(fs.openSync(draft, 'wx', existing?.mode), chunks);
    fs.renameSync(draft, target);
  } finally {
    release();
    removeDraft();
  }
}

function* pouring(file: number, chunks: Iterable<Chunk>): Generator<void, void> {
  try {
    for (const chunk of chunks) yield fs.writeFileSync(file, chunk);
  } catch (error) {
    // As on standard output, a reader that stops early is no failure.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Puts off Ctrl-C and its like until the present synchronous work is done and tidied up after. The
 * signal then ends the process, unless the command listens for it too.
 *
 * @returns The undo.
 */
function holdSignals(tidyUp: () => void): () => void {
  const signals = (['SIGINT', 'SIGTERM', 'SIGHUP'] as const).filter(
    (signal) => process.listenerCount(signal) === 0,
  );
  const raiseAgain = (signal: NodeJS.Signals): void => {
    tidyUp();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, raiseAgain);
  const stopListening = (): void => {
    for (const signal of signals) process.off(signal, raiseAgain);
  };
  // Node hands signals over once in each turn of its loop, so one whole turn must pass.
  return () => setImmediate(() => setImmediate(stopListening));
}

function isSameFile(a: fs.Stats, b: fs.Stats): boolean {
  return a.dev === b.dev && a.ino === b.ino;
}
