import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { readContents } from '../../../profiles/contents.ts';
import type { Library, ProfileStore } from '../../../profiles/store.ts';
import { listen } from '../../shared/listen.ts';
import { saveResultsAgain } from './ending.ts';
import { reasonFor } from './reason.ts';
import { storageState, unlessStalled } from './storage.ts';

const REOPEN_MILLISECONDS = 3000;

/** Why the last reading of the library failed, if it did. */
export const libraryProblem: Signal<string | undefined> = signal();

/** What is stored, and a way to read it again. Where it cannot be read, the guest can still play. */
export function useLibrary(store: ProfileStore): [Library | undefined, () => Promise<void>] {
  const [library, setLibrary] = useState<Library>();
  const load = async (): Promise<void> => {
    try {
      setLibrary(await store.load());
      libraryProblem.value = undefined;
    } catch (error) {
      libraryProblem.value = reasonFor(error);
    }
  };
  const refresh = async (): Promise<void> => {
    await unlessStalled(load());
    setLibrary(
      (known) => known ?? { ...readContents(new Map()), stranded: [], hasReplay: () => false },
    );
  };
  useEffect(() => {
    refresh();
    // Another tab may have played meanwhile, or the user may have made room.
    return listen('focus', () => {
      saveResultsAgain();
      refresh();
    });
  }, []);
  const isRefused = storageState.value === 'refused';
  useEffect(() => {
    if (!isRefused) return undefined;
    const timer = setInterval(refresh, REOPEN_MILLISECONDS);
    // Whichever request finds it open, the profiles that it holds must be shown.
    return () => {
      clearInterval(timer);
      refresh();
    };
  }, [isRefused]);
  return [library, refresh];
}
