// The compression that RetroArch puts around a save, as its rzip_stream.c writes it.

import { InputError, need } from '../engine/input-error.ts';
import { startsWith, viewOf } from './bytes.ts';
import { inflateZlibUpTo } from './packed.ts';

const SIGNATURE = '#RZIPv';
const VERSION = 1;
const AT = { version: 6, size: 12, firstChunk: 20 } as const;
/** A chunk's packed size stands before it. */
const CHUNK_HEAD_BYTES = 4;
const MAX_UNPACKED_BYTES = 2 ** 20;

export function isRzip(bytes: Uint8Array): boolean {
  return startsWith(bytes, SIGNATURE);
}

export function unpackRzip(bytes: Uint8Array): Uint8Array {
  const needBytes = (end: number): void =>
    need(end <= bytes.length, 'is a compressed save that is cut off');
  needBytes(AT.firstChunk);
  need(
    bytes[AT.version] === VERSION,
    `is a compressed save of version ${bytes[AT.version]}; only RetroArch's version ${VERSION} is read`,
  );
  const view = viewOf(bytes);
  const size = Number(view.getBigUint64(AT.size, true));
  need(size <= MAX_UNPACKED_BYTES, 'is not a cartridge save: it is too large when unpacked');

  const save = new Uint8Array(size);
  for (let at: number = AT.firstChunk, filled = 0; filled < size; ) {
    const start = at + CHUNK_HEAD_BYTES;
    needBytes(start);
    at = start + view.getUint32(at, true);
    needBytes(at);
    const chunk = inflateZlibUpTo(bytes.subarray(start, at), MAX_UNPACKED_BYTES);
    if (!chunk || filled + chunk.length > size) {
      throw new InputError('is a compressed save that is damaged');
    }
    save.set(chunk, filled);
    filled += chunk.length;
  }
  return save;
}
