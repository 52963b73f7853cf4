// Text files of other tools. Only ASCII matters in them, so a stray byte is no reason to refuse.

import { need } from '../engine/input-error.ts';
import { MAX_FILE_BYTES, sniffEncoding } from '../text/json.ts';

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. */
export function looseText(source: string | Uint8Array): string {
  need(source.length <= MAX_FILE_BYTES, 'is over the limit of 64 MiB');
  if (typeof source === 'string') return source.replace(/^\ufeff/, '');
  return new TextDecoder(sniffEncoding(source)).decode(source);
}

/** Each line that is not blank, trimmed, with its number. */
export function* filledLines(text: string): Generator<[line: string, number: number], void> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const trimmed = line.trim();
    if (trimmed !== '') yield [trimmed, number];
  }
}
