// Zips, through fflate. It unpacks no more than the size that a zip states, and checks no checksum.

import { type UnzipFileFilter, unzipSync, Zip, ZipDeflate } from 'fflate';
import { InputError, need } from '../engine/input-error.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { describe } from '../text/messages.ts';
import { checkUnpackedSize, crc32, joinBytes, viewOf } from './bytes.ts';

/** A file's record in the list at a zip's end (PKWARE's APPNOTE, section 4.3.12). */
const RECORD = { signature: 0x02014b50, flagsAt: 8, checksumAt: 16, bytes: 46 } as const;
const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;
const MAX_ENTRIES = 0xffff;

export interface ZipEntry {
  /** With its folders. */
  path: string;
  /** Without them, in lower case. */
  name: string;
  /** Unpacked. */
  size: number;
  read(): Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
}

/** Leaves out folders, and the attributes that macOS packs under a file's name with "._" before it. */
export function listZip(zip: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  const filter: UnzipFileFilter = ({ name: path, originalSize: size, compression }) => {
    const index = entries.length;
    const read = (): Uint8Array => {
      need(
        compression === STORED || compression === DEFLATED,
        `packs ${describe(path)} by method ${compression}; only deflate can be read`,
      );
      checkUnpackedSize(size, MAX_FILE_BYTES);
      return readEntry(zip, index, path);
    };
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    need(index < MAX_ENTRIES, 'is a zip of over 65,535 files');
    entries.push({ path, name: name.toLowerCase(), size, read });
    return false;
  };
  try {
    unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('is a zip that is cut off or damaged');
  }
  return entries.filter(({ name }) => name !== '' && !name.startsWith('._'));
}

function readEntry(zip: Uint8Array, index: number, path: string): Uint8Array {
  const view = viewOf(zip);
  const someRecord = (matches: (at: number) => boolean): boolean => {
    for (let at = zip.length - RECORD.bytes; at >= 0; at--) {
      if (view.getUint32(at, true) === RECORD.signature && matches(at)) return true;
    }
    return false;
  };
  const data = unpacked(zip, index);
  const checksum = data && crc32(data);
  if (data && someRecord((at) => view.getUint32(at + RECORD.checksumAt, true) === checksum)) {
    return data;
  }
  need(!someRecord((at) => (zip[at + RECORD.flagsAt] & ENCRYPTED) > 0), 'is a zip with a password');
  throw new InputError(`is a damaged zip: ${describe(path)} fails its checksum`);
}

function unpacked(zip: Uint8Array, index: number): Uint8Array | undefined {
  let seen = 0;
  try {
    return Object.values(unzipSync(zip, { filter: () => seen++ === index }))[0];
  } catch {
    return undefined;
  }
}

/** Packs text as it comes, so that only the packed bytes are held. The same text gives the same zip. */
export function makeZip(files: Record<string, Iterable<string>>): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    // fflate's chunk is a view of a far larger buffer.
    chunks.push(chunk.slice());
  });
  for (const [path, pieces] of Object.entries(files)) {
    // A zip's dates are local time, so this is the same everywhere.
    const file = Object.assign(new ZipDeflate(path), { mtime: new Date(1998, 9, 21) });
    zip.add(file);
    for (const piece of pieces) file.push(new TextEncoder().encode(piece));
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return joinBytes(chunks);
}
