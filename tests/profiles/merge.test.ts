import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { importArchive } from '../../src/profiles/merge.ts';
import { emptyProfile } from '../../src/profiles/profile.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import {
  carry,
  everything,
  exported,
  gameOf,
  imported,
  NOTHING,
  openStore,
  profileOf,
  REPLAY,
  suspensionOf,
} from './support.ts';

describe('a game that is suspended in one place and imported in another', () => {
  const ID = 'c0ffee'.repeat(4);
  const suspend = (inputs) => (store) =>
    store.suspend(suspensionOf('guest', ID, resolveReplay({ inputs })));
  const finish = (inputs) => (store) =>
    store.finish('guest', gameOf({ id: ID }), resolveReplay({ inputs }));

  async function inputsIn(store) {
    const { profiles, suspended } = await store.load();
    const replays = await Promise.all(profiles[0].games.map(({ id }) => store.replay(id)));
    return [
      ...suspended.map(({ replay }) => `suspended ${replay.inputs}`),
      ...replays.map(({ inputs }) => `finished ${inputs}`),
    ].sort();
  }

  test.each([
    [
      'a longer run',
      suspend('5:. 9:L'),
      suspend('5:. 10:L'),
      { advanced: 1 },
      ['suspended 5:. 10:L'],
    ],
    [
      'more runs',
      suspend('5:. 9:L'),
      suspend('5:. 9:L 1:A'),
      { advanced: 1 },
      ['suspended 5:. 9:L 1:A'],
    ],
    ['less', suspend('5:. 9:L 1:A'), suspend('5:. 9:L'), {}, ['suspended 5:. 9:L 1:A']],
    [
      'its end',
      suspend('5:. 9:L'),
      finish('5:. 9:L 1:A'),
      { games: 1, ended: 1 },
      ['finished 5:. 9:L 1:A'],
    ],
    [
      'another way',
      suspend('5:. 10:L'),
      suspend('5:. 9:L 7:LA'),
      { suspended: 1 },
      ['suspended 5:. 10:L', 'suspended 5:. 9:L 7:LA'],
    ],
    [
      'the end of another way',
      suspend('5:. 9:L 1:B'),
      finish('5:. 9:L 1:A'),
      { games: 1 },
      ['finished 5:. 9:L 1:A', 'suspended 5:. 9:L 1:B'],
    ],
    [
      'another ending',
      finish('5:. 9:L 1:B'),
      finish('5:. 9:L 1:A'),
      { games: 1 },
      ['finished 5:. 9:L 1:A', 'finished 5:. 9:L 1:B'],
    ],
  ])('and comes back with %s', async (_, playHere, playThere, added, expected) => {
    const [here, there] = [openStore(), openStore()];
    await suspend('5:. 9:L')(here);
    const backup = await exported(here);
    await imported(there, backup);
    await playHere(here);
    await playThere(there);
    expect(await carry(there, here)).toEqual({ ...NOTHING, ...added });
    await carry(here, there);
    // However often the files go round, nothing is doubled.
    for (const [from, to] of [
      [there, here],
      [here, there],
    ]) {
      expect([await carry(from, to), await imported(to, backup)]).toEqual([NOTHING, NOTHING]);
      expect(await inputsIn(to)).toEqual(expected);
    }
  });

  test('keeps an ending that is reached after the other was imported', async () => {
    const [here, there] = [openStore(), openStore()];
    await finish('1:A')(there);
    await carry(there, here);
    await finish('1:B')(here);
    expect(await inputsIn(here)).toEqual(['finished 1:A', 'finished 1:B']);
  });

  test.each([
    ['its ending', finish, 'finished'],
    ['more of it', suspend, 'suspended'],
  ])('is played on while another tab imports %s, and both are kept', async (_, play, state) => {
    const [here, there] = [openStore(), openStore()];
    await suspend('9:L')(here);
    await play('9:L 1:A')(there);
    await carry(there, here);
    // Until it goes its own way, it is only the beginning of the other.
    await suspend('9:L')(here);
    expect(await inputsIn(here)).toEqual([`${state} 9:L 1:A`]);
    await suspend('9:L 1:B')(here);
    expect(await inputsIn(here)).toEqual([`${state} 9:L 1:A`, 'suspended 9:L 1:B']);
  });

  describe('and has ended there, with its replay no longer kept,', () => {
    const dropReplay = ({ database }) =>
      database.change(
        () => false,
        (_, changes) => changes.set(`replay:${ID}`, undefined),
      );
    const offered = async (store) => (await store.load()).suspended.map((s) => s.replay.inputs);

    test('is over, and the import says so', async () => {
      const [here, there] = [openStore(), openStore()];
      await suspend('9:L')(here);
      await finish('9:L 1:A')(there);
      await dropReplay(there);
      expect(await carry(here, there)).toEqual(NOTHING);
      expect(await carry(there, here)).toEqual({ ...NOTHING, games: 1, ended: 1 });
      expect([await offered(here), await offered(there)]).toEqual([[], []]);
    });

    test('is kept if it was played after that', async () => {
      const [here, there] = [openStore(), openStore()];
      await finish('9:L 1:A')(there);
      await dropReplay(there);
      await suspend('9:L 1:B')(here);
      await carry(there, here);
      expect(await offered(here)).toEqual(['9:L 1:B']);
    });

    test('is kept if it goes on from what was seen to go another way', async () => {
      const [here, there] = [openStore(), openStore()];
      await suspend('9:L 1:B')(here);
      const backup = await exported(here);
      await suspend('9:L 2:B')(here);
      await finish('9:L 1:A')(there);
      await imported(there, backup);
      await dropReplay(there);
      await carry(there, here);
      expect(await offered(here)).toEqual(['9:L 2:B']);
    });
  });

  test('is another match if the computer played it otherwise', async () => {
    const [here, there] = [openStore(), openStore()];
    const match = (inputs, theirs) =>
      suspensionOf(
        'guest',
        ID,
        resolveReplay({ mode: 'versus', inputs, opponent: { inputs: theirs } }),
      );
    await here.suspend(match('5:.', '5:L'));
    await there.suspend(match('9:.', '9:R'));
    expect(await carry(there, here)).toEqual({ ...NOTHING, suspended: 1 });
  });
});

