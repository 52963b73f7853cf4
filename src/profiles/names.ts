// What a profile may be called.

import { InputError } from '../engine/input-error.ts';
import type { Profile } from './profile.ts';

export const MAX_NAME_LENGTH = 20;
/** In code units, of which one character may take many. */
const MAX_NAME_UNITS = 500;

/** What draws nothing. The last two are Braille's blank and music's null notehead. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800\u{1d159}]/gu;

/** What an import adds to a name that is taken. It does not count towards the length. */
const NUMBER = / \(\d{1,9}\)$/;

/** The same for any two names that a reader could not tell apart but by their capitals. */
export const lookOf = (name: string): string =>
  name.replace(INVISIBLE, '').normalize().trim().toLowerCase();

/** A name as typed, in any script, less its outer spaces. */
export function cleanName(typed: string): string {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (lookOf(name) === '')
    throw new InputError('A name needs at least one character that can be seen.');
  const bare = name.replace(NUMBER, '');
  if (
    bare.length > MAX_NAME_UNITS ||
    [...new Intl.Segmenter().segment(bare)].length > MAX_NAME_LENGTH
  ) {
    throw new InputError(`A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** Of profiles with one name the first keeps it, and the others become "Name (2)" and so on. */
export function withDistinctNames(profiles: readonly Profile[]): Profile[] {
  const holders = new Map([...profiles].reverse().map((each) => [lookOf(each.name), each]));
  const lastNumbers = new Map<string, number>();
  return profiles.map((profile) => {
    const look = lookOf(profile.name);
    if (look !== '' && holders.get(look) === profile) return profile;
    // Earlier releases let invisible names through, and their exports must still open.
    const bare =
      look === '' ? 'Unnamed' : profile.name.trim().replace(NUMBER, '').slice(0, MAX_NAME_UNITS);
    let number = lastNumbers.get(lookOf(bare)) ?? 1;
    let name = bare;
    while (lookOf(name) === '' || holders.has(lookOf(name))) name = `${bare} (${++number})`;
    lastNumbers.set(lookOf(bare), number);
    holders.set(lookOf(name), profile);
    return renamed(profile, name, 0);
  });
}

/** The new name is later than the old one, however slow this device's clock is. */
export function renamed(profile: Profile, name: string, now: number): Profile {
  return { ...profile, name, named: Math.max(now, profile.named + 1) };
}
