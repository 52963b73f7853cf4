// Finds a fumen's code among words. A code has no end mark and no checksum, and mail breaks it
// across lines, so its end is found by walking its pages. The library can only decode a whole one.

import { InputError, need } from '../engine/input-error.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';

/** The library's time grows with the square of a code's length, and its memory with the pages. */
export const MAX_CODE_LENGTH = 30_000;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The cells of each version's field, with the row under the floor. */
const CELLS: Record<string, number> = { 110: 220, 115: 240 };
/** A run of cells has a change from -8 to 8, counted from 0. */
const NO_CHANGE = 8;
/** The seven pieces, and 0 for none. */
const PIECE_KINDS = 8;
const ROTATIONS = 4;
const HAS_COMMENT = 8;
/** Five digits hold four characters of a comment, of 96 kinds each. */
const COMMENT_GROUPS = 96 ** 4;

const MARK = /[vmd]((?:(?:[\r\n][>\s]*)?\d){3})(?:[\r\n][>\s]*)?(?:@|%40)/gi;
/** Such as "opener", "TSpin", "PCO" and "4w". A code changes case far more often. */
const WORD = /^\d*[A-Z]*[a-z]*\d*$/;
/** A word that could pass for a code's last digits. "gl" does end a page that locks no piece. */
const PLAIN_WORD = /^[A-Z]?[a-z]{2,}(?<!gl)$/;
const LONGEST_WORD = 20;

/** Dates and pairs such as "S/Z" count too. */
function isWordLike(part: string): boolean {
  return part.split(/[+/]/).every((piece) => WORD.test(piece));
}

export function isFumen(text: string): boolean {
  return text.search(MARK) >= 0;
}

/** A page with no piece, but a place or a rotation for it, is odd: no editor writes one. */
type End = 'usual' | 'odd';

/** Each offset at which the digits could end, and how far they make sense as pages. */
function walkPages(digits: string, cells: number): { ends: Map<number, End>; reach: number } {
  const ends = new Map<number, End>();
  let at = 0;
  /** Not a number, past the end. */
  const take = (count: number): number => {
    const number = [...digits.slice(at, at + count)];
    at += count;
    if (number.length < count) return Number.NaN;
    return number.reduceRight((value, digit) => value * DIGITS.length + DIGITS.indexOf(digit), 0);
  };
  let repeats = 0;
  const takeField = (): boolean => {
    let cell = 0;
    while (cell < cells) {
      const run = take(2);
      cell += (run % cells) + 1;
      if (run === (NO_CHANGE + 1) * cells - 1) repeats = take(1);
    }
    return cell === cells;
  };
  const takeComment = (): boolean => {
    for (let left = take(2); left > 0; left -= 4) if (!(take(5) < COMMENT_GROUPS)) return false;
    return true;
  };
  const placings = PIECE_KINDS * ROTATIONS * cells;
  for (;;) {
    if (repeats > 0) repeats--;
    else if (!takeField()) break;
    const action = take(3);
    const [flags, placing] = [Math.floor(action / placings), action % placings];
    if ((flags & HAS_COMMENT && !takeComment()) || at > digits.length) break;
    if (repeats === 0) ends.set(at, placing > 0 && placing % PIECE_KINDS === 0 ? 'odd' : 'usual');
  }
  return { ends, reach: at };
}

/** The digits of the code with which this text begins. */
function leadingCode(text: string, cells: number): string {
  const unescaped = text
    .slice(0, 4 * MAX_CODE_LENGTH)
    .replace(/%\s*([\da-f])\s*([\da-f])/gi, (_, high, low) =>
      String.fromCharCode(Number.parseInt(high + low, 16)),
    )
    // Fumen puts a "?" in every line's worth, and a mail's reply puts ">" before each line.
    .replace(/\?|(?<=[\r\n])[> ]+/g, '');
  const [, run, stray] = /^([A-Za-z\d+/\s]*)([^.,;)][A-Za-z\d+/])?/.exec(unescaped) ?? [];
  const parts = run.match(/\S+/g) ?? [];
  need(parts.length > 0, 'is an empty fumen: nothing follows the "@"');
  const digits = parts.join('');
  const { ends, reach } = walkPages(digits, cells);

  let [length, at] = [0, 0];
  /** Whether what follows the last whole page is more of the code, and not words. */
  let goesOn = true;
  for (const [index, part] of parts.entries()) {
    if (at === length && length > 0) {
      goesOn = part.length > LONGEST_WORD || (reach >= at + part.length && !isWordLike(part));
    }
    at += part.length;
    // A word after a cut-off code may be just as long as what is missing.
    const isDoubtful = index > 0 && (PLAIN_WORD.test(part) || ends.get(at) === 'odd');
    if (ends.has(at) && !isDoubtful) [length, goesOn] = [at, false];
  }
  need(
    (goesOn ? Math.max(reach, parts[0]?.length ?? 0) : length) <= MAX_CODE_LENGTH,
    `is a fumen of over ${grouped(MAX_CODE_LENGTH)} characters; export fewer pages`,
  );
  if (!goesOn) return digits.slice(0, length);
  if (stray && parts.length === 1) {
    throw new InputError(`is a damaged fumen: no code has ${describe(stray[0])} in it`);
  }
  throw new InputError(`is a fumen that is cut off${reach > digits.length ? '' : ' or damaged'}`);
}

/** The code alone, from itself, from a link to any fumen site, or from words around either. */
export function extractCode(text: string): string {
  let code: string | undefined;
  let otherVersion: string | undefined;
  for (const mark of text.matchAll(MARK)) {
    const version = mark[1].replace(/\D/g, '');
    if (!(version in CELLS)) {
      // It may as well be the mail address in a signature.
      otherVersion ??= version;
      continue;
    }
    const rest = text.slice(mark.index + mark[0].length);
    const next = rest.search(MARK);
    const own = next < 0 ? rest : rest.slice(0, next);
    const found = `v${version}@${leadingCode(own, CELLS[version])}`;
    // A link in a forum or in a mail often has its address as its label too.
    need(code === undefined || found === code, 'holds more than one fumen; give one at a time');
    code = found;
  }
  if (code !== undefined) return code;
  throw new InputError(
    otherVersion === undefined
      ? 'is not a fumen: it has no "v115@"'
      : `is a fumen of version ${otherVersion}; 110 and 115 are read`,
  );
}
