// An import. No choice here depends on which side is the file, or on the clock, so two browsers that
// have exchanged exports hold the same.

import { makeReplay, type Replay } from '../replay/replay.ts';
import type { Archive } from './archive.ts';
import {
  type Branch,
  branchId,
  byTree,
  endingOf,
  endingsOf,
  leadsTo,
  openBranches,
} from './branches.ts';
import {
  asideKey,
  bySeniority,
  type Contents,
  GUEST_KEY,
  isReplayKey,
  originalKey,
  profileKey,
  readContents,
  replayKey,
  spareUnreadable,
  storedReplay,
  suspendedKey,
} from './contents.ts';
import type { Database, Entries } from './database.ts';
import { withDistinctNames } from './names.ts';
import { GUEST_ID, gamesPlayed, type Profile } from './profile.ts';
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
  /** Suspended games that were here already, and have been finished elsewhere. */
  ended: number;
  /** Replays of games that were here without them. */
  replays: number;
  unreadable: number;
  /** Profiles that gained no game, but whose games now stand in another order. */
  reordered: number;
  /** The old and the new name of profiles that were here. */
  renamed: [string, string][];
}

/** Adds what the database lacks. All of it goes in, or none. */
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

  return database.change(
    () => true,
    ({ values }, changes) => {
      const merge = new Merge(values, changes);
      const theirs = merge.withOwnIds(profiles);
      const merged = merge.addProfiles(theirs);
      for (const { id, replay } of replays) merge.addReplay(id, replay);
      merge.addUnreadable(stillUnreadable);
      merge.addSuspended(suspended, theirs, merged);
      return merge.added;
    },
  );
}

class Merge {
  readonly added: Added = {
    profiles: 0,
    games: 0,
    suspended: 0,
    advanced: 0,
    ended: 0,
    replays: 0,
    unreadable: 0,
    reordered: 0,
    renamed: [],
  };
  readonly #stored: Entries;
  readonly #changes: Entries;
  readonly #here: Contents;
  /** The finished games of every profile here, since all share one set of keys for their replays. */
  readonly #games: Map<string, GameRecord>;
  /** The id here of each of their games. */
  readonly #ownIds = new Map<string, string>();

