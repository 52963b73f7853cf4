// A replay in an address's fragment, which a browser never sends to a server. docs/formats.md
// gives the format.

import { base64urlnopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import { InputError, need } from '../engine/input-error.ts';
import { makeCompactReplay, parseReplay, type Replay } from '../replay/replay.ts';
import { describe, inFile } from '../text/messages.ts';
import { crc32, inflateUpTo } from './bytes.ts';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 4 * 2 ** 20;
/** Firefox refuses an address over 1 MiB, and Chromium one over 2 MiB. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_TEXT_LENGTH = 2 * MAX_LINK_LENGTH;
const CHECKSUM_BYTES = 4;
const FRAGMENT = /#(?:at=[^&#]*&)?replay=[\w.%&=-]*/g;

export interface Link {
  replay: Replay;
  /** How many inputs into the replay the lab opens. */
  at: number;
}

/** The whole bytes in some base64url digits, which may run on into words and so end anywhere. */
function unpackDigits(digits: string): Uint8Array {
  const bytes = base64urlnopad.decode(digits.padEnd(Math.ceil(digits.length / 4) * 4, 'A'));
  return bytes.subarray(0, Math.floor((digits.length * 3) / 4));
}

/** The fragment, with its `#`. */
export function makeLink({ replay, at }: Link): string {
  const json = strToU8(makeCompactReplay(replay));
  const tooLong = 'this replay is too long for a link; save it as a file';
  need(json.length <= MAX_UNPACKED_BYTES, tooLong);
  const packed = deflateSync(json, { level: 9 });
  const bytes = new Uint8Array(CHECKSUM_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, crc32(json));
  bytes.set(packed, CHECKSUM_BYTES);
  // The replay stands last, so that a link which loses its end is never taken for a whole one.
  const fragment = `#${at > 0 ? `at=${at}&` : ''}replay=${VERSION}.${base64urlnopad.encode(bytes)}`;
  need(fragment.length <= MAX_LINK_LENGTH, tooLong);
  return fragment;
}

/** Mail breaks a long line anywhere, and a reply puts ">" before each part. */
function unwrapped(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH).replace(/[\r\n][>\s]*|\s/g, '');
}

export function isLink(text: string): boolean {
  return unwrapped(text).search(FRAGMENT) >= 0;
}

/**
 * Reads a whole address or its fragment, with any words around it.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parseLink(text: string, name = 'link'): Link {
  return inFile(name, () => {
    need(text.length <= MAX_TEXT_LENGTH, 'is longer than any link of the lab');
    const [fragment = '', ...others] = unwrapped(text).match(FRAGMENT) ?? [];
    const keys = new URLSearchParams(fragment.slice(1));
    const [, version, data] = /^(\d{1,9})\.([\w-]*)/.exec(keys.get('replay') ?? '') ?? [];
    need(version !== undefined, 'holds no replay, or is cut off');
    need(
      Number(version) <= VERSION,
      `has version ${version}, which is newer than this release reads (${VERSION}); update tdx-lockstep`,
    );
    // A Markdown link often has its address as its label too. The first digits are the checksum.
    need(
      others.every((other) => other.includes(data.slice(0, 5))),
      'holds more than one link; give one at a time',
    );
    const at = keys.get('at') ?? '0';
    need(/^\d{1,8}$/.test(at), `must have a number of frames after "at=", not ${describe(at)}`);

    // Deflate marks its own end, so words after the link are never looked at.
    const bytes = unpackDigits(data);
    const json = inflateUpTo(bytes.subarray(CHECKSUM_BYTES), MAX_UNPACKED_BYTES);
    if (!json?.length || crc32(json) !== new DataView(bytes.buffer).getUint32(0)) {
      throw new InputError('is cut off or damaged; copy the whole of it again');
    }
    return { replay: parseReplay(json, 'its replay'), at: Number(at) };
  });
}
