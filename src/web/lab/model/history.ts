import { type Signal, signal } from '@preact/signals';

export interface Undoable {
  readonly history: { canUndo: boolean; canRedo: boolean };
  undo(): void;
  redo(): void;
}

/** Undo and redo over whole states. */
export class History<State> {
  readonly #past = signal<State[]>([]);
  readonly #future = signal<State[]>([]);
  readonly #depth: number;
  #group: unknown;

  constructor(depth: number) {
    this.#depth = depth;
  }

  get canUndo(): boolean {
    return this.#past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.value.length > 0;
  }

  /**
   * Call before a change.
   *
   * @param group Changes in a row that give the same one, such as a stroke of paint, undo as one.
   */
  remember(present: () => State, group?: unknown): void {
    if (group === undefined || group !== this.#group)
      this.#past.value = [...this.#past.value, present()].slice(-this.#depth);
    this.#group = group;
    this.#future.value = [];
  }

  clear(): void {
    this.#past.value = this.#future.value = [];
  }

  undo(present: State): State | undefined {
    return this.#move(this.#past, this.#future, present);
  }

  redo(present: State): State | undefined {
    return this.#move(this.#future, this.#past, present);
  }

  #move(from: Signal<State[]>, to: Signal<State[]>, present: State): State | undefined {
    const state = from.value.at(-1);
    if (state !== undefined) to.value = [...to.value, present];
    from.value = from.value.slice(0, -1);
    this.#group = undefined;
    return state;
  }
}