  constructor(stored: Entries, changes: Entries) {
    this.#stored = stored;
    this.#changes = changes;
    this.#here = readContents(stored);
    this.#games = new Map(
      this.#here.profiles.flatMap(({ games }) => games).map((game) => [game.id, game]),
    );
  }

  /** Their profiles, in which each game has the id that it has here, or one that is free here. */
  withOwnIds(profiles: readonly Profile[]): Profile[] {
    const known = new Map([...this.#games].map(([id, game]) => [endingOf(game), id]));
    const taken = new Set(this.#games.keys());
    const withOwnId = (game: GameRecord): GameRecord => {
      const ending = endingOf(game);
      const id = known.get(ending) ?? (taken.has(game.id) ? branchId(game.id) : game.id);
      known.set(ending, id);
      taken.add(id);
      this.#ownIds.set(game.id, id);
      return { ...game, id };
    };
    return profiles.map((profile) => ({ ...profile, games: profile.games.map(withOwnId) }));
  }

  /** Gives all profiles as they then are. */
  addProfiles(profiles: readonly Profile[]): Profile[] {
    const own = new Map(this.#here.profiles.map((profile) => [profile.id, profile]));
    const joined = new Map(own);
    for (const theirs of profiles)
      joined.set(theirs.id, joinProfiles(joined.get(theirs.id) ?? theirs, theirs));
    const merged = withDistinctNames([...joined.values()].sort(bySeniority));
    for (const after of merged) {
      const before = own.get(after.id);
      if (JSON.stringify(after) === JSON.stringify(before)) continue;
      this.#changes.set(profileKey(after.id), after);
      const gained = gamesPlayed(after) - (before ? gamesPlayed(before) : 0);
      this.added.games += gained;
      if (!before) this.added.profiles++;
      if (before && before.name !== after.name) this.added.renamed.push([before.name, after.name]);
      if (gained === 0 && before?.games.some(({ id }, index) => id !== after.games[index]?.id))
        this.added.reordered++;
    }
    spareUnreadable(this.#stored, this.#here, this.#changes);
    return merged;
  }

  addReplay(theirId: string, replay: Replay): void {
    const id = this.#ownIds.get(theirId) ?? theirId;
    const key = replayKey(id);
    const stored = this.#valueAt(key);
    if (storedReplay(stored)) return;
    if (stored !== undefined) this.#changes.set(asideKey(key), stored);
    this.#changes.set(key, makeReplay(replay));
    if (this.#games.has(id)) this.added.replays++;
  }

  /** Under its own key a later release finds a record, but it must not stand in the guest's way. */
  addUnreadable(records: Archive['unreadable']): void {
    const keys = new Set(records.map(({ key }) => originalKey(key)));
    const textOf = (key: string, value: unknown): string =>
      JSON.stringify([originalKey(key), value]);
    const known = new Set(
      [...this.#stored]
        .filter(([key]) => this.#here.unreadable.has(key) || isReplayKey(key))
        .flatMap(([key, value]) => (keys.has(originalKey(key)) ? textOf(key, value) : [])),
    );
    for (const { key, value } of records) {
      if (value === undefined || known.has(textOf(key, value))) continue;
      known.add(textOf(key, value));
      const isNeeded = key === GUEST_KEY || this.#valueAt(key) !== undefined;
      this.#changes.set(isNeeded ? asideKey(originalKey(key)) : key, value);
      this.added.unreadable++;
    }
  }

  addSuspended(games: SuspendedGame[], theirProfiles: Profile[], merged: Profile[]): void {
    const own = new Set(this.#here.suspended);
    // That of a profile which cannot be read is kept beside it, though it is not offered.
    const theirs = games.filter(
      ({ profileId }) => profileId === GUEST_ID || this.#valueAt(profileKey(profileId)),
    );
    const all = [...own, ...theirs].sort((a, b) => b.date - a.date);
    const [ownEndings, theirEndings] = [this.#here.profiles, theirProfiles].map((profiles) =>
      byTree(endingsOf(profiles, all)),
    );
    const endings = endingsOf(merged, all).map((ending) => ({
      ...ending,
      replay: storedReplay(this.#valueAt(replayKey(ending.id))),
    }));
    // A browser that holds both has compared them already.
    const isApart = (game: SuspendedGame, { id, date }: Branch): boolean =>
      game.date > date ||
      (own.has(game) ? ownEndings : theirEndings)(game).some((ending) => ending.id === id);
    const open = new Set(openBranches(all, endings, isApart));

    const [ownBranches, branchesLeft] = [byTree([...own]), byTree([...open])];
    for (const game of all) {
      if (own.has(game) && !open.has(game)) {
        this.#changes.set(suspendedKey(game.id), undefined);
        if (!branchesLeft(game).some((other) => leadsTo(game, other))) this.added.ended++;
      } else if (open.has(game) && !own.has(game)) {
        // Another tab may be playing a game that is known here, and would save over this one.
        const isKnown = ownBranches(game).length + ownEndings(game).length > 0;
        const id = isKnown || this.#hasHeld(suspendedKey(game.id)) ? branchId(game.id) : game.id;
        this.#changes.set(suspendedKey(id), { ...game, id });
        const isFurther = ownBranches(game).some((earlier) => leadsTo(earlier, game));
        this.added[isFurther ? 'advanced' : 'suspended']++;
      }
    }
  }

  #valueAt(key: string): unknown {
    return (this.#changes.has(key) ? this.#changes : this.#stored).get(key);
  }

  #hasHeld(key: string): boolean {
    return this.#stored.has(key) || this.#changes.has(key);
  }
}

function joinProfiles(a: Profile, b: Profile): Profile {
  const isLater = a.named === b.named ? a.name < b.name : a.named > b.named;
  return {
    ...(isLater ? a : b),
    created: Math.min(a.created, b.created),
    games: interleaved(a.games, b.games),
  };
}

/**
 * Takes the older of the two lists' next games, again and again. It is no sort, so a game stays
 * after those that it was played after, even by a slow clock.
 */
function interleaved(...lists: GameRecord[][]): GameRecord[] {
  const games = new Map<string, GameRecord>();
  const stacks = lists.map((list) =>
    list.map((game) => ({ game, ending: endingOf(game) })).reverse(),
  );
  for (;;) {
    for (const stack of stacks) while (games.has(stack.at(-1)?.ending ?? '')) stack.pop();
    const [next] = stacks
      .flatMap((stack) => stack.slice(-1))
      .sort((a, b) => a.game.date - b.game.date || (a.ending < b.ending ? -1 : 1));
    if (!next) return [...games.values()];
    games.set(next.ending, next.game);
  }
}
