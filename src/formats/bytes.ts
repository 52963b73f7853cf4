// Reading binary files, and unpacking with a limit, so that a small file cannot fill the memory.

import CRC32 from 'crc-32';
import { Inflate } from 'fflate';
import { need } from '../engine/input-error.ts';

/** Deflate grows at most 1,032-fold, so one step adds at most about 16 MiB. */
const STEP_BYTES = 16 * 1024;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether a file begins with these ASCII characters. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

export function checkUnpackedSize(size: number, limit: number): void {
  need(size <= limit, `unpacks past the limit of ${limit / 2 ** 20} MiB`);
}

/** The data of a deflate stream, or `undefined` if that is damaged or cut off. */
export function inflateUpTo(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  // No block holds back more than 64 KiB, so a longer silence is junk, which fflate would copy
  // again on every step.
  for (let at = 0, silent = 0; at < packed.length && silent < 16; at += STEP_BYTES) {
    const before = length;
    try {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    } catch {
      return undefined;
    }
    checkUnpackedSize(length, limit);
    silent = length === before ? silent + 1 : 0;
  }
  return joinBytes(chunks);
}
