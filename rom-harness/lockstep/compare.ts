import type { Snapshot, Value } from './snapshot.ts';

export interface FieldDifference {
  name: keyof Snapshot;
  engine: Value | readonly string[];
  rom: Value | readonly string[];
  /** What both sides held a frame earlier; `null` on the first frame. */
  previous: Value | readonly string[];
}

/** The first frame on which the two sides differ. */
export interface Divergence {
  frame: number;
  fields: FieldDifference[];
  /** The buttons of up to 60 frames, ending with this one, as in a replay. */
  lastInputs: string;
  engine: Snapshot;
  rom: Snapshot;
}

function sameRows(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((row, y) => row === b[y]);
}

/** Walks the snapshot's own keys, so that no field can be left out of the comparison. */
export function differingFields(
  engine: Snapshot,
  rom: Snapshot,
  previous: Snapshot | undefined,
): FieldDifference[] {
  const fields: FieldDifference[] = [];
  for (const key in engine) {
    const name = key as keyof Snapshot;
    if (name === 'board' ? sameRows(engine.board, rom.board) : engine[name] === rom[name]) continue;
    fields.push({ name, engine: engine[name], rom: rom[name], previous: previous?.[name] ?? null });
  }
  return fields;
}
