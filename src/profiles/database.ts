// Keys and values in IndexedDB, or in memory where the browser will not store anything.

import { createStore, get, keys, promisifyRequest, set } from 'idb-keyval';

/** Values by key. Among changes, `undefined` deletes. */
export type Entries = Map<string, unknown>;

/** Gets the values that were asked for and every key there is, and gives the changes to make. */
export type Decide = (values: Entries, keys: ReadonlySet<string>) => Entries;

export interface Database {
  /** False for the stand-in that forgets everything with the page. */
  readonly lasting: boolean;
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  /**
   * Reads and writes in one transaction, so that two tabs cannot overwrite each other, and a
   * failure changes nothing. It is idb-keyval's `update` for more than one key.
   */
  change(wanted: (key: string) => boolean, decide: Decide): Promise<void>;
}

export async function openDatabase(name = 'tdx-lockstep'): Promise<Database> {
  const store = createStore(name, 'records');
  try {
    await keys(store);
  } catch {
    return memoryDatabase();
  }
  return {
    lasting: true,
    get: (key) => get(key, store),
    set: (key, value) => set(key, value, store),
    change: (wanted, decide) =>
      store('readwrite', async (records) => {
        const { transaction } = records;
        const done = promisifyRequest(transaction);
        try {
          const all = (await promisifyRequest(records.getAllKeys())).map(String);
          const read = async (key: string): Promise<[string, unknown]> => [
            key,
            await promisifyRequest(records.get(key)),
          ];
          const values = new Map(await Promise.all(all.filter(wanted).map(read)));
          for (const [key, value] of decide(values, new Set(all))) {
            if (value === undefined) records.delete(key);
            else records.put(value, key);
          }
        } catch (error) {
          done.catch(() => {});
          if (!transaction.error) transaction.abort();
          throw error;
        }
        await done;
      }),
  };
}

function memoryDatabase(): Database {
  const all: Entries = new Map();
  return {
    lasting: false,
    get: async (key) => all.get(key),
    set: async (key, value) => void all.set(key, value),
    change: async (wanted, decide) => {
      const values = new Map([...all].filter(([key]) => wanted(key)));
      for (const [key, value] of decide(values, new Set(all.keys()))) {
        if (value === undefined) all.delete(key);
        else all.set(key, value);
      }
    },
  };
}
