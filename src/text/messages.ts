// Text for a terminal: users' names and values in one-line messages, and tables.

import { InputError } from '../engine/input-error.ts';

/** Runs a reader, and puts the file's name before any complaint that it has. */
export function inFile<T>(name: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw aboutFile(name, error);
  }
}

/** A complaint about a file, with that file's name before it. Any other error stays as it is. */
export function aboutFile(name: string | undefined, error: unknown): unknown {
  if (name === undefined || !(error instanceof InputError)) return error;
  return new InputError(`${printable(name)}: ${error.message}`);
}

/** One UTF-16 unit as JSON spells it. */
export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes line ends and terminal controls, so that a user's text stays text on one line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped);
}

const QUOTE_LENGTH = 40;

/** A short description of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    const shown = value.length > QUOTE_LENGTH ? `${value.slice(0, QUOTE_LENGTH)}…` : value;
    return printable(JSON.stringify(shown));
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

/** A table's rows as lines, with each column as wide as its widest cell. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

/** A heading with a table under it, or nothing if there are no rows. */
export function tabled(heading: string, rows: string[][], head?: string[]): string[] {
  const lines = alignColumns(head ? [head, ...rows] : rows);
  return rows.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

/** A paragraph in lines of at most 100 characters. */
export function wrapped(text: string): string {
  return text.replace(/(.{1,100})(?: |$)/g, '$1\n').trimEnd();
}

/** A list in indented lines of that width, with no item split over two. */
export function wrappedList(items: readonly string[]): string[] {
  return Array.from(
    items.join(', ').matchAll(/(.{1,98})(?:(?<=,) |$)/g),
    ([, line]) => `  ${line}`,
  );
}
