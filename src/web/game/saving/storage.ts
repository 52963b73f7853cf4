// The page's store of profiles, and how its database is doing.

import { effect, type Signal, signal } from '@preact/signals';
import { type DatabaseState, openDatabase } from '../../../profiles/opening.ts';
import { ProfileStore } from '../../../profiles/store.ts';

export const storageState: Signal<DatabaseState> = signal('working');

export function openStore(): ProfileStore {
  return new ProfileStore(
    openDatabase((state) => {
      storageState.value = state;
    }),
  );
}

/** Waits for work in the store, but gives `undefined` once that stalls. The work itself goes on. */
export function unlessStalled<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      if (storageState.value === 'stalled') resolve(undefined);
    });
    work.then(resolve, reject).finally(stop);
  });
}

/** Browsers may erase an unvisited site's data unless asked to keep it. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
