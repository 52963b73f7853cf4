import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../engine/input-error.ts';
import { check, notNewerThan, type Schema } from '../../replay/schema.ts';
import { parseJson } from '../../text/json.ts';

const REFUSED = 'the browser refuses to store them';

/**
 * A small versioned value in `localStorage`, which can be read before the first picture. One that
 * is damaged or newer is left as it is, and changes then last only as long as the page.
 */
export class Stored<Value extends { version: number }> {
  /** Whether the user has chosen anything, as opposed to the default standing in. */
  isChosen = false;
  readonly #key: string;
  readonly #schema: Schema<Value>;
  readonly #value: Signal<Value>;
  readonly #problem = signal<string | undefined>();
  /** Changes that could not be stored. They go in with the next one that can. */
  #unsaved: Partial<Value> = {};

  constructor(key: string, schema: Schema<Value>, initial: Value) {
    this.#key = key;
    this.#schema = notNewerThan(initial.version, schema);
    this.#value = signal(this.#load() ?? initial);
  }

  /** A signal's value: a component or an effect that reads it follows its changes. */
  get current(): Value {
    return this.#value.value;
  }

  /** Why the value is not being saved. It too is a signal's value. */
  get problem(): string | undefined {
    return this.#problem.value;
  }

  parse(value: unknown): Value {
    return check(this.#schema, value, 'the record');
  }

  /** Takes on what other tabs have stored. Until then, this tab keeps its own value. */
  catchUp(): void {
    const stored = this.#load();
    if (stored) this.#value.value = { ...stored, ...this.#unsaved };
  }

  /** From now on it catches up by itself. A page that comes back from the history has missed events. */
  followOtherTabs(): void {
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.catchUp());
  }

  /** Whatever else another tab has changed stays stored. */
  change(changes: Partial<Value>): void {
    const own = this.#value.peek();
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.#problem.value = undefined;
    const stored = { ...(this.#load() ?? own), ...this.#unsaved };
    if (!this.#problem.peek()) this.#save(stored);
    this.isChosen = true;
    this.#value.value = { ...own, ...changes };
  }

  /** What a `Choice` needs in order to show one key and change it. */
  choice<Key extends keyof Value>(key: Key): { value: Value[Key]; onChoose(to: Value[Key]): void } {
    const onChoose = (to: Value[Key]): void => this.change({ [key]: to } as object);
    return { value: this.current[key], onChoose };
  }

  #save(value: Value): void {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.#unsaved = {};
    } catch {
      this.#problem.value = REFUSED;
    }
  }

  /** The stored value, if there is one that can be read. */
  #load(): Value | undefined {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return undefined;
      const value = this.parse(parseJson(text));
      this.isChosen = true;
      return value;
    } catch (error) {
      this.#problem.value =
        error instanceof InputError
          ? `those that are stored cannot be read, and are kept as they are (${error.message})`
          : REFUSED;
      return undefined;
    }
  }
}
