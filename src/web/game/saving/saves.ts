// Storing results and games in progress, and reading them back.

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { leadsTo } from '../../../profiles/branches.ts';
import { readContents } from '../../../profiles/contents.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Finished, Library, ProfileStore } from '../../../profiles/store.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { listen, type Undo } from '../../shared/browser.ts';
import { askToKeepStorage, holdGame, reasonFor, storageState, unlessStalled } from './storage.ts';

interface SavingNeeds {
  store: ProfileStore;
  library: Library;
  refresh(): Promise<void>;
}

/** Results stay here, whatever screen is showing, until they are stored. */
const outstanding = signal<readonly Ending[]>([]);

/** The results that the user should be warned of. */
export const unsavedResults: ReadonlySignal<Ending[]> = computed(() =>
  outstanding.value.filter(({ problem, isDismissed }) => problem && !isDismissed.value),
);

/** A game that has ended, and the saving of its result. */
export class Ending {
  readonly game: SuspendedGame;
  readonly record: GameRecord;
  /** Its profile's name when the game began. That profile may be gone by now. */
  readonly player: string | undefined;
  /** The user has seen the warning. Saving is still tried again. */
  readonly isDismissed: Signal<boolean> = signal(false);
  readonly #needs: SavingNeeds;
  readonly #finished = signal<Finished | undefined>();
  readonly #failure = signal<string | undefined>();
  readonly #release: Undo;
  #attempt: Promise<void> | undefined;

  constructor(game: SuspendedGame, record: GameRecord, needs: SavingNeeds) {
    this.game = game;
    this.record = record;
    this.player = needs.library.profiles.find(({ id }) => id === game.profileId)?.name;
    this.#needs = needs;
    // Until the result is stored, another tab would find the game suspended, and could end it again.
    this.#release = holdGame(game.id);
    outstanding.value = [...outstanding.value, this];
  }

  /** What was stored. It is a signal's value, as `problem` is. */
  get finished(): Finished | undefined {
    return this.#finished.value;
  }

  /** Why the result is not stored, unless that is only a matter of a moment. */
  get problem(): string | undefined {
    if (this.finished) return undefined;
    return storageState.value === 'stalled' ? 'the storage does not answer' : this.#failure.value;
  }

  /** It can be asked again and again, and the game counts once. */
  save(): Promise<void> {
    this.#attempt ??= this.#store().finally(() => {
      this.#attempt = undefined;
    });
    return this.#attempt;
  }

  async #store(): Promise<void> {
    const { game, record } = this;
    try {
      this.#finished.value = await this.#needs.store.finish(game.profileId, record, game.replay);
    } catch (error) {
      this.#failure.value = reasonFor(error);
      return;
    }
    this.#release();
    outstanding.value = outstanding.value.filter((ending) => ending !== this);
    saveResultsAgain();
    askToKeepStorage();
    // A retry from the results starts from the power that this game has left.
    await this.#needs.refresh();
  }
}

/** For whenever there is a sign that saving may work again. */
export function saveResultsAgain(): void {
  for (const ending of outstanding.peek()) ending.save();
}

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
