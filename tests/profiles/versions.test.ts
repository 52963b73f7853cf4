// The files in fixtures/version-N/ stand for what users have stored. They must never be rewritten.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TIMING_V1 } from '../../src/engine/dx/timing.ts';
import { createGame, parseReplay } from '../../src/index.ts';
import { playInputs } from '../../src/input/play.ts';
import { standing } from '../../src/profiles/profile.ts';
import { topGames } from '../../src/profiles/records.ts';
import { Session } from '../../src/web/game/play/session.ts';
import { everything, exported, gameOf, imported, NOTHING, openStore, REPLAY } from './support.ts';

const sample = (version, name) => readFileSync(`fixtures/version-${version}/${name}.json`, 'utf8');
const marks = ({ games }) => games.map(({ kind, timing }) => `${kind} ${timing ?? ''}`.trim());

async function storeWith(records) {
  const store = openStore();
  for (const [key, value] of Object.entries(records)) await store.database.set(key, value);
  return store;
}

async function opened(version, kind) {
  const text = sample(version, kind);
  if (kind === 'stored') return storeWith(JSON.parse(text).indexedDB);
  const store = openStore();
  await imported(store, text);
  return store;
}

const OLD_GAMES = ['marathon earlier', 'ultra earlier', '40lines earlier', 'versus earlier', 'tgm'];
const HELD = [
  { version: 1, games: OLD_GAMES, solo: 3, suspended: [[300, 'earlier']] },
  {
    version: 2,
    games: [...OLD_GAMES, 'marathon published', 'ultra measured'],
    solo: 5,
    suspended: [
      [200, 'published'],
      [300, 'earlier'],
    ],
  },
];
HELD.push({ ...HELD[1], version: 3 });

describe.each(HELD)('fixtures/version-$version', ({ version, ...held }) => {
  test.each(['export', 'stored'])(
    '%s.json opens whole, and its replays still give their records',
    async (kind) => {
      const store = await opened(version, kind);
      const {
        profiles: [profile],
        suspended,
        unreadable,
      } = await store.load();
      expect([profile.name, unreadable.size]).toEqual(['コンピュータ', 0]);
      expect(marks(profile)).toEqual(held.games);
      let lastPower;
      for (const game of profile.games) {
        const replay = await store.replay(game.id);
        const session = Session.resume({ replay, opponent: game.opponent ?? null });
        expect(session.record(game.id, game.date)).toEqual(game);
        lastPower = session.game.view().profilePower ?? lastPower;
      }
      expect(standing(profile)).toEqual({ power: lastPower, games: held.solo });
      const soFar = suspended.map((game) => Session.resume(game).record(game.id, 0));
      expect(soFar.map(({ frames, timing }) => [frames, timing])).toEqual(held.suspended);
    },
  );
});

describe.each([1, 2])('fixtures/version-%i', (version) => {
  test.each(['dx', 'versus', 'tgm1'])('a saved state of %s plays on as it did', (kind) => {
    const replay = parseReplay(sample(version, `state-${kind}`));
    const game = createGame(replay);
    for (const _ of playInputs(game, replay));
    expect(game.view()).toMatchObject(replay.meta.end);
  });
});

describe('version 1 storage', () => {
  const records = () => JSON.parse(sample(1, 'stored')).indexedDB;
  const under = (all, prefix) => Object.entries(all).find(([key]) => key.startsWith(prefix))[1];

  test('is not written to by reading or exporting', async () => {
    const store = await storeWith(records());
    await store.load();
    await exported(store);
    expect(await everything(store)).toEqual(records());
  });

  test('keeps the mark of a measured timing', async () => {
    const all = records();
    for (const index of [1, 3]) under(all, 'profile:').games[index].otherTiming = true;
    const { profiles } = await (await storeWith(all)).load();
    expect(marks(profiles[0])).toEqual(
      OLD_GAMES.with(1, 'ultra measured').with(3, 'versus measured'),
    );
  });

  test('becomes version 3 with its next game, which ranks among the old ones', async () => {
    const store = await storeWith(records());
    await store.finish(under(records(), 'profile:').id, gameOf({ score: 10 }), REPLAY);
    const profile = under(await everything(store), 'profile:');
    expect([profile.version, marks(profile)]).toEqual([3, [...OLD_GAMES, 'marathon published']]);
    const table = topGames(profile.games).get('marathon');
    expect(table.map(({ timing }) => timing)).toEqual(['earlier', 'published']);
  });

  test('is exported in the present versions, with the whole of the earlier timing', async () => {
    const { version, profiles, replays, suspended } = JSON.parse(
      await exported(await storeWith(records())),
    );
    const games = [...replays, ...suspended].map(({ replay }) => replay);
    expect([version, ...[...profiles, ...games].map((each) => each.version)]).toEqual([
      2,
      3,
      3,
      ...Array(6).fill(2),
    ]);
    expect(games.flatMap(({ timing }) => timing ?? [])).toEqual(Array(5).fill(TIMING_V1));
  });

  test('suspends a game again as version 2, even one that left its timing out', async () => {
    const all = records();
    delete under(all, 'suspended:').replay.timing;
    const store = await storeWith(all);
    const [game] = (await store.load()).suspended;
    await store.suspend({ ...game, replay: Session.resume(game).replay() });
    const { replay } = under(await everything(store), 'suspended:');
    expect([replay.version, replay.timing]).toEqual([2, TIMING_V1]);
  });
});

test('an old export adds nothing to the storage that grew out of it', async () => {
  const store = await opened(2, 'stored');
  const before = await everything(store);
  expect(await imported(store, sample(1, 'export'))).toEqual(NOTHING);
  expect(await everything(store)).toEqual(before);
});

test('a game that only an old export has goes in by its date, with its mark', async () => {
  const store = await opened(2, 'stored');
  const old = JSON.parse(sample(1, 'export'));
  const { games } = old.profiles[0];
  games.push({ ...games[0], id: 'elsewhere', date: games[4].date + 1 });
  expect(await imported(store, JSON.stringify(old))).toEqual({ ...NOTHING, games: 1 });
  expect(marks((await store.load()).profiles[0])).toEqual(
    HELD[1].games.toSpliced(5, 0, 'marathon earlier'),
  );
});

test('a new export merges into old storage', async () => {
  const store = await opened(1, 'stored');
  expect(await imported(store, sample(2, 'export'))).toEqual({
    ...NOTHING,
    games: 2,
    suspended: 1,
  });
  expect((await store.load()).profiles).toEqual(
    (await (await opened(2, 'stored')).load()).profiles,
  );
});

test('of two undated names that with more games holds, and a dated one holds over both', async () => {
  const old = JSON.parse(sample(1, 'export'));
  old.profiles[0].name = 'Old';
  const store = openStore();
  await imported(store, JSON.stringify(old));
  expect((await imported(store, sample(2, 'export'))).renamed).toEqual([['Old', 'コンピュータ']]);
  expect(await imported(store, JSON.stringify(old))).toEqual(NOTHING);
  await store.rename(old.profiles[0].id, 'New');
  expect(await imported(store, sample(2, 'export'))).toEqual(NOTHING);
});
