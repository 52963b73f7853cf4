import { type Signal, signal } from '@preact/signals';
import { leadsTo } from '../../../profiles/branches.ts';
import type { ProfileStore } from '../../../profiles/store.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { saveResultsAgain } from './ending.ts';
import { reasonFor } from './reason.ts';
import { unlessStalled } from './storage.ts';

/** The game whose last save failed, and why. */
export const progressProblem: Signal<{ gameId: string; reason: string } | undefined> = signal();

/** The game that the last save kept, if that worked. */
let lastSavedId: string | undefined;

/** Saves a game in progress, and tells whether that worked. */
export async function saveProgress(store: ProfileStore, game: SuspendedGame): Promise<boolean> {
  try {
    await store.suspend(game);
  } catch (error) {
    lastSavedId = undefined;
    progressProblem.value = { gameId: game.id, reason: reasonFor(error) };
    return false;
  }
  progressProblem.value = undefined;
  // Not at every lock, since a result whose profile is gone would fail each time.
  if (lastSavedId !== game.id) saveResultsAgain();
  lastSavedId = game.id;
  return true;
}

/** Saves a game that is to be left, and tells whether it will really be offered for resuming. */
export async function saveForLater(store: ProfileStore, game: SuspendedGame): Promise<boolean> {
  if (!(await unlessStalled(saveProgress(store, game)))) return false;
  let reason = 'another tab has ended it, or changed its profile';
  try {
    const library = await unlessStalled(store.load());
    if (!library) return false;
    if (library.suspended.some((offered) => leadsTo(game, offered))) return true;
  } catch (error) {
    reason = reasonFor(error);
  }
  progressProblem.value = { gameId: game.id, reason };
  return false;
}
