// An import: adding to the database whatever an export has and it lacks.

import { InputError, need } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay } from '../replay/replay.ts';
import type { Archive } from './archive.ts';
import { branchId, endingOf, leadsTo, stemOf } from './branches.ts';
import {
  asideKey,
  type Contents,
  GUEST_KEY,
  isReplayKey,
  originalKey,
  profileKey,
  readContents,
  replayKey,
  spareUnreadableGuest,
  suspendedKey,
} from './contents.ts';
import type { Database, Entries, Snapshot } from './database.ts';
import { TakenNames } from './names.ts';
import { GUEST_ID, type Profile } from './profile.ts';
import type { GameRecord } from './records.ts';
import type { SuspendedGame } from './suspended.ts';

export type Incoming = Pick<Archive, 'profiles'> & Partial<Archive>;

export interface Added {
  profiles: number;
  /** With those that a new profile brings from a cartridge. */
  games: number;
  suspended: number;
  /** Suspended games that were here already, and have been played further elsewhere. */
  advanced: number;
  /** Replays of games that were here without them. */
  replays: number;
  unreadable: number;
}

/** Adds what the database lacks, and loses nothing that it has. All of it goes in, or none. */
export function importArchive(database: Database, incoming: Incoming): Promise<Added> {
  const { replays = [], unreadable = [] } = incoming;
  const [profiles, suspended] = [[...incoming.profiles], [...(incoming.suspended ?? [])]];
  // What the exporting release could not read, this one may. The guest's is kept as it is besides.
  const stillUnreadable = unreadable.filter(({ key, value }) => {
    const found = readContents(new Map([[key, value]]));
    profiles.push(...found.profiles);
    suspended.push(...found.suspended);
    return found.unreadable.size > 0 || isReplayKey(key) || key === GUEST_KEY;
  });

  const stems = new Set(suspended.map(({ id }) => stemOf(id)));
  const clashing = new Set(stillUnreadable.map(({ key }) => key));
  const isWanted = (key: string): boolean =>
    !isReplayKey(key) || clashing.has(key) || stems.has(stemOf(key.slice(replayKey('').length)));
  return database.change(isWanted, (stored, changes) => {
    const merge = new Merge(
      stored,
      changes,
      new Map(replays.map(({ id, replay }) => [id, replay])),
    );
    merge.addProfiles(profiles);
    merge.addReplays();
    for (const { key, value } of stillUnreadable) merge.addUnreadable(key, value);
    for (const game of suspended) merge.addSuspended(game);
    return merge.added;
  });
}

/** One profile's branches of one game. */
interface Branches {
  finished: GameRecord[];
  suspended: Set<SuspendedGame>;
}

class Merge {
  readonly added: Added = {
    profiles: 0,
    games: 0,
    suspended: 0,
    advanced: 0,
    replays: 0,
    unreadable: 0,
  };
  readonly #stored: Snapshot;
  readonly #changes: Entries;
  readonly #here: Contents;
  readonly #profiles: Map<string, Profile>;
  readonly #names: TakenNames;
  /** Every finished game of any profile, since all share one set of keys for their replays. */
  readonly #games = new Map<string, GameRecord>();
  readonly #branches = new Map<string, Branches>();
  readonly #theirReplays: Map<string, Replay>;
  /** The id here of each of their games. */
  readonly #ownIds = new Map<string, string>();
  readonly #newGames = new Set<string>();
  /** Each unreadable record's original key and value, as text. */
  readonly #unreadable: Set<string>;