describe('profiles that share a game', () => {
  async function withTwin() {
    const store = openStore();
    const { id } = await store.create('Ada');
    const game = gameOf({ score: 0 });
    const { profile } = await store.finish(id, game, REPLAY);
    await importArchive(store.database, { profiles: [{ ...profile, id: 'twin' }] });
    return { store, id, hasReplay: async () => (await store.load()).hasReplay(game.id) };
  }

  test('keep its replay until the last of them is deleted', async () => {
    const { store, id, hasReplay } = await withTwin();
    await store.remove('twin');
    expect(await hasReplay()).toBe(true);
    await store.remove(id);
    expect(await everything(store)).toEqual({});
  });

  test('keep its replay until it has left the tables of both', async () => {
    const { store, id, hasReplay } = await withTwin();
    for (const [owner, isKept] of [
      ['twin', true],
      [id, false],
    ]) {
      for (let game = 0; game < 10; game++) await store.finish(owner, gameOf(), REPLAY);
      expect(await hasReplay()).toBe(isKept);
    }
  });

  test('keep its replay when the one that is left cannot be read', async () => {
    const { store, id, hasReplay } = await withTwin();
    await store.database.set(`profile:${id}`, { ...(await profileOf(store, id)), version: 9 });
    await store.remove('twin');
    expect(await hasReplay()).toBe(true);
  });
});

