// Unpacking with a limit. fflate's one-call readers trust a stated size and check no checksum, so
// a small file could fill the memory, and a damaged one could pass for another game.

import CRC32 from 'crc-32';
import { Inflate } from 'fflate';
import { InputError } from '../engine/input-error.ts';
import { viewOf } from './bytes.ts';

/** Deflate grows at most 1,032-fold, so one step adds at most about 16 MiB. */
const STEP_BYTES = 16 * 1024;

export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

export function tooBigUnpacked(limit: number): InputError {
  return new InputError(`unpacks past the limit of ${limit / 2 ** 20} MiB`);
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
    if (length > limit) throw tooBigUnpacked(limit);
    silent = length === before ? silent + 1 : 0;
  }
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** The same for a zlib stream (RFC 1950): two bytes, deflate, then the data's Adler-32. */
export function inflateZlibUpTo(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const bytes = inflateUpTo(packed.subarray(2, -4), limit);
  if (!bytes?.length) return undefined;
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 2 ** 16 + low === viewOf(packed).getUint32(packed.length - 4) ? bytes : undefined;
}
