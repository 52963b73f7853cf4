// What emulators put around a cartridge's battery RAM.

import { decompress } from 'fzstd';
import { InputError, need } from '../engine/input-error.ts';
import { inflateUpTo, startsWith, viewOf } from './bytes.ts';

const MAX_UNPACKED_BYTES = 2 ** 20;

/** The RAM, with any padding. A file with no wrapper is that already. */
export function unwrapSave(file: Uint8Array): Uint8Array {
  if (startsWith(file, '#RZIPv')) return unpackRzip(file);
  return startsWith(file, 'SRAM') ? afterSwitchHeader(file) : file;
}

/** A zlib stream (RFC 1950) is two bytes, deflate, then the Adler-32, which fflate does not check. */
function unpackZlib(packed: Uint8Array): Uint8Array | undefined {
  const bytes = inflateUpTo(packed.subarray(2, -4), MAX_UNPACKED_BYTES);
  if (!bytes?.length) return undefined;
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 2 ** 16 + low === viewOf(packed).getUint32(packed.length - 4) ? bytes : undefined;
}

function unpackZstandard(packed: Uint8Array, size: number): Uint8Array | undefined {
  try {
    return decompress(packed, new Uint8Array(size));
  } catch {
    return undefined;
  }
}

/**
 * How each version of RetroArch's RZIP packs a chunk. Version 1 is as its rzip_stream.c writes it.
 * Version 2 is known only from the report in RetroAchievements/RALibretro#487.
 */
const RZIP_CHUNKS: Partial<Record<number, typeof unpackZstandard>> = {
  1: unpackZlib,
  2: unpackZstandard,
};
const RZIP_AT = { version: 6, chunkSize: 8, size: 12, firstChunk: 20 } as const;
/** A chunk's packed size stands before it. */
const CHUNK_HEAD_BYTES = 4;

function unpackRzip(file: Uint8Array): Uint8Array {
  const needBytes = (end: number): void =>
    need(end <= file.length, 'is a compressed save that is cut off');
  needBytes(RZIP_AT.firstChunk);
  const unpack = RZIP_CHUNKS[file[RZIP_AT.version]];
  if (!unpack) {
    throw new InputError(
      `is a compressed save of version ${file[RZIP_AT.version]}; only RetroArch's versions 1 and 2 are read`,
    );
  }
  const view = viewOf(file);
  const chunkSize = view.getUint32(RZIP_AT.chunkSize, true);
  const size = Number(view.getBigUint64(RZIP_AT.size, true));
  need(size <= MAX_UNPACKED_BYTES, 'is not a cartridge save: it is too large when unpacked');

  const save = new Uint8Array(size);
  for (let at: number = RZIP_AT.firstChunk, filled = 0; filled < size; ) {
    const start = at + CHUNK_HEAD_BYTES;
    needBytes(start);
    at = start + view.getUint32(at, true);
    needBytes(at);
    const chunk = unpack(file.subarray(start, at), Math.min(chunkSize, size - filled));
    if (!chunk?.length || filled + chunk.length > size) {
      throw new InputError('is a compressed save that is damaged');
    }
    save.set(chunk, filled);
    filled += chunk.length;
  }
  return save;
}

/**
 * Nintendo Switch Online's header, from euan-forrester/save-file-converter: the ROM's SHA-1, the
 * length and text of the emulator's release, a flag, a clock if that is 1, and the RAM's SHA-1.
 * Neither hash is checked, since an import checks each profile's own checksum.
 */
const SWITCH_AT = { version: 4, releaseLength: 48, release: 52 } as const;
const SWITCH_VERSION = 3;
const CLOCK_BYTES = 32;
const HASH_DIGITS = 40;

function afterSwitchHeader(file: Uint8Array): Uint8Array {
  const damaged = 'is a Switch Online save that is cut off or damaged';
  need(file.length >= SWITCH_AT.release, damaged);
  need(
    file[SWITCH_AT.version] === SWITCH_VERSION,
    `is a Switch Online save of version ${file[SWITCH_AT.version]}; only ${SWITCH_VERSION} is read`,
  );
  const flagAt = SWITCH_AT.release + viewOf(file).getUint32(SWITCH_AT.releaseLength, true);
  const hashAt = flagAt + 1 + file[flagAt] * CLOCK_BYTES;
  const hash = String.fromCharCode(...file.subarray(hashAt, hashAt + HASH_DIGITS));
  need(file[flagAt] <= 1 && /^[\da-f]{40}$/i.test(hash), damaged);
  return file.subarray(hashAt + HASH_DIGITS);
}
