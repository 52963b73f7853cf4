// A game is open in one tab at a time. The browser lets go of a tab's lock when that tab dies.

import type { Undo } from '../../shared/listen.ts';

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
