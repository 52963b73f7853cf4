// Keys and values in IndexedDB, or in memory.

import { promisifyRequest, set, type UseStore } from 'idb-keyval';

/** Values by key. Among changes, `undefined` deletes. */
export type Entries = Map<string, unknown>;

export type Wanted = (key: string) => boolean;

export interface Reading {
  /** Those that were wanted. */
  values: Entries;
  /** Every key there is. */
  keys: ReadonlySet<string>;
}

/** Puts the changes to make into `changes`. It is called afresh if the transaction is tried again. */
export type Decide<Result> = (stored: Reading, changes: Entries) => Result;

export interface Database {
  read(wanted: Wanted): Promise<Reading>;
  /** Writes without reading first, which a page that is closing has no time for. */
  set(key: string, value: unknown): Promise<void>;
  /**
   * Reads and writes in one transaction, so that two tabs cannot overwrite each other, and a
   * failure changes nothing. It is idb-keyval's `update` for more than one key.
   */
  change<Result>(wanted: Wanted, decide: Decide<Result>): Promise<Result>;
}

async function readingOf(records: IDBObjectStore, wanted: Wanted): Promise<Reading> {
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

export function browserDatabase(store: UseStore): Database {
  return {
    read: (wanted) => store('readonly', (records) => readingOf(records, wanted)),
    set: (key, value) => set(key, value, store),
    change: (wanted, decide) =>
      store('readwrite', async (records) => {
        const changes: Entries = new Map();
        const result = decide(await readingOf(records, wanted), changes);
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

export function memoryDatabase(all: Entries = new Map()): Database {
  const snapshot = (wanted: Wanted): Reading => ({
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
