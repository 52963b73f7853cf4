import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, parseReplay } from '../../src/index.ts';
import { importArchive, makeArchive, parseArchive } from '../../src/profiles/archive.ts';
import { profileFromCartridge, standing } from '../../src/profiles/profile.ts';
import { playInputs } from '../../src/replay/play.ts';
import { Session } from '../../src/web/play/session.ts';
import { everything, gameOf, openStore, profileOf, REPLAY, suspensionOf, TGM } from './support.ts';

const exported = (store) => makeArchive(store.database);
const imported = (store, text) => importArchive(store.database, parseArchive(text, 'backup.json'));

async function livedIn() {
  const store = await openStore();
  const { id } = await store.create('Ада');
  for (const game of [gameOf({ power: 1000 }), gameOf(TGM)]) await store.finish(id, game, REPLAY);
  await store.finish('guest', gameOf(), REPLAY);
  await store.suspend(suspensionOf(id));
  await store.database.set('profile:future', { version: 9 });
  await store.database.set('replay:torn', '{"format":');
  return { store, id };
}

test('an export and an import lose nothing, and a second import changes nothing', async () => {
  const [{ store }, other] = [await livedIn(), await openStore()];
  const text = await exported(store);
  expect(await imported(other, text)).toEqual({ profiles: 1, games: 3, suspended: 1 });
  expect(await everything(other)).toEqual(await everything(store));
  expect(await imported(other, text)).toEqual({ profiles: 0, games: 0, suspended: 0 });
  expect(await everything(other)).toEqual(await everything(store));
});

test('clashing names keep both', async () => {
  const [{ store }, other] = [await livedIn(), await openStore()];
  await other.create('АДА');
  for (let round = 0; round < 2; round++) await imported(other, await exported(store));
  expect((await other.load()).profiles.map(({ name }) => name).sort()).toEqual([
    'Guest',
    'АДА',
    'Ада (2)',
  ]);
});

test("one profile played in two places gets both places' games, and keeps its own name", async () => {
  const [{ store, id }, other] = [await livedIn(), await openStore()];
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

test('a backup of a damaged profile goes in beside it', async () => {
  const { store, id } = await livedIn();
  const backup = await exported(store);
  await store.database.set(`profile:${id}`, 'scribble');
  for (let round = 0; round < 2; round++) await imported(store, backup);
  expect(await store.database.get(`profile:${id}`)).toBe('scribble');
  expect((await store.load()).profiles.map(({ name, games }) => [name, games.length])).toEqual([
    ['Ада', 2],
    ['Guest', 1],
  ]);
});

test.each([
  [(json) => ({ ...json, version: 2 }), 'the export has version 2, which is newer'],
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
  const store = await openStore();
  const save = { slot: 2, guest: false, power: 6001, games: 5, totalLines: 1234 };
  for (let round = 0; round < 2; round++)
    await importArchive(store.database, { profiles: [profileFromCartridge(save)] });
  const [{ id, name }, ...others] = (await store.load()).profiles;
  const { profile } = await store.finish(id, gameOf({ power: 1492 }), REPLAY);
  expect([name, others.length, standing(profile).power]).toEqual(['Cartridge 2', 1, 5249]);
});

// These files stand for what users have stored. They must never be rewritten.
describe.each(['export', 'stored'])('fixtures/version-1/%s.json', (kind) => {
  test('opens whole, and its replays still give their records', async () => {
    const store = await openStore();
    const text = readFileSync(`fixtures/version-1/${kind}.json`, 'utf8');
    if (kind === 'export') await imported(store, text);
    else
      for (const [key, value] of Object.entries(JSON.parse(text).indexedDB))
        await store.database.set(key, value);

    const {
      profiles: [profile],
      suspended,
      unreadable,
    } = await store.load();
    expect([profile.name, unreadable.size]).toEqual(['コンピュータ', 0]);
    expect(profile.games.map(({ kind }) => kind)).toEqual([
      'marathon',
      'ultra',
      '40lines',
      'versus',
      'tgm',
    ]);
    let lastPower;
    for (const game of profile.games) {
      const replay = await store.replay(game.id);
      const session = Session.resume({ replay, opponent: game.opponent ?? null });
      expect(session.record(game.id, game.date)).toEqual(game);
      lastPower = session.run.view().profilePower ?? lastPower;
    }
    expect(standing(profile)).toEqual({ power: lastPower, games: 3 });
    expect(suspended.map((game) => Session.resume(game).run.state.frame)).toEqual([300]);
  });
});

test.each(['dx', 'versus', 'tgm1'])('a version 1 saved state of %s plays on as it did', (kind) => {
  const replay = parseReplay(readFileSync(`fixtures/version-1/state-${kind}.json`));
  const game = createGame(replay);
  for (const _ of playInputs(game, replay));
  expect(game.view()).toMatchObject(replay.meta.end);
});
