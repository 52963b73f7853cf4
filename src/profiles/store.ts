// Every change to profiles and games. Each is one transaction on what is stored at that moment.

import { InputError, need } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay, withHead } from '../replay/replay.ts';
import { isRecord } from '../replay/schema.ts';
import { makeArchive } from './archive.ts';
import { branchId, endingOf, endingsOf, leadsTo, openBranches, stemOf } from './branches.ts';
import {
  allButReplays,
  type Contents,
  PROFILE_DELETED,
  profileKey,
  readContents,
  replayKey,
  spareUnreadable,
  storedReplay,
  suspendedKey,
  writableProfile,
} from './contents.ts';
import { type Database, type Entries, memoryDatabase, type Reading } from './database.ts';
import { cleanName, lookOf, renamed } from './names.ts';
import { emptyProfile, GUEST_ID, newId, type Profile, standing } from './profile.ts';
import { type GameRecord, gamesWithReplays, isSolo } from './records.ts';
import type { SuspendedGame } from './suspended.ts';

export interface Library extends Contents {
  /** Suspended games that are not offered, because their profile cannot be read. */
  stranded: SuspendedGame[];
  /** Whether a game's replay is stored. */
  hasReplay(gameId: string): boolean;
}

export interface Finished {
  /** The profile with the game in it. */
  profile: Profile;
  /** The game as it stands there, which has another id if it is a second ending. */
  record: GameRecord;
  /** The replay, with the standing that the game was really added to. */
  replay: Replay;
  replaySaved: boolean;
}

type ReadContents = Reading & Contents;

export class ProfileStore {
  readonly database: Database;
  /** What `finish` was given and has not stored whole, by its ending. */
  readonly #unsaved = new Map<string, { profileId: string; game: GameRecord; replay: Replay }>();

  constructor(database: Database) {
    this.database = database;
  }

  async load(): Promise<Library> {
    const { values, keys } = await this.database.read(allButReplays);
    const contents = readContents(values);
    const unsaved = [...this.#unsaved.values()].map(({ game, ...rest }) => ({ ...game, ...rest }));
    const endings = endingsOf(contents.profiles, contents.suspended);
    if (endings.length > 0) {
      const wanted = new Set(endings.map(({ id }) => replayKey(id)));
      const replays = (await this.database.read((key) => wanted.has(key))).values;
      for (const ending of endings) ending.replay = storedReplay(replays.get(replayKey(ending.id)));
    }
    const open = openBranches(contents.suspended, [...endings, ...unsaved]);
    const owners = new Set(contents.profiles.map(({ id }) => id));
    return {
      ...contents,
      suspended: open.filter(({ profileId }) => owners.has(profileId)),
      stranded: open.filter(({ profileId }) => !owners.has(profileId)),
      hasReplay: (id) => keys.has(replayKey(id)),
    };
  }

  /** Everything, with the results that are not stored. `missing` counts those that have no profile. */
  async export(settings?: object): Promise<{ text: string; missing: number }> {
    const copy = new ProfileStore(memoryDatabase((await this.database.read(() => true)).values));
    const results = await Promise.allSettled(
      [...this.#unsaved.values()].map((each) =>
        copy.finish(each.profileId, each.game, each.replay),
      ),
    );
    const missing = results.filter(({ status }) => status === 'rejected').length;
    return { text: await makeArchive(copy.database, settings), missing };
  }

  /** @param cancel Calls it off while it waits for the database. */
  async create(typedName: string, cancel?: AbortSignal): Promise<Profile> {
    const profile = emptyProfile(newId(), cleanName(typedName), Date.now());
    await this.#putNamed(() => profile, cancel);
    return profile;
  }

  rename(id: string, typedName: string, cancel?: AbortSignal): Promise<void> {
    return this.#putNamed(
      (stored) => renamed(writableProfile(stored, id), cleanName(typedName), Date.now()),
      cancel,
    );
  }

