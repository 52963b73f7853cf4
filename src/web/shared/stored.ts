import { InputError } from '../../engine/input-error.ts';
import { check, notNewerThan, type Schema } from '../../replay/schema.ts';
import { parseJson } from '../../text/json.ts';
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
    this.current = this.#load();
  }

  parse(value: unknown): Value {
    return check(this.#schema, value, 'the record');
  }

  change(changes: Partial<Value>): void {
    // What another tab has changed stays stored, but this tab keeps its own: its profile, above all.
    const stored = { ...(this.problem ? this.current : this.#load()), ...changes };
    this.current = { ...this.current, ...changes };
    try {
      if (!this.#untouchable) localStorage.setItem(this.#key, JSON.stringify(stored));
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

  /** The stored value, or the current one if there is none to be read. */
  #load(): Value {
    try {
      const text = localStorage.getItem(this.#key);
      this.isSaved = text !== null;
      if (text !== null) return this.parse(parseJson(text));
    } catch (error) {
      this.#untouchable = error instanceof InputError;
      this.problem = this.#untouchable
        ? `those that are stored cannot be read, and are kept as they are (${(error as Error).message})`
        : 'the browser refuses to store them';
    }
    return this.current;
  }
}