describe("an export's unreadable records", () => {
  const CASE = JSON.parse(readFileSync('fixtures/cases/export-unreadable-guest.json', 'utf8'));
  const holding = (...unreadable) => JSON.stringify({ ...CASE, unreadable });
  const [guest] = CASE.unreadable;

  test.each([2, 9])(
    "never take the guest's place, and go on as they are: version %i",
    async (version) => {
      const record = { ...guest, value: { ...guest.value, version } };
      const store = openStore();
      expect(await imported(store, holding(record))).toEqual({ ...NOTHING, unreadable: 1 });
      await store.finish('guest', gameOf(), REPLAY);
      expect((await profileOf(store, 'guest')).games).toHaveLength(1);
      expect([await imported(store, holding(record)), await carry(store, store)]).toEqual([
        NOTHING,
        NOTHING,
      ]);
      expect(JSON.parse(await exported(store)).unreadable).toEqual([record]);
    },
  );

  test('are kept when their keys are in use', async () => {
    const store = openStore();
    const { id } = await store.create('Ada');
    const { record } = await store.finish(id, gameOf(), REPLAY);
    const before = await everything(store);
    const records = [`profile:${id}`, `replay:${record.id}`].map((key) => ({ key, value: 'torn' }));
    for (const unreadable of [2, 0])
      expect(await imported(store, holding(...records))).toEqual({ ...NOTHING, unreadable });
    expect(await everything(store)).toMatchObject(before);
    expect(JSON.parse(await exported(store)).unreadable).toEqual(expect.arrayContaining(records));
  });

  test('are merged where this release can read them', async () => {
    const store = openStore();
    const { id } = await store.create('Ada');
    const value = { ...(await profileOf(store, id)), games: [gameOf()] };
    const added = await imported(store, holding({ key: `profile:${id}`, value }));
    expect([added, await profileOf(store, id)]).toEqual([{ ...NOTHING, games: 1 }, value]);
  });
});

test('a replay that had no room comes back from a backup, and the import says so', async () => {
  const [store, backup, game] = [openStore(), openStore(), gameOf()];
  const { profile } = await backup.finish('guest', game, REPLAY);
  await store.database.set('profile:guest', profile);
  expect(await carry(backup, store)).toEqual({ ...NOTHING, replays: 1 });
});

describe('imported names', () => {
  async function namesAfterImporting(names) {
    const store = openStore();
    const profiles = names.map((name, index) => emptyProfile(`p${index}`, name, index));
    await importArchive(store.database, { profiles });
    return (await store.load()).profiles.slice(0, -1).map(({ name }) => name);
  }

  test('are numbered round those in use, and can be seen and read again', async () => {
    const long = 'x'.repeat(1000);
    expect(
      await namesAfterImporting(['Ada (3)', 'Ada', 'Ada', 'ada', '\u3164', long, long]),
    ).toEqual(['Ada (3)', 'Ada', 'Ada (2)', 'ada (4)', 'Unnamed', long, long.slice(500)]);
  });

  test('pass Rename with their number, however long they are', async () => {
    const store = openStore();
    const name = 'x'.repeat(20);
    for (const id of ['a', 'b', 'c'])
      await importArchive(store.database, {
        profiles: [emptyProfile(id, id === 'c' ? `${name} (2)` : name, 0)],
      });
    for (const id of ['b', 'c']) await store.rename(id, (await profileOf(store, id)).name);
    expect((await profileOf(store, 'c')).name).toBe(`${name} (3)`);
    await expect(store.rename('b', `${name}x (2)`)).rejects.toThrow('at most 20');
  });

  test('are compared a few times each, however many are alike', async () => {
    // Not a spy, whose list of calls would fill the memory if this went wrong.
    const { toLowerCase } = String.prototype;
    let comparisons = 0;
    String.prototype.toLowerCase = function () {
      comparisons++;
      return toLowerCase.call(this);
    };
    onTestFinished(() => void Object.assign(String.prototype, { toLowerCase }));
    const names = await namesAfterImporting(Array(1000).fill('Ada'));
    expect(comparisons).toBeLessThan(20 * 1000);
    expect([new Set(names).size, names.at(-1)]).toEqual([1000, 'Ada (1000)']);
  });
});