  #putNamed(make: (stored: Contents) => Profile, cancel?: AbortSignal): Promise<void> {
    return this.#change((stored, changes) => {
      need(!cancel?.aborted, 'It was cancelled.');
      const profile = make(stored);
      const isTaken = stored.profiles.some(
        ({ id, name }) => id !== profile.id && lookOf(name) === lookOf(profile.name),
      );
      need(!isTaken, 'Another profile has that name.');
      changes.set(profileKey(profile.id), profile);
    });
  }

  /** Deletes a profile with its replays and suspended games. The guest starts afresh. */
  async remove(id: string): Promise<void> {
    await this.#change((stored, changes) => {
      const { games } = writableProfile(stored, id);
      changes.set(profileKey(id), undefined);
      for (const game of stored.suspended)
        if (game.profileId === id) changes.set(suspendedKey(game.id), undefined);
      const ids = games.map((game) => game.id);
      dropReplays(ids, stored, id, changes);
    });
    for (const [ending, { profileId }] of this.#unsaved)
      if (profileId === id) this.#unsaved.delete(ending);
  }

  /** Deletes those of these records that still cannot be read, with what belongs to them alone. */
  eraseUnreadable(keys: readonly string[]): Promise<void> {
    return this.database.change(allButReplays, (snapshot, changes) => {
      const stored = { ...snapshot, ...readContents(snapshot.values) };
      const doomed = keys.filter((key) => stored.unreadable.delete(key));
      for (const key of doomed) changes.set(key, undefined);
      for (const { id, profileId } of stored.suspended) {
        if (profileId !== GUEST_ID && changes.has(profileKey(profileId)))
          changes.set(suspendedKey(id), undefined);
      }
      const ids = doomed.flatMap((key) => apparentGames(stored.values.get(key)));
      dropReplays(ids, stored, undefined, changes);
    });
  }

  /** Saves a game in progress, or says why it could never be resumed. */
  async suspend(game: SuspendedGame): Promise<void> {
    await this.database.set(suspendedKey(game.id), { ...game, replay: withHead(game.replay) });
    if (game.profileId === GUEST_ID) return;
    const { keys } = await this.database.read(() => false);
    if (keys.has(profileKey(game.profileId))) return;
    await this.abandon(game.id);
    throw new InputError(PROFILE_DELETED);
  }

  /** Forgets a game that was quit or retried. */
  abandon(gameId: string): Promise<void> {
    return this.database.change(
      () => false,
      (_, changes) => void changes.set(suspendedKey(gameId), undefined),
    );
  }

  /** Adds a finished game, once however often it is asked. With no room for the replay, the result alone. */
  async finish(profileId: string, game: GameRecord, replay: Replay): Promise<Finished> {
    this.#unsaved.set(endingOf(game), { profileId, game, replay });
    const finished = await this.#finish(profileId, game, replay, true).catch((error) => {
      if (error instanceof InputError) throw error;
      return this.#finish(profileId, game, replay, false);
    });
    if (finished.replaySaved) this.#unsaved.delete(endingOf(game));
    return finished;
  }

  #finish(
    profileId: string,
    game: GameRecord,
    played: Replay,
    withReplay: boolean,
  ): Promise<Finished> {
    return this.#change((stored, changes) => {
      const before = writableProfile(stored, profileId);
      const [stem, ending] = [stemOf(game.id), endingOf(game)];
      let record = before.games.find(
        (each) => stemOf(each.id) === stem && endingOf(each) === ending,
      );
      let profile = before;
      if (!record) {
        const isTaken = stored.profiles.some(({ games }) => games.some(({ id }) => id === game.id));
        record = isTaken ? { ...game, id: branchId(game.id) } : game;
        profile = { ...before, games: [...before.games, record] };
        changes.set(profileKey(profileId), profile);
      }
      changes.set(suspendedKey(game.id), undefined);
      for (const each of stored.suspended)
        if (leadsTo(each, { ...game, profileId, replay: played }))
          changes.set(suspendedKey(each.id), undefined);
      const kept = gamesWithReplays(profile.games);
      const outdone = [...gamesWithReplays(before.games)].filter((id) => !kept.has(id));
      dropReplays(outdone, stored, profileId, changes);

      // Another tab may have finished a game since this one began.
      const earlier = { ...profile, games: profile.games.slice(0, profile.games.indexOf(record)) };
      const replay = isSolo(game) ? { ...played, profile: standing(earlier) } : played;
      const isThere = stored.keys.has(replayKey(record.id));
      if (withReplay) changes.set(replayKey(record.id), makeReplay(replay));
      return { profile, record, replay, replaySaved: withReplay || isThere };
    });
  }

  async replay(gameId: string): Promise<Replay> {
    const { values } = await this.database.read((key) => key === replayKey(gameId));
    const [text] = values.values();
    need(typeof text === 'string', 'This replay is no longer stored, or is damaged.');
    return parseReplay(text as string, 'The stored replay');
  }

  #change<Result>(decide: (stored: ReadContents, changes: Entries) => Result): Promise<Result> {
    return this.database.change(allButReplays, (snapshot, changes) => {
      const contents = readContents(snapshot.values);
      const result = decide({ ...snapshot, ...contents }, changes);
      spareUnreadable(snapshot.values, contents, changes);
      return result;
    });
  }
}

/** Deletes the replays of these games of one profile, but not those that another record shares. */
function dropReplays(
  gameIds: readonly string[],
  { profiles, unreadable, values }: ReadContents,
  ownerId: string | undefined,
  changes: Entries,
): void {
  const shared = new Set([
    ...profiles.flatMap(({ id, games }) => (id === ownerId ? [] : [...gamesWithReplays(games)])),
    ...[...unreadable.keys()].flatMap((key) => apparentGames(values.get(key))),
  ]);
  for (const id of gameIds) if (!shared.has(id)) changes.set(replayKey(id), undefined);
}

/** The ids of the games in a record that cannot be read, as far as they can be made out. */
function apparentGames(record: unknown): string[] {
  const games: unknown[] = isRecord(record) && Array.isArray(record.games) ? record.games : [];
  return games.flatMap((game) => (isRecord(game) && typeof game.id === 'string' ? game.id : []));
}
