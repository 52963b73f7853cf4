import { makeInputs } from '../../src/input/inputs.ts';
import type { Value } from './encodings.ts';
import type { Snapshot } from './snapshot.ts';

export const REPORTED_INPUTS = 60;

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

/** Both sides' state after one frame. */
export interface ComparedFrame {
  /** The frame's input; `null` for the state before any input. */
  buttons: number | null;
  engine: Snapshot;
  rom: Snapshot;
  /** Set when the two differ, which ends the stream. */
  divergence: Divergence | null;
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

/** Compares one game, a frame at a time. It remembers one frame and the last inputs. */
export class Comparison {
  readonly #recent: number[] = [];
  #previous: Snapshot | undefined;

  compare(buttons: number | null, engine: Snapshot, rom: Snapshot): ComparedFrame {
    const recent = this.#recent;
    if (buttons !== null && recent.push(buttons) > REPORTED_INPUTS) recent.shift();
    const fields = differingFields(engine, rom, this.#previous);
    this.#previous = engine;
    const divergence =
      fields.length === 0
        ? null
        : { frame: engine.frame, fields, lastInputs: makeInputs(recent), engine, rom };
    return { buttons, engine, rom, divergence };
  }
}

/** A comparison ends with the game, or with the first divergence. */
export function goesOn({ divergence, engine }: ComparedFrame): boolean {
  return !divergence && engine.phase !== 'over';
}
