// Every change to profiles and games. Each is one transaction on what is stored at that moment.

import { InputError } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay, withHead } from '../replay/replay.ts';
import {
  type Contents,
  hasFinished,
  isProfileKey,
  isReplayKey,
  profileKey,
  readContents,
  replayKey,
  suspendedKey,
  writableProfile,
} from './contents.ts';
import type { Database, Entries } from './database.ts';
import {
  cleanName,
  emptyProfile,
  GUEST_ID,
  isNameTaken,
  newId,
  type Profile,
  standing,
} from './profile.ts';
import { type GameRecord, gamesWithReplays, isSolo } from './records.ts';
import type { SuspendedGame } from './suspended.ts';

export interface Library extends Contents {
  /** Whether a game's replay is stored. */
  hasReplay(gameId: string): boolean;
}

export interface Finished {
  /** The profile with the game in it. */
  profile: Profile;
  /** The replay, with the standing that the game was really added to. */
  replay: Replay;
  replaySaved: boolean;
}

const allButReplays = (key: string): boolean => !isReplayKey(key);

export class ProfileStore {
  readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  async load(): Promise<Library> {
    let library!: Library;
    await this.database.change(allButReplays, (values, keys) => {
      const contents = readContents(values);
      const suspended = contents.suspended.filter(({ id, profileId }) =>
        contents.profiles.some((profile) => profile.id === profileId && !hasFinished(profile, id)),
      );
      library = { ...contents, suspended, hasReplay: (id) => keys.has(replayKey(id)) };
      // A tab goes on saving its game after another has deleted the profile.
      const orphans = contents.suspended.filter(
        ({ profileId }) => profileId !== GUEST_ID && !keys.has(profileKey(profileId)),
      );
      return new Map(orphans.map(({ id }) => [suspendedKey(id), undefined]));
    });
    return library;
  }

  async create(typedName: string): Promise<Profile> {
    const profile = emptyProfile(newId(), cleanName(typedName), Date.now());
    await this.database.change(isProfileKey, (values) => putNamed(profile, readContents(values)));
    return profile;
  }

  rename(id: string, typedName: string): Promise<void> {
    return this.database.change(isProfileKey, (values) => {
      const contents = readContents(values);
      return putNamed({ ...writableProfile(contents, id), name: cleanName(typedName) }, contents);
    });
  }

  /** Deletes a profile with its replays and suspended games. The guest starts afresh. */
  remove(id: string): Promise<void> {
    return this.database.change(allButReplays, (values) => {
      const contents = readContents(values);
      const keys = [
        profileKey(id),
        ...writableProfile(contents, id).games.map((game) => replayKey(game.id)),
        ...contents.suspended
          .filter((game) => game.profileId === id)
          .map((game) => suspendedKey(game.id)),
      ];
      return new Map(keys.map((key) => [key, undefined]));
    });
  }

  suspend(game: SuspendedGame): Promise<void> {
    return this.database.set(suspendedKey(game.id), { ...game, replay: withHead(game.replay) });
  }

  /** Forgets a game that was quit or retried. */
  abandon(gameId: string): Promise<void> {
    return this.database.change(
      () => false,
      () => new Map([[suspendedKey(gameId), undefined]]),
    );
  }

  /** Adds a finished game, once however often it is asked. With no room for the replay, the result alone. */
  async finish(profileId: string, game: GameRecord, replay: Replay): Promise<Finished> {
    try {
      return await this.#finish(profileId, game, replay, true);
    } catch (error) {
      if (error instanceof InputError) throw error;
      return this.#finish(profileId, game, replay, false);
    }
  }

  async #finish(
    profileId: string,
    game: GameRecord,
    played: Replay,
    withReplay: boolean,
  ): Promise<Finished> {
    let finished!: Finished;
    const own = profileKey(profileId);
    await this.database.change(
      (key) => key === own,
      (values, keys) => {
        const before = writableProfile(readContents(values), profileId);
        const changes: Entries = new Map([[suspendedKey(game.id), undefined]]);
        if (hasFinished(before, game.id)) {
          finished = { profile: before, replay: played, replaySaved: keys.has(replayKey(game.id)) };
          return changes;
        }
        // Another tab may have finished a game since this one began.
        const replay = isSolo(game) ? { ...played, profile: standing(before) } : played;
        const profile = { ...before, games: [...before.games, game] };
        const kept = gamesWithReplays(profile.games);
        for (const id of gamesWithReplays(before.games))
          if (!kept.has(id)) changes.set(replayKey(id), undefined);
        changes.set(own, profile);
        if (withReplay) changes.set(replayKey(game.id), makeReplay(replay));
        finished = { profile, replay, replaySaved: withReplay };
        return changes;
      },
    );
    return finished;
  }

  async replay(gameId: string): Promise<Replay> {
    const text = await this.database.get(replayKey(gameId));
    if (typeof text !== 'string')
      throw new InputError('This replay is no longer stored, or is damaged.');
    return parseReplay(text, 'The stored replay');
  }
}

function putNamed(profile: Profile, { profiles }: Contents): Entries {
  if (
    isNameTaken(
      profile.name,
      profiles.filter(({ id }) => id !== profile.id),
    )
  ) {
    throw new InputError('Another profile has that name.');
  }
  return new Map([[profileKey(profile.id), profile]]);
}
