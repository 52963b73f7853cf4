// Just enough of a zip's directory (PKWARE's APPNOTE, section 4.3) to unpack single files with a
// limit and a checksum.

import { InputError, need } from '../engine/input-error.ts';
import { describe } from '../text/messages.ts';
import { viewOf } from './bytes.ts';
import { crc32, inflateUpTo, tooBigUnpacked } from './packed.ts';

const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffff_ffff;
const STORED = 0;
const DEFLATED = 8;
const MAX_ENTRIES = 0xffff;

export interface ZipEntry {
  /** With its folders. */
  path: string;
  /** Without them, in lower case. */
  name: string;
  read(limit: number): Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
}

export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = viewOf(bytes);
  const inside = (at: number, size: number): number => {
    need(at >= 0 && at + size <= bytes.length, 'is a damaged zip: it points past its own end');
    return at;
  };
  const u16 = (at: number): number => view.getUint16(inside(at, 2), true);
  const u32 = (at: number): number => view.getUint32(inside(at, 4), true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;

  // A comment of up to 65,535 bytes may follow the last record.
  const earliest = Math.max(0, bytes.length - 22 - 0xffff);
  let end = bytes.length - 22;
  while (end >= earliest && u32(end) !== END_OF_DIRECTORY) end--;
  need(end >= earliest, 'is a zip that is cut off: its list of files is missing');
  const zip64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR ? u64(end - 12) : undefined;
  const count = Math.min(zip64 === undefined ? u16(end + 10) : u64(zip64 + 32), MAX_ENTRIES);

  const readEntry = (at: number, path: string, limit: number): Uint8Array => {
    const method = u16(at + 10);
    need((u16(at + 8) & 1) === 0, 'is a zip with a password');
    need(
      method === STORED || method === DEFLATED,
      `packs ${describe(path)} by method ${method}; only deflate can be read`,
    );
    const [size, packedSize, header] = [24, 20, 42].map(wideFields(at));
    if (size > limit) throw tooBigUnpacked(limit);
    const start = inside(header + 30 + u16(header + 26) + u16(header + 28), packedSize);
    const packed = bytes.subarray(start, start + packedSize);
    const data = method === STORED ? packed : inflateUpTo(packed, limit);
    if (data?.length === size && crc32(data) === u32(at + 16)) return data;
    throw new InputError(`is a damaged zip: ${describe(path)} fails its checksum`);
  };

  /** Reads an entry's sizes and offset in that order, each from the zip64 field if it is there. */
  const wideFields = (entry: number): ((offset: number) => number) => {
    let extra = entry + 46 + u16(entry + 28);
    const extrasEnd = extra + u16(entry + 30);
    while (extra < extrasEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let taken = 0;
    return (offset) =>
      u32(entry + offset) === IN_ZIP64_FIELD ? u64(extra + 4 + 8 * taken++) : u32(entry + offset);
  };

  let next = zip64 === undefined ? u32(end + 16) : u64(zip64 + 48);
  return Array.from({ length: count }, () => {
    const at = next;
    need(u32(at) === DIRECTORY_ENTRY, 'is a damaged zip: its list of files makes no sense');
    const path = new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + u16(at + 28)));
    next = at + 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return { path, name: name.toLowerCase(), read: (limit) => readEntry(at, path, limit) };
  });
}