  constructor(stored: Snapshot, changes: Entries, theirReplays: Map<string, Replay>) {
    this.#stored = stored;
    this.#changes = changes;
    this.#theirReplays = theirReplays;
    this.#here = readContents(stored.values);
    const { profiles, suspended, unreadable } = this.#here;
    this.#profiles = new Map(profiles.map((profile) => [profile.id, profile]));
    this.#names = new TakenNames(profiles);
    for (const { id, games } of profiles) for (const game of games) this.#noteFinished(id, game);
    for (const game of suspended) this.#branchesOf(game.profileId, game.id).suspended.add(game);
    this.#unreadable = new Set(
      [...stored.values]
        .filter(([key]) => unreadable.has(key) || isReplayKey(key))
        .map(([key, value]) => JSON.stringify([originalKey(key), value])),
    );
  }

  addProfiles(profiles: readonly Profile[]): void {
    const gained = new Map<string, GameRecord[]>();
    for (const theirs of profiles) {
      const id = this.#homeOf(theirs.id);
      if (!this.#profiles.has(id)) {
        need(!this.#has(profileKey(id)), `two stored copies of ${theirs.name} cannot be read`);
        this.#profiles.set(id, { ...theirs, id, name: this.#names.take(theirs.name), games: [] });
        gained.set(id, []);
        this.added.profiles++;
        this.added.games += theirs.origin.games;
      }
      const fresh = gained.get(id) ?? [];
      for (const game of theirs.games.map((each) => this.#addGame(id, each)))
        if (game) fresh.push(game);
      if (fresh.length > 0) gained.set(id, fresh);
    }
    for (const [id, fresh] of gained) {
      const own = this.#profiles.get(id) as Profile;
      this.#changes.set(profileKey(id), { ...own, games: byDate(own.games, fresh) });
      this.added.games += fresh.length;
    }
    spareUnreadableGuest(this.#stored.values, this.#here, this.#changes);
  }

  /** The game as it is to be added to the profile, unless that has it already. */
  #addGame(profileId: string, theirs: GameRecord): GameRecord | undefined {
    const { finished, suspended } = this.#branchesOf(profileId, theirs.id);
    const isSame = (game: GameRecord): boolean => endingOf(game) === endingOf(theirs);
    const same = finished.find(isSame);
    if (same) {
      this.#ownIds.set(theirs.id, same.id);
      return undefined;
    }
    const replay = this.#theirReplays.get(theirs.id);
    for (const game of suspended) {
      if (replay ? leadsTo(game.replay, replay) : game.id === theirs.id) {
        suspended.delete(game);
        this.#changes.set(suspendedKey(game.id), undefined);
      }
    }
    const namesake = this.#games.get(theirs.id);
    const isTaken = namesake ? !isSame(namesake) : this.#has(suspendedKey(theirs.id));
    const game = isTaken ? { ...theirs, id: branchId(theirs.id) } : theirs;
    this.#ownIds.set(theirs.id, game.id);
    this.#newGames.add(game.id);
    this.#noteFinished(profileId, game);
    return game;
  }

  addReplays(): void {
    for (const [theirId, replay] of this.#theirReplays) {
      const id = this.#ownIds.get(theirId) ?? theirId;
      if (this.#has(replayKey(id))) continue;
      this.#changes.set(replayKey(id), makeReplay(replay));
      if (this.#games.has(id) && !this.#newGames.has(id)) this.added.replays++;
    }
  }

  addSuspended(theirs: SuspendedGame): void {
    // That of a profile which cannot be read is kept beside it, though it is not offered.
    const home = this.#homeOf(theirs.profileId);
    const profileId = this.#profiles.has(home) ? home : theirs.profileId;
    if (profileId !== GUEST_ID && !this.#has(profileKey(profileId))) return;
    const { finished, suspended } = this.#branchesOf(profileId, theirs.id);
    const hasEnded = finished.some(({ id }) => {
      const replay = this.#replayOf(id);
      return replay ? leadsTo(theirs.replay, replay) : id === theirs.id;
    });
    if (hasEnded || [...suspended].some(({ replay }) => leadsTo(theirs.replay, replay))) return;

    const behind = [...suspended].find(
      ({ id, replay }) => !this.#games.has(id) && leadsTo(replay, theirs.replay),
    );
    const isTaken = this.#games.has(theirs.id) || this.#has(suspendedKey(theirs.id));
    const id = behind?.id ?? (isTaken ? branchId(theirs.id) : theirs.id);
    const game = { ...theirs, id, profileId };
    if (behind) suspended.delete(behind);
    suspended.add(game);
    this.#changes.set(suspendedKey(id), game);
    this.added[behind ? 'advanced' : 'suspended']++;
  }

  /** Under its own key a later release finds it, but it must not stand in the guest's way. */
  addUnreadable(key: string, value: unknown): void {
    const text = JSON.stringify([originalKey(key), value]);
    if (value === undefined || this.#unreadable.has(text)) return;
    this.#unreadable.add(text);
    this.#changes.set(
      key === GUEST_KEY || this.#has(key) ? asideKey(originalKey(key)) : key,
      value,
    );
    this.added.unreadable++;
  }

  /** A profile that cannot be read keeps its key, and the good copy goes in beside it. */
  #homeOf(id: string): string {
    const isBlocked = id !== GUEST_ID && this.#here.unreadable.has(profileKey(id));
    return isBlocked ? `${id.slice(0, 36)}copy` : id;
  }

  #has(key: string): boolean {
    return this.#changes.has(key)
      ? this.#changes.get(key) !== undefined
      : this.#stored.keys.has(key);
  }

  #branchesOf(profileId: string, gameId: string): Branches {
    const key = `${profileId} ${stemOf(gameId)}`;
    const branches = this.#branches.get(key) ?? { finished: [], suspended: new Set() };
    this.#branches.set(key, branches);
    return branches;
  }

  #noteFinished(profileId: string, game: GameRecord): void {
    this.#games.set(game.id, game);
    this.#branchesOf(profileId, game.id).finished.push(game);
  }

  #replayOf(gameId: string): Replay | undefined {
    const key = replayKey(gameId);
    try {
      return parseReplay((this.#changes.get(key) ?? this.#stored.values.get(key)) as string);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }
}

/** A merge, not a sort: each list keeps its own order even if a clock once ran backwards. */
function byDate(own: readonly GameRecord[], fresh: readonly GameRecord[]): GameRecord[] {
  const games = [];
  let next = 0;
  for (const game of own) {
    while (next < fresh.length && fresh[next].date < game.date) games.push(fresh[next++]);
    games.push(game);
  }
  return [...games, ...fresh.slice(next)];
}
