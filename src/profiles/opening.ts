// The database that the page uses, and what it does while the browser's will not answer or open.

import { makeArchive, parseArchive } from './archive.ts';
import { reconnectingStore } from './connection.ts';
import { browserDatabase, type Database, memoryDatabase } from './database.ts';
import { importArchive } from './merge.ts';

/**
 * While it is `stalled`, as when another tab holds a transaction open, every request keeps its
 * place in the queue. While it is `refused`, the page's memory stands in for it, and each request
 * tries it again. What the memory holds is imported once it opens.
 */
export type DatabaseState = 'working' | 'stalled' | 'refused';

export const STALL_MILLISECONDS = 3000;

export function openDatabase(
  report: (state: DatabaseState) => void,
  name = 'tdx-lockstep',
): Database {
  const store = reconnectingStore(name);
  const [browser, memory] = [browserDatabase(store), memoryDatabase()];
  let state: DatabaseState = 'working';
  let opening: Promise<Database> | undefined;
  const open = async (): Promise<Database> => {
    try {
      await store('readonly', () => {});
      if (state === 'refused')
        await importArchive(browser, parseArchive(await makeArchive(memory), 'The memory'));
      state = 'working';
      return browser;
    } catch {
      state = 'refused';
      opening = undefined;
      return memory;
    }
  };
  let overdue = 0;
  const watched = async <Result>(use: (database: Database) => Promise<Result>): Promise<Result> => {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      overdue++;
      report('stalled');
    }, STALL_MILLISECONDS);
    try {
      opening ??= open();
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
