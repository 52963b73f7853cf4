// From a file's bytes to its JSON value, however an editor saved it.

import { InputError } from '../engine/input-error.ts';
import { printable } from './messages.ts';

const MAX_MEBIBYTES = 64;
export const MAX_FILE_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** JSON begins with an ASCII character, so UTF-16 shows in two bytes even with no mark. */
export function sniffEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(sniffEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Guessing at a legacy code page would garble the comment without a word.
    throw new InputError('is not UTF-8 or UTF-16 text; if it is the right file, save it as UTF-8');
  }
}

export function parseJson(source: string | Uint8Array, mebibytes = MAX_MEBIBYTES): unknown {
  if (source.length > mebibytes * 2 ** 20)
    throw new InputError(`is over the limit of ${mebibytes} MiB`);
  const text = typeof source === 'string' ? source.replace(/^\ufeff/, '') : decode(source);
  if (!/\S/.test(text)) throw new InputError('is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`is not valid JSON: ${explain((error as Error).message, text)}`);
  }
}

/** Node 20 gives only a character position, where a person needs a line. */
function explain(message: string, text: string): string {
  const position = / in JSON at position (\d+).*| at position (\d+).*/s.exec(message);
  if (!position) return printable(message.replace(/\s+/g, ' '));
  const offset = Number(position[1] ?? position[2]);
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++;
  return `${printable(message.slice(0, position.index))} on line ${line}`;
}
