const DEPTH = 200;

/** Undo and redo over whole states. */
export class History<State> {
  readonly #past: State[] = [];
  #future: State[] = [];
  #group: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /**
   * Call before a change.
   *
   * @param group Changes in a row that give the same one, such as a stroke of paint, undo as one.
   */
  remember(present: () => State, group?: unknown): void {
    if (group === undefined || group !== this.#group) {
      if (this.#past.push(present()) > DEPTH) this.#past.shift();
    }
    this.#group = group;
    this.#future = [];
  }

  clear(): void {
    this.#past.length = this.#future.length = 0;
  }

  undo(present: State): State | undefined {
    return this.#move(this.#past, this.#future, present);
  }

  redo(present: State): State | undefined {
    return this.#move(this.#future, this.#past, present);
  }

  #move(from: State[], to: State[], present: State): State | undefined {
    if (from.length > 0) to.push(present);
    this.#group = undefined;
    return from.pop();
  }
}
