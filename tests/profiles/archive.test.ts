import { expect, test } from 'vitest';
import { parseArchive } from '../../src/profiles/archive.ts';
import { importArchive } from '../../src/profiles/merge.ts';
import { profileFromCartridge, standing } from '../../src/profiles/profile.ts';
import {
  everything,
  exported,
  gameOf,
  imported,
  NOTHING,
  openStore,
  profileOf,
  REPLAY,
  suspensionOf,
  TGM,
} from './support.ts';

async function livedIn() {
  const store = openStore();
  const { id } = await store.create('Ада');
  for (const game of [gameOf({ power: 1000 }), gameOf(TGM)]) await store.finish(id, game, REPLAY);
  await store.finish('guest', gameOf(), REPLAY);
  await store.suspend(suspensionOf(id));
  await store.database.set('profile:future', { version: 9 });
  await store.database.set('replay:torn', '{"format":');
  return { store, id };
}

test('an export and an import lose nothing, and a second import changes nothing', async () => {
  const [{ store }, other] = [await livedIn(), openStore()];
  const text = await exported(store);
  expect(await imported(other, text)).toEqual({
    ...NOTHING,
    profiles: 1,
    games: 3,
    suspended: 1,
    unreadable: 2,
  });
  expect(await everything(other)).toEqual(await everything(store));
  expect(await imported(other, text)).toEqual(NOTHING);
  expect(await everything(other)).toEqual(await everything(store));
});

test("one profile played in two places gets both places' games, and keeps the later name", async () => {
  const [{ store, id }, other] = [await livedIn(), openStore()];
  await imported(other, await exported(store));
  await store.finish(id, gameOf({ power: 2000 }), REPLAY);
  await other.finish(id, gameOf({ power: 6000 }), REPLAY);
  await other.rename(id, 'Here');
  await imported(other, await exported(store));
  const merged = await profileOf(other, id);
  expect([merged.name, ...merged.games.map(({ power }) => power)]).toEqual([
    'Here',
    1000,
    undefined,
    2000,
    6000,
  ]);
  expect(standing(merged).power).toBe(3000);
});

test('a backup of a damaged profile takes its place, and the damaged one is kept', async () => {
  const { store, id } = await livedIn();
  const backup = await exported(store);
  await store.database.set(`profile:${id}`, 'scribble');
  for (let round = 0; round < 2; round++) await imported(store, backup);
  const { unreadable } = JSON.parse(await exported(store));
  expect(unreadable).toContainEqual({ key: `profile:${id}`, value: 'scribble' });
  expect((await store.load()).profiles.map(({ name, games }) => [name, games.length])).toEqual([
    ['Ада', 2],
    ['Guest', 1],
  ]);
});

test.each([
  [(json) => ({ ...json, version: 3 }), 'the export has version 3, which is newer'],
  [() => ({ format: 'tdx-replay' }), 'is a replay, not an export'],
  [() => [], 'is not an export of profiles'],
  [() => ({ format: { toString: 1 } }), 'is not an export of profiles'],
  [
    (json) => ({ ...json, profiles: [{ ...json.profiles[0], games: [gameOf({ power: -1 })] }] }),
    'profiles[0].games[0].power must be a whole number',
  ],
  [
    (json) => ({
      ...json,
      replays: [{ id: 'a', replay: { ...json.replays[0].replay, level: 99 } }],
    }),
    'replays[0].replay is not a good replay: level must be',
  ],
])('a bad import says why: case %#', async (damage, reason) => {
  const text = JSON.stringify(damage(JSON.parse(await exported((await livedIn()).store))));
  expect(() => parseArchive(text, 'backup.json')).toThrow(`backup.json: ${reason}`);
});

test("a cartridge's profile is added once, and its power carries on", async () => {
  const store = openStore();
  const save = { slot: 2, guest: false, power: 6001, games: 5, totalLines: 1234 };
  for (const added of [{ ...NOTHING, profiles: 1, games: 5 }, NOTHING]) {
    const profiles = [profileFromCartridge(save)];
    expect(await importArchive(store.database, { profiles })).toEqual(added);
  }
  const [{ id, name }, ...others] = (await store.load()).profiles;
  const { profile } = await store.finish(id, gameOf({ power: 1492 }), REPLAY);
  expect([name, others.length, standing(profile).power]).toEqual(['Cartridge 2', 1, 5249]);
  await store.rename(id, 'Mine');
  expect(await importArchive(store.database, { profiles: [profileFromCartridge(save)] })).toEqual(
    NOTHING,
  );
});
