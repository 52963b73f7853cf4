import { InputError, need } from '../engine/input-error.ts';
import { mistakenKind } from './mistaken-files.ts';

const MAX_MEBIBYTES = 64;
export const MAX_FILE_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** Every format begins with an ASCII character, so UTF-16 shows in two bytes even with no mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

export interface Decoding {
  /** Refuses a stray byte. Only ASCII matters in other tools' files, so they may have them. */
  fatal?: boolean;
  mebibytes?: number;
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(
  source: string | Uint8Array,
  { fatal, mebibytes = MAX_MEBIBYTES }: Decoding = {},
): string {
  need(source.length <= mebibytes * 2 ** 20, `is over the limit of ${mebibytes} MiB`);
  if (typeof source === 'string') return source.replace(/^\ufeff/, '');
  try {
    return new TextDecoder(encodingOf(source), { fatal }).decode(source);
  } catch {
    const kind = mistakenKind(source);
    if (kind) throw new InputError(`is ${kind}, not text`);
    // Guessing at a legacy code page would garble the comment without a word.
    throw new InputError('is not UTF-8 or UTF-16 text; if it is the right file, save it as UTF-8');
  }
}

/** Each line that is not blank, trimmed, with its place. Blank ones cost next to nothing. */
export function* filledLines(text: string): Generator<[line: string, offset: number], void> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) yield [match[0].trimEnd(), match.index];
}

/** The number of the line in which a place lies, for a message. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  }
  return line;
}
