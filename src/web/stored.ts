import { InputError } from '../replay/errors.ts';
import { check, notNewerThan, type Schema } from '../replay/schema.ts';
import { parseJson } from '../replay/text.ts';
import type { Undo } from './listen.ts';

/**
 * A small versioned value in `localStorage`, which can be read before the first picture. One that
 * is damaged or newer is left as it is, and changes then last only as long as the page.
 */
export class Stored<Value extends { version: number }> {
  current: Value;
  /** Whether the browser holds a value, as opposed to the default standing in for one. */
  isSaved = false;
  /** Why the value is not being saved. */
  problem: string | undefined;
  readonly #key: string;
  readonly #schema: Schema<Value>;
  readonly #listeners = new Set<() => void>();
  #untouchable = false;

  constructor(key: string, schema: Schema<Value>, initial: Value) {
    this.#key = key;
    this.#schema = notNewerThan(initial.version, schema);
    this.current = initial;
    this.#load();
  }

  parse(value: unknown): Value {
    return check(this.#schema, value, 'the record');
  }

  change(changes: Partial<Value>): void {
    // Another tab may have changed something else.
    if (!this.problem) this.#load();
    this.current = { ...this.current, ...changes };
    try {
      if (!this.#untouchable) localStorage.setItem(this.#key, JSON.stringify(this.current));
      this.isSaved = true;
    } catch {
      this.problem = 'the browser refuses to store them';
    }
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): Undo {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #load(): void {
    try {
      const text = localStorage.getItem(this.#key);
      this.isSaved = text !== null;
      if (text !== null) this.current = this.parse(parseJson(text));
    } catch (error) {
      this.#untouchable = error instanceof InputError;
      this.problem = this.#untouchable
        ? `those that are stored cannot be read, and are kept as they are (${(error as Error).message})`
        : 'the browser refuses to store them';
    }
  }
}
