// The connection that idb-keyval works through. Its own `createStore` neither reopens one that was
// closed (its issue 165) nor adds a store that is missing (178), and it waits on one opening for
// ever (120).

import { promisifyRequest, type UseStore } from 'idb-keyval';
import { InputError } from '../engine/input-error.ts';

const STORE = 'records';
const REOPEN_MILLISECONDS = 2000;

async function open(name: string, version?: number): Promise<IDBDatabase> {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    if (!request.result.objectStoreNames.contains(STORE)) request.result.createObjectStore(STORE);
  };
  const connection = await promisifyRequest(request);
  // Another tab's repair or deletion waits for as long as this stays open.
  connection.onversionchange = () => connection.close();
  if (connection.objectStoreNames.contains(STORE)) return connection;
  connection.close();
  return open(name, connection.version + 1);
}

/** Asks again and again until one request is answered. */
function openInsistently(name: string): Promise<IDBDatabase> {
  let timer: ReturnType<typeof setInterval>;
  const first = new Promise<IDBDatabase>((resolve, reject) => {
    const ask = async (): Promise<void> => {
      const connection = await open(name);
      resolve(connection);
      if ((await first.catch(() => undefined)) !== connection) connection.close();
    };
    ask().catch(reject);
    timer = setInterval(() => ask().catch(reject), REOPEN_MILLISECONDS);
  });
  return first.finally(() => clearInterval(timer));
}

const mayBeTheConnection = (error: unknown): boolean =>
  !(error instanceof InputError) && (error as Error | null)?.name !== 'QuotaExceededError';

/** A transaction that the browser fails is tried once more, on a new connection. */
export function reconnectingStore(name: string): UseStore {
  let current: Promise<IDBDatabase> | undefined;
  const attempt: UseStore = async (mode, use) => {
    current ??= openInsistently(name);
    const opening = current;
    try {
      return await use((await opening).transaction(STORE, mode).objectStore(STORE));
    } catch (error) {
      // It is not closed, because other transactions may be about to begin on it.
      if (mayBeTheConnection(error) && current === opening) current = undefined;
      throw error;
    }
  };
  return (mode, use) =>
    attempt(mode, use).catch((error) => {
      if (!mayBeTheConnection(error)) throw error;
      return attempt(mode, use);
    });
}
