import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../engine/input-error.ts';
import { check, notNewerThan, type Schema } from '../../replay/schema.ts';
import { parseJson } from '../../text/json.ts';

/**
 * A small versioned value in `localStorage`, which can be read before the first picture. One that
 * is damaged or newer is left as it is, and changes then last only as long as the page.
 */
export class Stored<Value extends { version: number }> {
  /** Whether the browser holds a value, as opposed to the default standing in for one. */
  isSaved = false;
  /** Why the value is not being saved. */
  problem: string | undefined;
  readonly #key: string;
  readonly #schema: Schema<Value>;
  readonly #value: Signal<Value>;
  #untouchable = false;

  constructor(key: string, schema: Schema<Value>, initial: Value) {
    this.#key = key;
    this.#schema = notNewerThan(initial.version, schema);
    this.#value = signal(this.#load() ?? initial);
  }

  /** A signal's value: a component or an effect that reads it follows its changes. */
  get current(): Value {
    return this.#value.value;
  }

  parse(value: unknown): Value {
    return check(this.#schema, value, 'the record');
  }

  change(changes: Partial<Value>): void {
    // What another tab has changed stays stored, but this tab keeps its own: its profile, above all.
    const own = this.#value.peek();
    const stored = { ...(this.problem ? own : (this.#load() ?? own)), ...changes };
    try {
      if (!this.#untouchable) localStorage.setItem(this.#key, JSON.stringify(stored));
      this.isSaved = true;
    } catch {
      this.problem = 'the browser refuses to store them';
    }
    this.#value.value = { ...own, ...changes };
  }

  /** The stored value, if there is one that can be read. */
  #load(): Value | undefined {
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
    return undefined;
  }
}
