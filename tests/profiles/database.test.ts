import { promisifyRequest } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { STALL_MILLISECONDS } from '../../src/profiles/opening.ts';
import { everything, gameOf, openStore, REPLAY, suspensionOf } from './support.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const holdTheClock = () =>
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });

test('writes to a closed connection land on a new one, in their order', async () => {
  const store = openStore();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await store.load();
  transactions.mock.contexts[0].close();
  await Promise.all([1, 2, 3].map((value) => store.database.set('key', value)));
  expect(await everything(store)).toEqual({ key: 3 });
});

test('a missing store is added, and any other is left as it is', async () => {
  const request = indexedDB.open('foreign', 7);
  request.onupgradeneeded = () => request.result.createObjectStore('other');
  (await promisifyRequest(request)).close();
  const tabs = [openStore('foreign'), openStore('foreign')];
  await Promise.all(tabs.map(({ database }, index) => database.set(`key${index}`, index)));
  expect(await everything(openStore('foreign'))).toEqual({ key0: 0, key1: 1 });
  const { objectStoreNames } = await promisifyRequest(indexedDB.open('foreign'));
  expect([...objectStoreNames]).toEqual(['other', 'records']);
});

test('it lets the database be deleted, and starts a new one', async () => {
  const store = openStore('doomed');
  await store.database.set('old', 1);
  await promisifyRequest(indexedDB.deleteDatabase('doomed'));
  await store.database.set('new', 2);
  expect(await everything(store)).toEqual({ new: 2 });
});

test('an opening that fails once does not end all saving', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('lost', 'UnknownError');
  });
  await openStore('flaky').database.set('key', 1);
  expect(await everything(openStore('flaky'))).toEqual({ key: 1 });
});

test('an opening that keeps failing is tried again, and what was played meanwhile is added', async () => {
  const [before, meanwhile, playing] = [gameOf(), gameOf(), suspensionOf('guest')];
  await openStore('late').finish('guest', before, REPLAY);
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('lost', 'UnknownError');
  });
  const report = vi.fn();
  const store = openStore('late', report);
  await store.finish('guest', meanwhile, REPLAY);
  await store.suspend(playing);
  expect(report).toHaveBeenLastCalledWith('refused');
  open.mockRestore();
  await Promise.all([1, 2, 3].map((value) => store.database.set('key', value)));
  expect(report).toHaveBeenLastCalledWith('working');
  expect(await everything(openStore('late'))).toMatchObject({
    key: 3,
    'profile:guest': { games: [before, meanwhile] },
    [`replay:${meanwhile.id}`]: expect.stringContaining('9:L'),
    [`suspended:${playing.id}`]: playing,
  });
});

test('an opening that hangs is reported and asked for again, and the write that waited lands', async () => {
  holdTheClock();
  const open = vi.spyOn(indexedDB, 'open').mockReturnValue({});
  const report = vi.fn();
  const writing = openStore('hanging', report).database.set('key', 1);
  await vi.advanceTimersByTimeAsync(STALL_MILLISECONDS);
  expect(report.mock.calls).toEqual([['stalled']]);
  open.mockRestore();
  await vi.advanceTimersToNextTimerAsync();
  await writing;
  expect(report.mock.calls).toEqual([['stalled'], ['working']]);
  expect([await everything(openStore('hanging')), vi.getTimerCount()]).toEqual([{ key: 1 }, 0]);
});
