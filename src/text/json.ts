import { InputError, need } from '../engine/input-error.ts';
import { decodeText } from './decode.ts';
import { printable } from './messages.ts';

/** A file's JSON value, however an editor saved it. */
export function parseJson(source: string | Uint8Array, mebibytes?: number): unknown {
  const text = decodeText(source, { fatal: true, mebibytes });
  need(/\S/.test(text), 'is empty');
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
