// Valibot schemas whose messages say what is allowed, and the step from an issue to one line.

import * as v from 'valibot';
import { InputError } from '../engine/input-error.ts';
import { describe, printable } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** The type that a schema gives, so that a stored record's keys are listed only there. */
export type Checked<Of extends v.GenericSchema> = v.InferOutput<Of>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mustBe(allowed: string): (issue: { input: unknown }) => string {
  return (issue) => `must be ${allowed}, not ${describe(issue.input)}`;
}

function isBetween(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function integer(min: number, max: number): Schema<number> {
  const message = mustBe(`a whole number from ${grouped(min)} to ${grouped(max)}`);
  const allowed = v.custom<number>((value) => isBetween(value, min, max), message);
  // JSON can spell a negative zero, which no game should hold.
  return min > 0
    ? allowed
    : v.pipe(
        allowed,
        v.transform((value) => value + 0),
      );
}

/** One of these words, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  const message = mustBe(words.length === 1 ? `"${words[0]}"` : `one of ${words.join(', ')}`);
  const find = (value: string): Word | undefined =>
    words.find((word) => word.toLowerCase() === value.toLowerCase());
  return v.pipe(
    v.string(message),
    v.check((value) => find(value) !== undefined, message),
    v.transform((value) => find(value) as Word),
  );
}

/** Text that matches a pattern which ignores case, in capitals. */
export function letters(pattern: RegExp, allowed: string): Schema<string> {
  const message = mustBe(allowed);
  return v.pipe(v.string(message), v.regex(pattern, message), v.toUpperCase());
}

export function text(maxLength: number): Schema<string> {
  const message = mustBe(`text of up to ${grouped(maxLength)} characters`);
  return v.pipe(v.string(message), v.maxLength(maxLength, message));
}

export function list<Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> {
  const message = mustBe(`a list of ${min === max ? max : `${min} to ${max}`}`);
  return v.pipe(
    v.custom(
      (value) => Array.isArray(value) && value.length >= min && value.length <= max,
      message,
    ),
    v.array(item),
  );
}

/** A list of just so many whole numbers. One pass takes a good list, and `list` explains a bad one. */
export function integers(min: number, max: number, length: number): Schema<number[]> {
  const [good, bad] = [v.any(), list(integer(min, max), length, length)];
  const isGood = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.length === length &&
    value.findIndex((item) => !isBetween(item, min, max)) < 0;
  return v.lazy((value) => (isGood(value) ? good : bad));
}

export function anyObject(): Schema<Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(isRecord, mustBe('an object'));
}

const MAX_DEPTH = 100;

/** Any object that can be written again: JSON reads far deeper nesting than it can write. */
export function freeObject(): Schema<Record<string, unknown>> {
  const isShallow = (value: unknown, depth: number): boolean =>
    typeof value !== 'object' ||
    value === null ||
    (depth < MAX_DEPTH && Object.values(value).every((inner) => isShallow(inner, depth + 1)));
  return v.pipe(
    anyObject(),
    v.check((value) => isShallow(value, 0), `must be nested at most ${MAX_DEPTH} deep`),
  );
}

/** Checked first: a misspelt key explains more than the required key that it leaves missing. */
function onlyKeys(
  keys: readonly string[],
): v.CustomSchema<Record<string, unknown>, v.ErrorMessage<v.CustomIssue>> {
  const unknownKey = (value: object): string | undefined =>
    Object.keys(value).find((key) => !keys.includes(key));
  return v.custom(
    (value) => isRecord(value) && unknownKey(value) === undefined,
    ({ input }) =>
      isRecord(input)
        ? `has an unknown key ${describe(unknownKey(input))}; allowed: ${keys.join(', ')}`
        : mustBe('an object')({ input }),
  );
}

/** An object with these keys and no others. */
export function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(onlyKeys(Object.keys(entries)), v.object(entries, 'is missing')) as Schema<
    v.InferOutput<v.ObjectSchema<Entries, undefined>>
  >;
}

type Some<Entries extends v.ObjectEntries> = {
  [Key in keyof Entries]?: v.InferOutput<Entries[Key]>;
};

/** An object with any of these keys. One that is `undefined` is left out, so as not to hide a default. */
export function partial<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<Some<Entries>> {
  return v.pipe(
    onlyKeys(Object.keys(entries)),
    v.partial(v.object(entries as v.ObjectEntries)),
    v.transform((given) => {
      for (const key in given) if (given[key] === undefined) delete given[key];
      return given;
    }),
  ) as Schema<Some<Entries>>;
}

/** The schema's output, or an `InputError` that names the first bad key. */
export function check<Output>(schema: Schema<Output>, value: unknown, whole: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  throw new InputError(`${printable(path.slice(1)) || whole} ${issue.message}`);
}

export function exactly<const Value extends number>(value: Value): Schema<Value> {
  return v.literal(value, mustBe(String(value)));
}

/** Newer data may have keys that this release does not know, so its version is looked at first. */
export function notNewerThan<Output>(current: number, schema: Schema<Output>): Schema<Output> {
  const versionOf = (value: unknown): unknown => (isRecord(value) ? value.version : undefined);
  const isNewer = (version: unknown): boolean => typeof version === 'number' && version > current;
  return v.pipe(
    v.custom(
      (value) => !isNewer(versionOf(value)),
      ({ input }) =>
        `has version ${versionOf(input)}, which is newer than this release reads (${current}); ` +
        'update tdx-lockstep',
    ),
    schema,
  );
}
