import { afterEach, describe, expect, test, vi } from 'vitest';
import { importArchive } from '../../src/profiles/merge.ts';
import { cleanName } from '../../src/profiles/names.ts';
import { emptyGuest, habitsOf, standing, totalsOf } from '../../src/profiles/profile.ts';
import { rankOf } from '../../src/profiles/records.ts';
import {
  everything,
  exported,
  gameOf,
  openStore,
  profileOf,
  REPLAY,
  suspensionOf,
  TGM,
} from './support.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function refuseKeys(pattern) {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (pattern.test(key)) throw new DOMException('full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

describe('power', () => {
  test('follows solo DX games alone', async () => {
    const store = openStore();
    const versus = {
      kind: 'versus',
      opponent: 'easy',
      imitated: null,
      wins: [3, 0],
      timing: 'published',
    };
    for (const game of [{ power: 1000 }, TGM, versus, { kind: 'ultra', power: 2001 }])
      await store.finish('guest', gameOf(game), REPLAY);
    expect(standing(await profileOf(store, 'guest'))).toEqual({ power: 1500, games: 2 });
  });

  test('counts a game once, however often it is finished, and ends its suspension', async () => {
    const store = openStore();
    const game = gameOf();
    await store.suspend(suspensionOf('guest', game.id));
    await Promise.all([store.finish('guest', game, REPLAY), store.finish('guest', game, REPLAY)]);
    expect(Object.keys(await everything(store))).toEqual(['profile:guest', `replay:${game.id}`]);
    // A tab that did not hear of the end saves it again.
    await store.suspend(suspensionOf('guest', game.id));
    expect(await store.load()).toMatchObject({ profiles: [{ games: [game] }], suspended: [] });
  });

  test('two tabs that finish at once both count, and each replay has the standing that it met', async () => {
    const tabs = [openStore('shared'), openStore('shared')];
    const games = [gameOf({ power: 1000 }), gameOf({ power: 3000 })];
    await Promise.all(tabs.map((tab, index) => tab.finish('guest', games[index], REPLAY)));
    expect(standing(await profileOf(tabs[0], 'guest'))).toEqual({ power: 2000, games: 2 });
    expect((await tabs[0].replay(games[1].id)).profile).toEqual({ power: 1000, games: 1 });
  });
});

describe('records', () => {
  test('the best five and the last ten keep their replays, and TGM pushes no DX game out', async () => {
    const store = openStore();
    const games = Array.from({ length: 20 }, (_, index) => gameOf({ score: 100 - index }));
    for (const game of [...games, ...Array.from({ length: 12 }, () => gameOf(TGM))])
      await store.finish('guest', game, REPLAY);
    const { hasReplay } = await store.load();
    expect(games.map(({ id }) => Number(hasReplay(id))).join('')).toBe('11111000001111111111');
  });

  test.each([
    ['a higher score', {}, { score: 1001 }, 1],
    ['a tie', {}, {}, 2],
    ['a faster race', { kind: '40lines', result: 'finished' }, { frames: 3599 }, 1],
    ['a lost race', { kind: '40lines', result: 'finished' }, { frames: 1, result: 'topout' }, 0],
    [
      'a race at another height',
      { kind: '40lines', result: 'finished' },
      { frames: 9999, height: 1 },
      1,
    ],
    ['a higher grade at a lower level', TGM, { grade: 'S1', level: 0 }, 1],
  ])('%s', (_, base, changes, place) => {
    const [earlier, game] = [gameOf(base), gameOf({ ...base, ...changes })];
    expect(rankOf(game, [earlier, game])).toBe(place);
  });

  test('shares and habits count lines, and leave TGM out', () => {
    const games = [gameOf(), gameOf({ ...TGM, pieces: 900 })];
    expect(totalsOf([games[0]]).shares).toEqual([0.2, 0, 0, 0.8]);
    expect(habitsOf({ games })).toEqual({ piecesPerMinute: 30, tetrisShare: 0.8 });
    expect(habitsOf({ games: [] })).toBe(undefined);
  });
});

