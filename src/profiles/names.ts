// What a profile may be called.

import { InputError } from '../engine/input-error.ts';

export const MAX_NAME_LENGTH = 20;
/** In code units, of which one character may take many. */
const MAX_NAME_UNITS = 500;

/** What draws nothing. The last two are Braille's blank and music's null notehead. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800\u{1d159}]/gu;

/** The same for any two names that a reader could not tell apart but by their capitals. */
const lookOf = (name: string): string =>
  name.replace(INVISIBLE, '').normalize().trim().toLowerCase();

/** A name as typed, in any script, less its outer spaces. */
export function cleanName(typed: string): string {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (lookOf(name) === '')
    throw new InputError('A name needs at least one character that can be seen.');
  if (
    name.length > MAX_NAME_UNITS ||
    [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH
  ) {
    throw new InputError(`A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

export class TakenNames {
  /** For each name, the highest number that a copy of it has been given. */
  readonly #copies: Map<string, number>;

  constructor(profiles: readonly { name: string }[]) {
    this.#copies = new Map(profiles.map(({ name }) => [lookOf(name), 1]));
  }

  has(name: string): boolean {
    return this.#copies.has(lookOf(name));
  }

  /** Takes the name itself if it is free, or else "Name (2)" and so on. */
  take(wanted: string): string {
    // Earlier releases let invisible names through, and their exports must still open.
    const name = lookOf(wanted) === '' ? 'Unnamed' : wanted.trim().slice(0, MAX_NAME_UNITS);
    let copy = this.#copies.get(lookOf(name)) ?? 1;
    let free = name;
    while (this.has(free)) free = `${name} (${++copy})`;
    this.#copies.set(lookOf(free), 1).set(lookOf(name), copy);
    return free;
  }
}
