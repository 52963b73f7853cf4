// The rule: any two browsers that have exchanged exports hold the same.

import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { makeInputs, parseInputs } from '../../src/index.ts';
import { stemOf } from '../../src/profiles/branches.ts';
import { emptyGuest, standing } from '../../src/profiles/profile.ts';
import { RECENT_GAMES } from '../../src/profiles/records.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { SEEDED } from '../support.ts';
import {
  carry,
  exported,
  gameOf,
  imported,
  NOTHING,
  openStore,
  profileOf,
  REPLAY,
  suspensionOf,
} from './support.ts';

afterEach(() => vi.restoreAllMocks());

const NOON = 1_800_000_000_000;
const MINUTE = 60_000;
const setClock = (time) => vi.spyOn(Date, 'now').mockReturnValue(time);
const names = async (store) => (await store.load()).profiles.map(({ name }) => name);

/** All that an export has. The end of a branch's id is each browser's own, and no page shows it. */
async function held(store) {
  const { profiles, replays, suspended, unreadable } = JSON.parse(await exported(store));
  const replayOf = new Map(replays.map(({ id, replay }) => [id, replay]));
  const branch = (game) => ({ replay: replayOf.get(game.id), ...game, id: stemOf(game.id) });
  const unordered = (list) => list.map((each) => JSON.stringify(each)).sort();
  return {
    profiles: profiles.map((profile) => ({ ...profile, games: profile.games.map(branch) })),
    suspended: unordered(suspended.map(branch)),
    unreadable: unordered(unreadable),
  };
}

/** One after the other, or with both files made before either is imported. */
async function exchange(a, b, isCrossed = false) {
  const early = await exported(b);
  await carry(a, b);
  await imported(a, isCrossed ? early : await exported(b));
  expect(await held(a)).toEqual(await held(b));
}

async function twoWithAlice() {
  const [a, b] = [openStore(), openStore()];
  setClock(NOON);
  const { id } = await a.create('Alice');
  await carry(a, b);
  return { a, b, id };
}

test('the later name holds on both, even from a slow clock, and a backup does not undo it', async () => {
  const { a, b, id } = await twoWithAlice();
  await a.rename(id, 'Zoe');
  const backup = await exported(a);
  await imported(b, backup);
  setClock(NOON - 2 * MINUTE);
  await b.rename(id, 'Zara');
  const added = await carry(b, a);
  await imported(a, backup);
  expect(await names(a)).toEqual(['Zara', 'Guest']);
  expect(added).toEqual({ ...NOTHING, renamed: [['Zoe', 'Zara']] });
});

test('of two profiles with one name, the older keeps it on both', async () => {
  const [a, b] = [openStore(), openStore()];
  for (const [index, store] of [a, b].entries()) {
    setClock(NOON + index);
    await store.create(['Ada', 'ADA'][index]);
  }
  await exchange(a, b, true);
  expect(await names(b)).toEqual(['Ada', 'ADA (2)', 'Guest']);
});

test('a game that was played later by a slow clock comes later on both', async () => {
  const { a, b, id } = await twoWithAlice();
  const play = (store, power, date) => store.finish(id, gameOf({ power, date }), REPLAY);
  for (let game = 0; game < 6; game++) await play(a, 60 * game, NOON + game);
  await carry(a, b);
  const { profile } = await play(b, 900, NOON - 2 * MINUTE);
  await exchange(b, a);
  expect(standing(await profileOf(a, id))).toEqual(standing(profile));
});

test('games that an earlier release left in two orders come into one', async () => {
  const [a, b, games] = [openStore(), openStore(), [gameOf(), gameOf()]];
  await a.database.set('profile:guest', { ...emptyGuest(), games });
  await b.database.set('profile:guest', { ...emptyGuest(), games: games.toReversed() });
  const added = [await carry(b, a), await carry(a, b)];
  expect(await held(a)).toEqual(await held(b));
  expect(added).toEqual([NOTHING, { ...NOTHING, reordered: 1 }]);
});

test('a damaged profile that is restored and then erased stays one profile', async () => {
  const { a, b, id } = await twoWithAlice();
  await b.finish(id, gameOf(), REPLAY);
  await carry(b, a);
  await a.database.set(`profile:${id}`, { ...(await profileOf(a, id)), name: 7 });
  await carry(b, a);
  await a.eraseUnreadable([...(await a.load()).unreadable.keys()]);
  await carry(b, a);
  expect(await names(a)).toEqual(['Alice', 'Guest']);
  expect(await held(a)).toEqual(await held(b));
});

test('a damaged replay gives way to a good copy', async () => {
  const { a, b, id } = await twoWithAlice();
  const { record } = await b.finish(id, gameOf(), REPLAY);
  await carry(b, a);
  await a.database.set(`replay:${record.id}`, 'torn');
  await exchange(a, b);
  expect((await a.replay(record.id)).inputs).toBe(REPLAY.inputs);
});

