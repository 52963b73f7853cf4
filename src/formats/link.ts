// A replay in an address's fragment, which a browser never sends to a server. docs/convert.md
// gives the format.

import { base64urlnopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import { InputError, need } from '../engine/input-error.ts';
import { parseReplay, type Replay } from '../replay/replay.ts';
import { describe, inFile } from '../text/messages.ts';
import { makeCompactReplay } from './compact.ts';
import { crc32, inflateUpTo } from './packed.ts';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 4 * 2 ** 20;
/** Firefox refuses an address over 1 MiB, and Chromium one over 2 MiB. */
const MAX_LINK_LENGTH = 1_000_000;
const CHECKSUM_BYTES = 4;

export interface Link {
  replay: Replay;
  /** How many inputs into the replay the lab opens. */
  at: number;
}

/** Nothing for text that is not base64url, which then fails its checksum. */
function unpackText(text: string): Uint8Array {
  try {
    return base64urlnopad.decode(text);
  } catch {
    return new Uint8Array();
  }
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

export function isLink(text: string): boolean {
  return /#(at=[^&#]*&)?replay=/.test(text);
}

/**
 * Reads a whole address, or its fragment.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parseLink(text: string, name = 'link'): Link {
  return inFile(name, () => {
    need(text.length <= 2 * MAX_LINK_LENGTH, 'is longer than any link of the lab');
    // Mail programs break long lines, and people end sentences after a link.
    const fragment = text.slice(text.indexOf('#') + 1).replace(/\s/g, '');
    const keys = new URLSearchParams(fragment.replace(/[.,;)>"']{1,3}$/, ''));
    const [, version, data] = /^(\d{1,9})\.(.*)$/s.exec(keys.get('replay') ?? '') ?? [];
    need(version !== undefined, 'holds no replay, or is cut off');
    need(
      Number(version) <= VERSION,
      `has version ${version}, which is newer than this release reads (${VERSION}); update tdx-lockstep`,
    );
    const at = keys.get('at') ?? '0';
    need(/^\d{1,8}$/.test(at), `must have a number of frames after "at=", not ${describe(at)}`);

    const bytes = unpackText(data);
    const json = inflateUpTo(bytes.subarray(CHECKSUM_BYTES), MAX_UNPACKED_BYTES);
    if (!json?.length || crc32(json) !== new DataView(bytes.buffer).getUint32(0)) {
      throw new InputError('is cut off or damaged; copy the whole of it again');
    }
    return { replay: parseReplay(json, 'its replay'), at: Number(at) };
  });
}
