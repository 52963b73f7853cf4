// Export and import: everything in one versioned file. docs/profiles.md gives the format.

import * as v from 'valibot';
import { InputError, need } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay } from '../replay/replay.ts';
import {
  anyObject,
  check,
  isRecord,
  mustBe,
  notNewerThan,
  object,
  oneOf,
  type Schema,
  text,
} from '../replay/schema.ts';
import { type Version, version } from '../replay/versions.ts';
import { parseJson } from '../text/json.ts';
import { inFile } from '../text/messages.ts';
import {
  hasFinished,
  isReplayKey,
  profileKey,
  readContents,
  replayKey,
  suspendedKey,
} from './contents.ts';
import type { Database, Entries } from './database.ts';
import { freeName, GUEST_ID, type Profile, storedProfile } from './profile.ts';
import { id } from './records.ts';
import { embeddedReplay, type SuspendedGame, storedSuspension } from './suspended.ts';

const FORMAT = 'tdx-profiles';
const VERSION = 2;
/** Nearly the longest string that V8 can hold, so that whatever can be exported can be imported. */
export const MAX_ARCHIVE_MEBIBYTES = 511;

export interface Archive {
  format: string;
  /** Each profile, replay and suspended game inside follows its own, and so do the settings. */
  version: Version;
  profiles: Profile[];
  replays: { id: string; replay: Replay }[];
  suspended: SuspendedGame[];
  /** Records that the exporting release could not read, just as they were. */
  unreadable: { key: string; value?: unknown }[];
  /** The page's own settings, which it checks itself. */
  settings?: Record<string, unknown>;
}

const many = <Item>(item: Schema<Item>): Schema<Item[]> => v.array(item, mustBe('a list'));

const archive: Schema<Archive> = notNewerThan(
  VERSION,
  object({
    format: oneOf([FORMAT]),
    version,
    profiles: many(storedProfile),
    replays: many(object({ id, replay: embeddedReplay })),
    suspended: many(storedSuspension),
    unreadable: many(object({ key: text(1000), value: v.optional(v.unknown()) })),
    settings: v.optional(anyObject()),
  }),
);

export function parseArchive(source: string | Uint8Array, name: string): Archive {
  return inFile(name, () => {
    const json = parseJson(source, MAX_ARCHIVE_MEBIBYTES);
    const format =
      isRecord(json) && typeof json.format === 'string' ? json.format.toLowerCase() : '';
    need(format !== 'tdx-replay', 'is a replay, not an export of profiles; the lab opens replays');
    need(format === FORMAT, `is not an export of profiles, which has "format": "${FORMAT}"`);
    return check(archive, json, 'the export');
  });
}

export async function makeArchive(database: Database, settings?: object): Promise<string> {
  let values!: Entries;
  await database.change(
    () => true,
    (all) => {
      values = all;
      return new Map();
    },
  );
  const { profiles, suspended, unreadable } = readContents(values);
  const replays: { id: string; replay: unknown }[] = [];
  for (const [key, value] of values) {
    if (!isReplayKey(key)) continue;
    try {
      need(typeof value === 'string', 'is not text');
      const replay = JSON.parse(makeReplay(parseReplay(value as string)));
      replays.push({ id: check(id, key.slice(replayKey('').length), 'the id'), replay });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.set(key, error.message);
    }
  }
  const raw = [...unreadable.keys()].map((key) => ({ key, value: values.get(key) }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, profiles, replays, suspended, unreadable: raw, settings })}\n`;
}

export interface Added {
  profiles: number;
  games: number;
  suspended: number;
}

/** Adds what the database lacks, and replaces nothing. All of it goes in, or none. */
export async function importArchive(
  database: Database,
  {
    profiles,
    replays = [],
    suspended = [],
    unreadable = [],
  }: Pick<Archive, 'profiles'> & Partial<Archive>,
): Promise<Added> {
  const added: Added = { profiles: 0, games: 0, suspended: 0 };
  await database.change(
    (key) => !isReplayKey(key),
    (values, keys) => {
      const changes: Entries = new Map();
      const addIfAbsent = (key: string, value: unknown): boolean => {
        const absent = !keys.has(key) && !changes.has(key);
        if (absent) changes.set(key, value);
        return absent;
      };
      const here = readContents(values);
      const known = new Map(here.profiles.map((profile) => [profile.id, profile]));
      // A record that cannot be read keeps its key, and the good copy goes in beside it.
      const homeOf = (id: string): string =>
        here.unreadable.has(profileKey(id)) ? `${id.slice(0, 36)}copy` : id;

      for (const incoming of profiles) {
        const id = homeOf(incoming.id);
        need(
          !here.unreadable.has(profileKey(id)),
          `two stored copies of ${incoming.name} cannot be read`,
        );
        const own = known.get(id);
        const name = freeName(incoming.name, [...known.values()]);
        const profile = withGamesOf(own ?? { ...incoming, id, name, games: [] }, incoming);
        const games = profile.games.length - (own?.games.length ?? 0);
        if (games === 0 && (own || incoming.id === GUEST_ID)) continue;
        known.set(id, profile);
        changes.set(profileKey(id), profile);
        added.profiles += own ? 0 : 1;
        added.games += games;
      }
      for (const { id, replay } of replays) addIfAbsent(replayKey(id), makeReplay(replay));
      for (const game of suspended) {
        const owner = known.get(homeOf(game.profileId));
        if (!owner || hasFinished(owner, game.id)) continue;
        if (addIfAbsent(suspendedKey(game.id), { ...game, profileId: owner.id })) added.suspended++;
      }
      for (const { key, value } of unreadable) addIfAbsent(key, value);
      return changes;
    },
  );
  return added;
}

/** The profile with those games of another copy that it lacks, each put in by its date. */
function withGamesOf(profile: Profile, other: Profile): Profile {
  const seen = new Set(profile.games.map(({ id }) => id));
  const fresh = other.games.filter(({ id }) => !seen.has(id) && seen.add(id));
  // A merge, not a sort: each list keeps its own order even if a clock once ran backwards.
  const games = [];
  let next = 0;
  for (const game of profile.games) {
    while (next < fresh.length && fresh[next].date < game.date) games.push(fresh[next++]);
    games.push(game);
  }
  return { ...profile, games: [...games, ...fresh.slice(next)] };
}
