// Reading the table's fields from a game of the engine, or from memory.

import type { DxState } from '../../src/engine/dx/state.ts';
import type { Ram } from '../gameboy/ram.ts';
import { PHASE, type Value } from './encodings.ts';
import { type FieldEntry, type FieldName, PUBLISHED, type Snapshot } from './fields.ts';

export type { Snapshot };

/** What any side may show of a frame: a snapshot, or a trace line. */
export interface Shown {
  frame: number;
  [name: string]: Value | readonly Value[];
}

/** One of the two implementations, in a game. */
export interface Side<State extends Shown = Snapshot> {
  /** The state after the last step. A snapshot never changes once it is handed out. */
  readonly snapshot: State;
  /** It may leave fields out, and is compared on those that it gives. */
  readonly partial?: boolean;
  step(buttons: number): void;
}

type ReadBoard = () => readonly string[];
type ReadField = () => Value | readonly string[];

/**
 * Reads every field each time. Few of them change in a frame, and setting those in one object
 * and copying it is faster than building an object by computed names.
 */
function snapshotReader(
  fields: readonly FieldEntry[],
  readPhase: () => Value,
  readerOf: (field: FieldEntry) => ReadField,
): () => Snapshot {
  const readers = fields.map((field) => ({
    name: field.name,
    only: field.only,
    read: readerOf(field),
    last: null as ReturnType<ReadField>,
  }));
  const present = Object.fromEntries(readers.map(({ name, last }) => [name, last]));
  return () => {
    const phase = readPhase();
    for (const reader of readers) {
      const value = reader.only === undefined || reader.only === phase ? reader.read() : null;
      if (value === reader.last) continue;
      reader.last = value;
      present[reader.name] = value;
    }
    return { ...present } as Snapshot;
  };
}

export function gameReader(
  fields: readonly FieldEntry[],
  game: DxState,
  readBoard: ReadBoard,
): () => Snapshot {
  return snapshotReader(
    fields,
    () => game.phase,
    ({ of }) => (of ? () => of(game) : readBoard),
  );
}

export function ramReader(
  fields: readonly FieldEntry[],
  ram: Ram,
  addresses: Partial<Record<FieldName, number>>,
  readBoard: ReadBoard,
): () => Snapshot {
  return snapshotReader(
    fields,
    () => PHASE.decode(ram.byte(PUBLISHED.phase)),
    ({ name, as }) => {
      if (!as) return readBoard;
      const [address, { bytes, decode }] = [addresses[name] as number, as];
      return () => decode(ram.number(address, bytes));
    },
  );
}
