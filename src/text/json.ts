// JSON as people have it: within limits, with nothing dropped unseen, and written to be read.

import { InputError, need } from '../engine/input-error.ts';
import { decodeText, lineAt, MAX_FILE_BYTES, NOT_TEXT } from './decode.ts';
import { describe, printable } from './messages.ts';
import { grouped } from './numbers.ts';

/** `JSON.parse` takes up to 100 bytes for a value that is 3 long, and cannot be stopped. */
const MAX_VALUES = 2_500_000;
/** An object with very many keys is far slower to make and to copy than a list. */
const MAX_KEYS = 250_000;
const MAX_DEPTH = 1000;

/** Text that is copied from a chat or a bug report often comes with Markdown's fence around it. */
export function unfenced(text: string): string {
  const opening = /^\s*```\w*/.exec(text);
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('```') ? trimmed.slice(opening[0].length, -3) : text;
}

/** The offset of the quote that ends a string, or the text's length. */
function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Refuses text whose values would fill the memory, before any is made. */
function checkShape(text: string, isCollection = false): void {
  let [depth, values, keys] = [0, 0, 0];
  for (let at = 0; at < text.length && depth <= MAX_DEPTH; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === ',') values++;
    else if (character === ':') keys++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      depth++;
      values++;
    }
  }
  need(depth <= MAX_DEPTH, `is nested too deep: over ${grouped(MAX_DEPTH)} levels`);
  if (isCollection) return;
  need(values <= MAX_VALUES, `holds over ${grouped(MAX_VALUES)} values, which is the limit`);
  need(keys <= MAX_KEYS, `holds over ${grouped(MAX_KEYS)} keys, which is the limit`);
}

/** Refuses to write what `parseJson` would refuse to read. */
export function checkJsonLimits(text: string): void {
  need(
    new TextEncoder().encode(text).length <= MAX_FILE_BYTES,
    'would be written larger than the limit of 64 MiB',
  );
  checkShape(text);
}

/**
 * A file's JSON value, however an editor saved it.
 *
 * @param mebibytes For a whole collection: its limit, in place of one file's on size and values.
 */
export function parseJson(source: string | Uint8Array, mebibytes?: number): unknown {
  const text = unfenced(decodeText(source, { fatal: true, mebibytes }));
  need(/\S/.test(text), 'is empty');
  need(!text.includes('\0'), NOT_TEXT);
  checkShape(text, mebibytes !== undefined);
  const value = parseSyntax(text);
  checkKeys(text);
  return value;
}

function parseSyntax(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`is not valid JSON: ${explain((error as Error).message, text)}`);
  }
}

/** Each match of a pattern in valid JSON, with its offset. A quote that it matches takes its string along. */
function* tokens(text: string, pattern: RegExp): Generator<[token: string, offset: number], void> {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === '"') pattern.lastIndex = endOfString(text, match.index) + 1;
    yield [text.slice(match.index, pattern.lastIndex), match.index];
  }
}

/** Of two values with one key, `JSON.parse` would drop the first. */
function checkKeys(text: string): void {
  const objects: Set<string>[] = [];
  let latest = '';
  for (const [token, offset] of tokens(text, /["{}:]/g)) {
    if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (token !== ':') latest = token;
    else {
      const key = latest.includes('\\') ? JSON.parse(latest) : latest.slice(1, -1);
      const keys = objects[objects.length - 1];
      if (keys.has(key)) {
        const line = lineAt(text, offset);
        throw new InputError(`has the key ${describe(key)} twice in one object, on line ${line}`);
      }
      keys.add(key);
    }
  }
}

/** The numbers in valid JSON that a double cannot hold, so that they would be written otherwise. */
export function inexactNumbers(text: string): string[] {
  const digitsOf = (number: string): string =>
    /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|e.*/gi, ''))?.[0] ?? '';
  const inexact: string[] = [];
  // A double holds any 15 digits, so only a longer number or one with an exponent is looked at.
  for (const [token] of tokens(text, /"|-?(?:[\d.]{16,}(?:e[+-]?\d+)?|[\d.]+e[+-]?\d+)/gi)) {
    if (token[0] !== '"' && digitsOf(token) !== digitsOf(String(Number(token))))
      inexact.push(token);
  }
  return inexact;
}

/** Node 20 gives only a character position, where a person needs a line. */
function explain(message: string, text: string): string {
  const position = / in JSON at position (\d+).*| at position (\d+).*/s.exec(message);
  if (!position) return printable(message.replace(/\s+/g, ' ').replace(/ is not valid JSON$/, ''));
  const offset = Number(position[1] ?? position[2]);
  const line = lineAt(text, offset);
  if (message.includes('after JSON') && text[offset] === '{') {
    return `a second object begins on line ${line}, as in a trace`;
  }
  return `${printable(message.slice(0, position.index))} on line ${line}`;
}

export function indentedJson(value: object): string {
  // A list of numbers reads better on one line. No JSON string holds a line end, so none matches.
  return JSON.stringify(value, null, 2).replace(
    /\[\n[\d,\s]+\]/g,
    (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  );
}

/** Indenting can make a deep value 100 times its size, so it is tried only on one this short. */
const MAX_INDENTED_LENGTH = 20_000;

/** JSON for a value of any shape: indented where that at most triples it, or else on one line. */
export function modestJson(value: object): string {
  const compact = JSON.stringify(value);
  if (compact.length > MAX_INDENTED_LENGTH) return compact;
  const indented = indentedJson(value);
  return indented.length <= 3 * compact.length ? indented : compact;
}