describe('profiles', () => {
  test.each([
    ['  Zoë\n', 'Zoë'],
    ['<b>ليلى</b>', '<b>ليلى</b>'],
    ['👩‍👩‍👧'.repeat(20), '👩‍👩‍👧'.repeat(20)],
  ])('the name %j is kept as text', (typed, name) => {
    expect(cleanName(typed)).toBe(name);
  });

  test.each(['\u3164', '\u2800 \u2800', '\u115f\u1160', '\uffa0', '\ufe0f', '\u034f', '\u{e0100}'])(
    'the name %j is refused, as nothing of it can be seen',
    (typed) => expect(() => cleanName(typed)).toThrow('at least one character that can be seen'),
  );

  test('a name must be visible, short and free', async () => {
    const store = openStore();
    const { id } = await store.create('Ada');
    await expect(store.create(' \u200b')).rejects.toThrow('at least one character');
    await expect(store.create('x'.repeat(21))).rejects.toThrow('at most 20');
    await expect(store.create('ADA')).rejects.toThrow('Another profile has that name');
    await expect(store.create('A\u200bda')).rejects.toThrow('Another profile has that name');
    await expect(store.rename(id, 'guest')).rejects.toThrow('Another profile has that name');
    await store.rename(id, 'ADA');
    expect((await store.load()).profiles.map(({ name }) => name)).toEqual(['ADA', 'Guest']);
  });

  test("deleting takes a profile's own keys and no others, and a late result does not revive it", async () => {
    const store = openStore();
    await store.finish('guest', gameOf(), REPLAY);
    await store.suspend(suspensionOf('guest'));
    const before = await everything(store);
    const { id } = await store.create('Ada');
    await store.finish(id, gameOf(), REPLAY);
    await store.suspend(suspensionOf(id));
    await store.remove(id);
    await expect(store.finish(id, gameOf(), REPLAY)).rejects.toThrow('has been deleted');
    expect(await everything(store)).toEqual(before);
  });

  test("a deleted profile's late suspension is refused, and an unreadable one's is kept", async () => {
    const store = openStore();
    await store.database.set('profile:newer', { version: 9 });
    await expect(store.suspend(suspensionOf('deleted'))).rejects.toThrow('has been deleted');
    for (const id of ['newer', 'guest']) await store.suspend(suspensionOf(id, id));
    expect(Object.keys(await everything(store))).toEqual([
      'profile:newer',
      'suspended:guest',
      'suspended:newer',
    ]);
  });
});

