// What the database's keys mean, and reading what is under them.

import { InputError } from '../engine/input-error.ts';
import { parseReplay, type Replay } from '../replay/replay.ts';
import { check } from '../replay/schema.ts';
import { printable } from '../text/messages.ts';
import type { Entries } from './database.ts';
import { emptyGuest, GUEST_ID, newId, type Profile, storedProfile } from './profile.ts';
import { type SuspendedGame, storedSuspension } from './suspended.ts';

export const profileKey = (id: string): string => `profile:${id}`;
/** Replays are large, so each has a key of its own, and is read only when it is wanted. */
export const replayKey = (id: string): string => `replay:${id}`;
export const suspendedKey = (id: string): string => `suspended:${id}`;
/** A new place for an unreadable record whose own key is needed. */
export const asideKey = (key: string): string => `aside:${newId()}:${key}`;
/** The key that a record had before it was set aside, if it was. */
export const originalKey = (key: string): string => key.replace(/^aside:\w+:/, '');

export const GUEST_KEY: string = profileKey(GUEST_ID);

export const isProfileKey = (key: string): boolean => key.startsWith(profileKey(''));
export const isReplayKey = (key: string): boolean => key.startsWith(replayKey(''));
export const allButReplays = (key: string): boolean => !isReplayKey(key);

export interface Contents {
  /** Oldest first, and the guest last. */
  profiles: Profile[];
  /** Newest first. */
  suspended: SuspendedGame[];
  /** Why each damaged or newer record cannot be read, by key. Their values are never changed. */
  unreadable: Map<string, string>;
}

/** Sorts stored values into those that can be read and those that cannot. Replays are left out. */
export function readContents(values: Entries): Contents {
  const contents: Contents = { profiles: [], suspended: [], unreadable: new Map() };
  for (const [storedKey, value] of values) {
    if (isReplayKey(storedKey)) continue;
    const key = originalKey(storedKey);
    try {
      const record = readRecord(key, value);
      if (storedKey !== key) throw new InputError('the release that stored it could not read it');
      if ('games' in record) contents.profiles.push(record);
      else contents.suspended.push(record);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      contents.unreadable.set(storedKey, `${printable(key)}: ${error.message}`);
    }
  }
  const guest = contents.profiles.find(({ id }) => id === GUEST_ID) ?? emptyGuest();
  contents.profiles = [
    ...contents.profiles.filter((each) => each !== guest).sort(bySeniority),
    guest,
  ];
  contents.suspended.sort((a, b) => b.date - a.date);
  return contents;
}

/** The guest first, and then the oldest. */
export function bySeniority(a: Profile, b: Profile): number {
  const birth = ({ id, created }: Profile): number => (id === GUEST_ID ? -1 : created);
  return birth(a) - birth(b) || (a.id < b.id ? -1 : 1);
}

/** What is under a replay's key, unless that is missing or cannot be read. */
export function storedReplay(value: unknown): Replay | undefined {
  try {
    return typeof value === 'string' ? parseReplay(value) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

function readRecord(key: string, value: unknown): Profile | SuspendedGame {
  const underItsKey = <Value extends { id: string }>(record: Value): Value => {
    if (record.id !== key.replace(/^\w+:/, ''))
      throw new InputError('its id is not that of its key');
    return record;
  };
  if (isProfileKey(key)) return underItsKey(check(storedProfile, value, 'it'));
  if (key.startsWith(suspendedKey(''))) return underItsKey(check(storedSuspension, value, 'it'));
  throw new InputError(
    isReplayKey(key)
      ? 'it is damaged, or newer'
      : 'it is of a kind that this release does not know',
  );
}

export const PROFILE_DELETED = 'the profile has been deleted';

/** A profile that may be written to. The guest always may. */
export function writableProfile({ profiles, unreadable }: Contents, id: string): Profile {
  const profile = profiles.find((each) => each.id === id);
  if (profile) return profile;
  const reason = unreadable.get(profileKey(id));
  throw new InputError(
    reason
      ? `the stored profile cannot be read, and is kept as it is (${reason})`
      : PROFILE_DELETED,
  );
}

/** Adds to the changes, so that they set an unreadable profile aside rather than overwrite it. */
export function spareUnreadable(values: Entries, { unreadable }: Contents, changes: Entries): void {
  for (const key of unreadable.keys())
    if (isProfileKey(key) && changes.has(key)) changes.set(asideKey(key), values.get(key));
}
