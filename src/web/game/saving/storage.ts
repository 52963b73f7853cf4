// The page's store of profiles, how its database is doing, and which tab has a game.

import { effect, type Signal, signal } from '@preact/signals';
import { InputError } from '../../../engine/input-error.ts';
import { type DatabaseState, openDatabase } from '../../../profiles/opening.ts';
import { ProfileStore } from '../../../profiles/store.ts';
import type { Undo } from '../../shared/browser.ts';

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

/** Why something failed, for the user. */
export function reasonFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof DOMException && error.name === 'QuotaExceededError')
    return "this browser's storage is full";
  return `the browser reports ${String(error).replace(/\.$/, '')}`;
}

// A game is open in one tab at a time. The browser lets go of a tab's lock when that tab dies.

const lockName = (id: string): string => `tdx-lockstep game ${id}`;

/**
 * Claims a game for this tab, or gives `undefined` if another tab has it. Web Locks need a secure
 * address. Without them both tabs may play on, and each ending counts once.
 */
export function claimGame(id: string): Promise<Undo | undefined> {
  const unguarded = (): void => {};
  if (!navigator.locks) return Promise.resolve(unguarded);
  return new Promise((answer) => {
    navigator.locks
      .request(lockName(id), { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => answer(release)) : answer(undefined),
      )
      .catch(() => answer(unguarded));
  });
}

/** Takes a game over from this tab's claim on it, with no moment between for another tab. */
export function holdGame(id: string): Undo {
  let release: Undo = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(lockName(id), () => held).catch(() => {});
  return release;
}
