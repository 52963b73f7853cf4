import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Finished, Library, ProfileStore } from '../../../profiles/store.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Undo } from '../../shared/listen.ts';
import { holdGame } from '../play/game-lock.ts';
import { reasonFor } from './reason.ts';
import { askToKeepStorage, storageState } from './storage.ts';

interface Needs {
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
  readonly #needs: Needs;
  readonly #finished = signal<Finished | undefined>();
  readonly #failure = signal<string | undefined>();
  readonly #release: Undo;
  #attempt: Promise<void> | undefined;

  constructor(game: SuspendedGame, record: GameRecord, needs: Needs) {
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
