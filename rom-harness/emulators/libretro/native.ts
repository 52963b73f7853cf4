// The way from Node to native code.

import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../src/engine/input-error.ts';

export type Pointer = bigint;

export interface NativeLibrary {
  func<F>(prototype: string): F;
}

/** What we use of koffi. Its own types would stop the build wherever it is not installed. */
export interface Koffi {
  load(path: string | null): NativeLibrary;
  proto(result: string, parameters: string[]): unknown;
  pointer(type: unknown): unknown;
  register(callback: (...parameters: never[]) => unknown, type: unknown): Pointer;
  decode<T>(pointer: Pointer, type: string): T;
  encode(pointer: Pointer, type: string, value: unknown): void;
  view(pointer: Pointer, length: number): ArrayBuffer;
  sizeof(type: string): number;
  address(memory: Uint8Array): Pointer;
}

let loaded: Koffi | undefined;

/** An optional dependency, and so loaded only when a core is asked for. */
export function koffi(): Koffi {
  try {
    loaded ??= createRequire(import.meta.url)('koffi') as Koffi;
    return loaded;
  } catch {
    throw new InputError(
      'a libretro core needs the optional package koffi, which is missing or has no build ' +
        'for this system; install it with: npm install koffi',
    );
  }
}

const STDOUT = 1;
let stdio: ReturnType<typeof loadStdio> | undefined;

function loadStdio() {
  // The process itself, and so whichever C library it has.
  const libc = koffi().load(null);
  return {
    dup: libc.func<(file: number) => number>('int dup(int)'),
    dup2: libc.func<(from: number, to: number) => number>('int dup2(int, int)'),
    close: libc.func<(file: number) => number>('int close(int)'),
    fflush: libc.func<(stream: null) => number>('int fflush(void *)'),
  };
}

/**
 * Runs native code with its standard output thrown away. Debian's Gambatte, from 2016, prints as it
 * loads a game. Builds for Windows are newer, and use the log callback.
 */
export function silently<T>(work: () => T): T {
  if (process.platform === 'win32') return work();
  stdio ??= loadStdio();
  const kept = stdio.dup(STDOUT);
  const nowhere = openSync(devNull, 'w');
  stdio.dup2(nowhere, STDOUT);
  closeSync(nowhere);
  try {
    return work();
  } finally {
    // Or C's buffer would come out when the process ends.
    stdio.fflush(null);
    stdio.dup2(kept, STDOUT);
    stdio.close(kept);
  }
}

export function cString(text: string): Buffer {
  return Buffer.from(`${text}\0`);
}

export function callback(
  result: string,
  parameters: string[],
  body: (...parameters: never[]) => unknown,
): Pointer {
  return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)));
}

/** For a file that native code is to open. What it has opened by the end stays usable. */
export function withTemporaryPath<T>(name: string, work: (path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'tdx-core-'));
  try {
    return work(join(folder, name));
  } finally {
    // Windows does not let go of an open file.
    if (process.platform !== 'win32') rmSync(folder, { recursive: true });
  }
}
