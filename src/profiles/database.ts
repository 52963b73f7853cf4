// Keys and values in IndexedDB, or in memory where the browser will not store anything.

import { promisifyRequest, set, type UseStore } from 'idb-keyval';
import { reconnectingStore } from './connection.ts';

/** Values by key. Among changes, `undefined` deletes. */
export type Entries = Map<string, unknown>;

export type Wanted = (key: string) => boolean;

export interface Snapshot {
  /** Those that were wanted. */
  values: Entries;
  /** Every key there is. */
  keys: ReadonlySet<string>;
}

/** Puts the changes to make into `changes`. It is called afresh if the transaction is tried again. */
export type Decide<Result> = (stored: Snapshot, changes: Entries) => Result;

export interface Database {
  read(wanted: Wanted): Promise<Snapshot>;
  /** Writes without reading first, which a page that is closing has no time for. */
  set(key: string, value: unknown): Promise<void>;
  /**
   * Reads and writes in one transaction, so that two tabs cannot overwrite each other, and a
   * failure changes nothing. It is idb-keyval's `update` for more than one key.
   */
  change<Result>(wanted: Wanted, decide: Decide<Result>): Promise<Result>;
}

/**
 * While it is `stalled`, as when another tab holds a transaction open, every request keeps its
 * place in the queue. Once it is `refused`, the page's memory stands in for it.
 */
export type DatabaseState = 'working' | 'stalled' | 'refused';

export const STALL_MILLISECONDS = 3000;

export function openDatabase(
  report: (state: DatabaseState) => void,
  name = 'tdx-lockstep',
): Database {
  const store = reconnectingStore(name);
  let state: DatabaseState = 'working';
  const opening = store('readonly', () => browserDatabase(store)).catch(() => {
    state = 'refused';
    return memoryDatabase();
  });
  let overdue = 0;
  const watched = async <Result>(use: (database: Database) => Promise<Result>): Promise<Result> => {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      overdue++;
      report('stalled');
    }, STALL_MILLISECONDS);
    try {
      return await use(await opening);
    } finally {
      clearTimeout(timer);
      if (isOverdue) overdue--;
      if (overdue === 0) report(state);
    }
  };
  return {
    read: (wanted) => watched((database) => database.read(wanted)),
    set: (key, value) => watched((database) => database.set(key, value)),
    change: (wanted, decide) => watched((database) => database.change(wanted, decide)),
  };
}

async function snapshotOf(records: IDBObjectStore, wanted: Wanted): Promise<Snapshot> {
  const keys = (await promisifyRequest(records.getAllKeys())).map(String);
  const entry = async (key: string): Promise<[string, unknown]> => [
    key,
    await promisifyRequest(records.get(key)),
  ];
  return {
    values: new Map(await Promise.all(keys.filter(wanted).map(entry))),
    keys: new Set(keys),
  };
}

function browserDatabase(store: UseStore): Database {
  return {
    read: (wanted) => store('readonly', (records) => snapshotOf(records, wanted)),
    set: (key, value) => set(key, value, store),
    change: (wanted, decide) =>
      store('readwrite', async (records) => {
        const changes: Entries = new Map();
        const result = decide(await snapshotOf(records, wanted), changes);
        try {
          for (const [key, value] of changes) {
            if (value === undefined) records.delete(key);
            else records.put(value, key);
          }
        } catch (error) {
          records.transaction.abort();
          throw error;
        }
        await promisifyRequest(records.transaction);
        return result;
      }),
  };
}

function memoryDatabase(): Database {
  const all: Entries = new Map();
  const snapshot = (wanted: Wanted): Snapshot => ({
    values: new Map([...all].filter(([key]) => wanted(key))),
    keys: new Set(all.keys()),
  });
  return {
    read: async (wanted) => snapshot(wanted),
    set: async (key, value) => void all.set(key, value),
    change: async (wanted, decide) => {
      const changes: Entries = new Map();
      const result = decide(snapshot(wanted), changes);
      for (const [key, value] of changes) {
        if (value === undefined) all.delete(key);
        else all.set(key, value);
      }
      return result;
    },
  };
}