/** Three devices, and what has been played on them. */
class Household {
  devices = [openStore(), openStore(), openStore()];
  files = [];
  /** Each finished game has a score of its own. */
  scores = [];
  /** The inputs of each suspension, by the game's stem. */
  progress = [];
  hasDroppedReplays = false;

  /** All begin with a profile and a suspended game in common, so that their ways can part. */
  async begin() {
    const [first, ...others] = this.devices;
    const { id } = await first.create('Eve');
    await first.rename(id, 'Ada');
    await this.suspend(first, suspensionOf(id));
    for (const other of others) await carry(first, other);
  }

  async finish(store, profileId, id, replay) {
    const score = 1000 - this.scores.length;
    this.scores.push(score);
    const game = gameOf({ ...(id && { id }), score, power: score % 7, date: Date.now() });
    await store.finish(profileId, game, replay);
  }

  async suspend(store, game) {
    this.progress.push([stemOf(game.id), game.replay.inputs]);
    await store.suspend({ ...game, date: Date.now() });
  }

  async act({ action, device, choice }) {
    const store = this.devices[device];
    const { profiles, suspended } = await store.load();
    const pick = (list) => list[choice % list.length];
    const [{ id }, game, name] = [pick(profiles), pick(suspended), pick(['Ada', 'ada', 'Bo'])];
    const further = game && {
      ...game,
      replay: resolveReplay({
        inputs: makeInputs([...parseInputs(game.replay.inputs), ...pick([[], [1], [2], [4]])]),
      }),
    };
    const unlessTaken = (error) => expect(error.message).toBe('Another profile has that name.');
    const other = this.devices[(device + 1 + (choice % 2)) % 3];
    const actions = {
      create: () => store.create(name).catch(unlessTaken),
      rename: () =>
        id !== 'guest' &&
        store.rename(id, pick([name, 'Ada (2)', 'Cy', name, 'Di'])).catch(unlessTaken),
      play: () => this.finish(store, id, undefined, REPLAY),
      playAllDay: async () => {
        this.hasDroppedReplays = true;
        for (let count = 0; count < RECENT_GAMES; count++) await actions.play();
      },
      suspend: () => this.suspend(store, suspensionOf(id)),
      playOn: () => game && this.suspend(store, further),
      playOut: () => game && this.finish(store, game.profileId, game.id, further.replay),
      export: async () => this.files.push(await exported(store)),
      import: () => this.files.length > 0 && imported(store, pick(this.files)),
      carry: () => carry(store, other),
      exchange: () => exchange(store, other),
      cross: () => exchange(store, other, true),
    };
    await actions[action]();
  }
}

const WEIGHTS = {
  create: 2,
  rename: 5,
  play: 3,
  playAllDay: 1,
  suspend: 1,
  playOn: 7,
  playOut: 4,
  export: 1,
  import: 2,
  carry: 3,
  exchange: 1,
  cross: 2,
};
const step = fc.noBias(
  fc.record({
    action: fc.constantFrom(
      ...Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action)),
    ),
    device: fc.nat(2),
    choice: fc.nat(59),
  }),
);
// In whole minutes, as the steps are, so that dates tie too.
const skews = fc.array(fc.constantFrom(0, -2, 3, -100, -1000), { minLength: 3, maxLength: 3 });

test('three devices with skewed clocks hold the same after any exchange, and lose nothing', async () => {
  const clock = setClock(NOON);
  const lives = fc.asyncProperty(
    skews,
    fc.array(step, { minLength: 5, maxLength: 30, size: 'max' }),
    async (skew, steps) => {
      const home = new Household();
      clock.mockReturnValue(NOON);
      await home.begin();
      for (const [minute, each] of steps.entries()) {
        clock.mockClear().mockReturnValue(NOON + (minute + skew[each.device]) * MINUTE);
        await home.act(each);
      }
      const [a, b, c] = home.devices;
      await exchange(a, b, true);
      await exchange(b, c);
      await exchange(a, b);
      const all = await held(a);
      expect(await held(c)).toEqual(all);
      expect(await carry(c, a)).toEqual(NOTHING);

      const games = all.profiles.flatMap((profile) => profile.games);
      expect(games.map(({ score }) => score).sort()).toEqual(home.scores.sort());
      expect(new Set(all.profiles.map(({ name }) => name.toLowerCase())).size).toBe(
        all.profiles.length,
      );
      if (home.hasDroppedReplays) return;
      const masks = (inputs) => [...parseInputs(inputs)].join('');
      const kept = [...games, ...all.suspended.map((text) => JSON.parse(text))].map(
        ({ id, replay }) => id + masks(replay?.inputs ?? ''),
      );
      for (const [stem, inputs] of home.progress)
        expect(kept.some((each) => each.startsWith(stem + masks(inputs)))).toBe(true);
    },
  );
  await fc.assert(lives, {
    ...SEEDED,
    numRuns: Number(process.env.EXCHANGE_RUNS ?? 40),
    endOnFailure: true,
  });
});
