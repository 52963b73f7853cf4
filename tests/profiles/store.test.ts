import { afterEach, describe, expect, test, vi } from 'vitest';
import { cleanName, habitsOf, standing, totalsOf } from '../../src/profiles/profile.ts';
import { placeOf } from '../../src/profiles/records.ts';
import { everything, gameOf, openStore, profileOf, REPLAY, suspensionOf, TGM } from './support.ts';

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
    const store = await openStore();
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
    const store = await openStore();
    const game = gameOf();
    await store.suspend(suspensionOf('guest', game.id));
    await Promise.all([store.finish('guest', game, REPLAY), store.finish('guest', game, REPLAY)]);
    expect(Object.keys(await everything(store))).toEqual(['profile:guest', `replay:${game.id}`]);
    // A tab that did not hear of the end saves it again.
    await store.suspend(suspensionOf('guest', game.id));
    expect(await store.load()).toMatchObject({ profiles: [{ games: [game] }], suspended: [] });
  });

  test('two tabs that finish at once both count, and each replay has the standing that it met', async () => {
    const tabs = [await openStore('shared'), await openStore('shared')];
    const games = [gameOf({ power: 1000 }), gameOf({ power: 3000 })];
    await Promise.all(tabs.map((tab, index) => tab.finish('guest', games[index], REPLAY)));
    expect(standing(await profileOf(tabs[0], 'guest'))).toEqual({ power: 2000, games: 2 });
    expect((await tabs[0].replay(games[1].id)).profile).toEqual({ power: 1000, games: 1 });
  });
});

describe('records', () => {
  test('the best five and the last ten keep their replays, and TGM pushes no DX game out', async () => {
    const store = await openStore();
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
    expect(placeOf(game, [earlier, game])).toBe(place);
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

  test('a name must be visible, short and free', async () => {
    const store = await openStore();
    const { id } = await store.create('Ada');
    await expect(store.create(' \u200b')).rejects.toThrow('at least one character');
    await expect(store.create('x'.repeat(21))).rejects.toThrow('at most 20');
    await expect(store.create('ADA')).rejects.toThrow('Another profile has that name');
    await expect(store.rename(id, 'guest')).rejects.toThrow('Another profile has that name');
    await store.rename(id, 'ADA');
    expect((await store.load()).profiles.map(({ name }) => name)).toEqual(['ADA', 'Guest']);
  });

  test("deleting takes a profile's own keys and no others, and a late result does not revive it", async () => {
    const store = await openStore();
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

  test("a deleted profile's late suspension is dropped, and an unreadable one's is kept", async () => {
    const store = await openStore();
    await store.database.set('profile:newer', { version: 3 });
    for (const id of ['deleted', 'newer', 'guest']) await store.suspend(suspensionOf(id, id));
    await store.load();
    expect(Object.keys(await everything(store))).toEqual([
      'profile:newer',
      'suspended:guest',
      'suspended:newer',
    ]);
  });
});

describe('when storage fails', () => {
  test('with no room for the replay, the result is kept and the caller is told', async () => {
    const store = await openStore();
    refuseKeys(/^replay/);
    expect(await store.finish('guest', gameOf(), REPLAY)).toMatchObject({
      replaySaved: false,
      replay: { inputs: '9:L' },
    });
    expect((await profileOf(store, 'guest')).games).toHaveLength(1);
  });

  test('with no room at all, the save fails and the suspended game stays', async () => {
    const store = await openStore();
    const game = gameOf();
    await store.suspend(suspensionOf('guest', game.id));
    refuseKeys(/./);
    await expect(store.finish('guest', game, REPLAY)).rejects.toThrow('full');
    expect(Object.keys(await everything(store))).toEqual([`suspended:${game.id}`]);
  });

  test('with no database, play goes on in memory, which does not claim to last', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const store = await openStore();
    await store.finish('guest', gameOf(), REPLAY);
    expect([store.database.lasting, standing(await profileOf(store, 'guest')).power]).toEqual([
      false,
      100,
    ]);
  });

  test.each([
    [{ version: 3, future: true }, 'has version 3, which is newer'],
    [{ version: 1, id: 'guest' }, 'name is missing'],
    ['scribble', 'must be an object'],
  ])('the record %j is reported and never overwritten', async (value, reason) => {
    const store = await openStore();
    await store.database.set('profile:guest', value);
    expect((await store.load()).unreadable.get('profile:guest')).toContain(reason);
    await expect(store.finish('guest', gameOf(), REPLAY)).rejects.toThrow(reason);
    await expect(store.remove('guest')).rejects.toThrow(reason);
    expect(await everything(store)).toEqual({ 'profile:guest': value });
  });
});