describe('when storage fails', () => {
  test('with no room for the replay, the result is kept and the caller is told', async () => {
    const store = openStore();
    refuseKeys(/^replay/);
    expect(await store.finish('guest', gameOf(), REPLAY)).toMatchObject({
      replaySaved: false,
      replay: { inputs: '9:L' },
    });
    expect((await profileOf(store, 'guest')).games).toHaveLength(1);
  });

  test('a second try adds the replay that had no room, with the standing of the first', async () => {
    const store = openStore();
    const game = gameOf();
    refuseKeys(/^replay/);
    await store.finish('guest', game, REPLAY);
    vi.restoreAllMocks();
    await store.finish('guest', gameOf(), REPLAY);
    expect((await store.finish('guest', game, REPLAY)).profile.games).toHaveLength(2);
    expect((await store.replay(game.id)).profile).toEqual({ power: 0, games: 0 });
  });

  test('with no room at all, the save fails and the suspended game stays', async () => {
    const store = openStore();
    const game = gameOf();
    await store.suspend(suspensionOf('guest', game.id));
    refuseKeys(/./);
    await expect(store.finish('guest', game, REPLAY)).rejects.toThrow('full');
    expect(Object.keys(await everything(store))).toEqual([`suspended:${game.id}`]);
  });

  test('a game whose result waits for room is not offered again, and counts once', async () => {
    const [store, game] = [openStore(), gameOf()];
    await store.suspend(suspensionOf('guest', game.id));
    refuseKeys(/./);
    await expect(store.finish('guest', game, REPLAY)).rejects.toThrow('full');
    expect((await store.load()).suspended).toEqual([]);
    vi.restoreAllMocks();
    await store.finish('guest', game, REPLAY);
    expect(await store.load()).toMatchObject({ profiles: [{ games: [game] }], suspended: [] });
  });

  test.each([/./, /^replay/])('an export has what found no room under %s', async (keys) => {
    const [store, game] = [openStore(), gameOf()];
    await store.suspend(suspensionOf('guest', game.id));
    refuseKeys(keys);
    await store.finish('guest', game, REPLAY).catch(() => {});
    const { text, missing } = await store.export();
    expect([JSON.parse(text), missing]).toMatchObject([
      { profiles: [{ games: [game] }], replays: [{ id: game.id }], suspended: [] },
      0,
    ]);
  });

  test('a deletion that fails leaves the results that wait for room', async () => {
    const [store, game] = [openStore(), gameOf()];
    refuseKeys(/./);
    await store.finish('guest', game, REPLAY).catch(() => {});
    vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
      throw new DOMException('', 'UnknownError');
    });
    await expect(store.remove('guest')).rejects.toThrow();
    expect(JSON.parse((await store.export()).text).profiles).toMatchObject([{ games: [game] }]);
  });

  test('an export counts the results that have no profile to go into', async () => {
    const store = openStore();
    await expect(store.finish('gone', gameOf(), REPLAY)).rejects.toThrow('deleted');
    expect((await store.export()).missing).toBe(1);
  });

  test('a name that is cancelled while it waits is not stored', async () => {
    const store = openStore();
    const { id } = await store.create('Ada');
    const cancel = new AbortController();
    const waiting = [store.create('Bo', cancel.signal), store.rename(id, 'Cy', cancel.signal)];
    cancel.abort();
    await Promise.allSettled(waiting);
    expect((await store.load()).profiles.map(({ name }) => name)).toEqual(['Ada', 'Guest']);
  });

  test('with no database, play goes on in memory, which does not claim to last', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const report = vi.fn();
    const store = openStore('none', report);
    await store.finish('guest', gameOf(), REPLAY);
    expect(standing(await profileOf(store, 'guest')).power).toBe(100);
    expect(report).toHaveBeenLastCalledWith('refused');
  });
});

describe.each([
  [{ version: 9, future: true }, 'has version 9, which is newer'],
  [{ version: 1, id: 'guest' }, 'name is missing'],
  ['scribble', 'must be an object'],
])('the unreadable record %j', (value, reason) => {
  test('is reported and never overwritten', async () => {
    const store = openStore();
    await store.database.set('profile:ada', value);
    expect((await store.load()).unreadable.get('profile:ada')).toContain(reason);
    await expect(store.finish('ada', gameOf(), REPLAY)).rejects.toThrow(reason);
    await expect(store.remove('ada')).rejects.toThrow(reason);
    expect(await everything(store)).toEqual({ 'profile:ada': value });
  });

  test.each([
    ['a game', (store) => store.finish('guest', gameOf(), REPLAY), 1],
    ['erasing its records', (store) => store.remove('guest'), 0],
    [
      'an import',
      (store) =>
        importArchive(store.database, { profiles: [{ ...emptyGuest(), games: [gameOf()] }] }),
      1,
    ],
  ])('in the place of the guest is set aside by %s', async (_, act, games) => {
    const store = openStore();
    await store.database.set('profile:guest', value);
    await act(store);
    expect((await profileOf(store, 'guest')).games).toHaveLength(games);
    expect([...(await store.load()).unreadable.values()]).toEqual([
      expect.stringContaining(reason),
    ]);
    expect(JSON.parse(await exported(store)).unreadable).toEqual([{ key: 'profile:guest', value }]);
  });
});

test('erasing an unreadable profile takes what is its alone, and nothing that can be read', async () => {
  const store = openStore();
  const [shared, own] = [gameOf(), gameOf()];
  await store.finish('guest', shared, REPLAY);
  await store.suspend(suspensionOf('guest'));
  const before = await everything(store);
  await store.database.set('profile:newer', { version: 9, games: [shared, own] });
  await store.database.set(`replay:${own.id}`, 'newer');
  await store.suspend(suspensionOf('newer'));
  await store.eraseUnreadable(['profile:newer', 'profile:guest']);
  expect(await everything(store)).toEqual(before);
});
