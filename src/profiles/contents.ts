// What the database's keys mean, and reading what is under them.

import { InputError } from '../engine/input-error.ts';
import { check } from '../replay/schema.ts';
import { printable } from '../text/messages.ts';
import type { Entries } from './database.ts';
import { emptyGuest, GUEST_ID, type Profile, storedProfile } from './profile.ts';
import { type SuspendedGame, storedSuspension } from './suspended.ts';

export const profileKey = (id: string): string => `profile:${id}`;
/** Replays are large, so each has a key of its own, and is read only when it is wanted. */
export const replayKey = (id: string): string => `replay:${id}`;
export const suspendedKey = (id: string): string => `suspended:${id}`;

export const isProfileKey = (key: string): boolean => key.startsWith('profile:');
export const isReplayKey = (key: string): boolean => key.startsWith('replay:');

export interface Contents {
  /** Oldest first, and the guest last. */
  profiles: Profile[];
  /** Newest first. */
  suspended: SuspendedGame[];
  /** Why each damaged or newer record cannot be read, by key. These are never written to. */
  unreadable: Map<string, string>;
}

/** Sorts stored values into those that can be read and those that cannot. Replays are left out. */
export function readContents(values: Entries): Contents {
  const contents: Contents = { profiles: [], suspended: [], unreadable: new Map() };
  for (const [key, value] of values) {
    try {
      if (isProfileKey(key))
        contents.profiles.push(underItsKey(check(storedProfile, value, 'it'), key, profileKey));
      else if (key.startsWith(suspendedKey(''))) {
        contents.suspended.push(
          underItsKey(check(storedSuspension, value, 'it'), key, suspendedKey),
        );
      } else if (!isReplayKey(key))
        throw new InputError('it is of a kind that this release does not know');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      contents.unreadable.set(key, `${printable(key)}: ${error.message}`);
    }
  }
  if (!contents.profiles.some(({ id }) => id === GUEST_ID)) contents.profiles.push(emptyGuest());
  const order = ({ id, created }: Profile): number =>
    id === GUEST_ID ? Number.MAX_VALUE : created;
  contents.profiles.sort((a, b) => order(a) - order(b));
  contents.suspended.sort((a, b) => b.date - a.date);
  return contents;
}

function underItsKey<Value extends { id: string }>(
  value: Value,
  key: string,
  keyOf: (id: string) => string,
): Value {
  if (keyOf(value.id) !== key) throw new InputError('its id is not that of its key');
  return value;
}

/** A profile that may be written to. */
export function writableProfile({ profiles, unreadable }: Contents, id: string): Profile {
  const reason = unreadable.get(profileKey(id));
  if (reason)
    throw new InputError(`the stored profile cannot be read, and is kept as it is (${reason})`);
  const profile = profiles.find((each) => each.id === id);
  if (!profile) throw new InputError('the profile has been deleted');
  return profile;
}

export function hasFinished(profile: Profile, gameId: string): boolean {
  return profile.games.some(({ id }) => id === gameId);
}
