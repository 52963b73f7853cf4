// Reading and writing users' files, with every failure as one line that names the file.

import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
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
import { aboutFile, inFile } from '../text/messages.ts';

const WRITE_BITS = 0o222;
/** Where /dev/stdout and its like lead. */
const OWN_DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);

/** The writer is loaded at the first write, as most commands make none and it is slow to load. */
const require = createRequire(import.meta.url);

/** A failure of the system or a complaint about the file, as one line that names it. */
function fileError(path: string, verb: 'read' | 'written', error: unknown): unknown {
  const [code, text] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  const reason = code === 'EISDIR' ? 'it is a folder' : text;
  return aboutFile(path, reason ? new InputError(`cannot be ${verb}: ${reason}`) : error);
}

export function onFile<T>(path: string, verb: 'read' | 'written', work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(path, verb, error);
  }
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
  onFile(path, 'written', () => {
    const { target, isReplaced } = destinationOf(path, inputs);
    const fill = (file: string | number): void => void Array.from(writeChunks(file, [data]));
    if (!isReplaced) return fill(target);

    // The library listens for signals only while it writes, and Node hands them over between two
    // turns of its loop. So that none is lost, somebody has to listen for one whole turn more.
    const { onExit }: typeof import('signal-exit') = require('signal-exit');
    const stopListening = onExit(() => {});
    setImmediate(() => setImmediate(stopListening));
    atomicWriter().sync(target, '', { tmpfileCreated: fill });
  });
}

/** The same in constant memory, for a file that takes long to make. Ctrl-C stops it at once. */
export async function streamOutput(
  path: string,
  chunks: Iterable<Chunk>,
  inputs: string[],
): Promise<void> {
  const { target, isReplaced } = onFile(path, 'written', () => destinationOf(path, inputs));
  const fill = async (file: string | number): Promise<void> => {
    for (const _ of writeChunks(file, chunks)) await nextTurn();
  };
  try {
    await (isReplaced ? atomicWriter()(target, '', { tmpfileCreated: fill }) : fill(target));
  } catch (error) {
    throw fileError(path, 'written', error);
  }
}

/** It is given no data, and its draft is filled here, because it takes a write cut short for whole. */
function atomicWriter(): typeof import('write-file-atomic') {
  return require('write-file-atomic');
}

/** Complains now, and not after a long search, if the result could not be written. Makes no file. */
export function checkOutput(path: string, inputs: string[]): void {
  onFile(path, 'written', () => {
    const { target, isReplaced } = destinationOf(path, inputs);
    if (isReplaced) fs.accessSync(dirname(target), fs.constants.W_OK);
  });
}

/** A plain file is replaced. A device, a pipe or what a shell has opened can only be written to. */
type Destination =
  { target: string; isReplaced: true } | { target: string | number; isReplaced: false };

function destinationOf(path: string, inputs: string[]): Destination {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && inputs.some((input) => isSameFile(fs.statSync(input), existing))) {
    throw new InputError('is a file that this command reads; choose another for the output');
  }
  need(!existing?.isDirectory() && !path.endsWith('/'), 'cannot be written: it is a folder');
  if (existing && !existing.isFile()) return { target: path, isReplaced: false };
  const target = followLinks(path);
  if (typeof target === 'number') return { target, isReplaced: false };
  // Renaming asks only the folder's permission, so the file's own is looked at here.
  if (existing) {
    need((existing.mode & WRITE_BITS) !== 0, 'cannot be written: it is read-only');
    fs.accessSync(path, fs.constants.W_OK);
  }
  return { target, isReplaced: true };
}

/** Unlike `realpath`, it reaches a file that is not there yet, and stops at an open descriptor. */
function followLinks(path: string): string | number {
  const folder = fs.realpathSync.native(dirname(path));
  const real = join(folder, basename(path));
  const descriptor = OWN_DESCRIPTOR.exec(real)?.[1];
  if (descriptor) return Number(descriptor);
  const isLink = fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(real))) : real;
}

/** Pauses after each chunk. */
function* writeChunks(target: string | number, chunks: Iterable<Chunk>): Generator<void, void> {
  const file = typeof target === 'number' ? target : fs.openSync(target, 'w');
  try {
    for (const chunk of chunks) yield fs.writeFileSync(file, chunk);
  } catch (error) {
    // As on standard output, a reader that stops early is no failure.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    if (file !== target) fs.closeSync(file);
  }
}

function isSameFile(a: fs.Stats, b: fs.Stats): boolean {
  return a.dev === b.dev && a.ino === b.ino;
}
