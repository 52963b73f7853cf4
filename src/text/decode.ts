// Bytes into text, and text into lines.

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError, need } from '../engine/input-error.ts';

const MAX_MEBIBYTES = 64;
export const MAX_FILE_BYTES = MAX_MEBIBYTES * 2 ** 20;
/** As much as a cartridge's whole RAM, which may begin with anything. */
const HEAD_BYTES = 8192;

export const NOT_TEXT =
  'is not UTF-8 text, or UTF-16 with a byte-order mark; if it is the right file, save it as UTF-8';

/** What a file's byte-order mark says. Nothing is guessed, as that could garble it without a word. */
export function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

export interface Decoding {
  /** Refuses a stray byte. Only ASCII matters in other tools' files, so they may have them. */
  fatal?: boolean;
  mebibytes?: number;
}

export function decodeText(
  source: string | Uint8Array,
  { fatal, mebibytes = MAX_MEBIBYTES }: Decoding = {},
): string {
  need(source.length <= mebibytes * 2 ** 20, `is over the limit of ${mebibytes} MiB`);
  if (typeof source === 'string') return source.replace(/^\ufeff/, '');
  try {
    return new TextDecoder(encodingOf(source), { fatal }).decode(source);
  } catch {
    throw new InputError(NOT_TEXT);
  }
}

/** Whether a file begins with a character, and has no control codes but white space near its start. */
export function isText(bytes: Uint8Array): boolean {
  return !/^\ufffd|[^\P{Cc}\s\x7f-\x9f]/u.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
}

/** Each line that is not blank, trimmed, with its offset. Blank ones cost next to nothing. */
export function* filledLines(text: string): Generator<[line: string, offset: number], void> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) yield [match[0].trimEnd(), match.index];
}

/** The number of the line in which an offset lies, for a message. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  }
  return line;
}
