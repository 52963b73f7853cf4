import { makeInputs } from '../../src/input/inputs.ts';
import type { Snapshot } from '../gameboy/fields.ts';
import type { FrameState } from '../sides/side.ts';

const REPORTED_INPUTS = 60;

export interface FieldDifference<Name = keyof Snapshot, Held = Snapshot[keyof Snapshot]> {
  name: Name;
  engine: Held;
  rom: Held;
  /** What both sides held a frame earlier; `null` on the first frame. */
  previous: Held | null;
}

type Differences<State> = FieldDifference<keyof State & string, State[keyof State]>[];

/** The first frame on which the two sides differ. `rom` is the other side, whatever that is. */
export interface Divergence<State extends FrameState = Snapshot> {
  frame: number;
  fields: Differences<State>;
  /** The buttons of up to 60 frames, ending with this one, as in a replay. */
  lastInputs: string;
  engine: State;
  rom: State;
}

/** Both sides' state after one frame. */
export interface ComparedFrame<State extends FrameState = Snapshot> {
  /** The frame's input; `null` for the state before any input. */
  buttons: number | null;
  engine: State;
  rom: State;
  /** Set when the two differ, which ends the stream. */
  divergence: Divergence<State> | null;
}

export function sameItems(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** Walks the engine's own keys, so that no field is left out unless the other side is `partial`. */
export function differingFields<State extends FrameState>(
  engine: State,
  rom: State,
  previous: State | undefined,
  partial = false,
): Differences<State> {
  const fields: Differences<State> = [];
  for (const name in engine) {
    if (engine[name] === rom[name] || sameItems(engine[name], rom[name])) continue;
    if (partial && !(name in rom)) continue;
    fields.push({ name, engine: engine[name], rom: rom[name], previous: previous?.[name] ?? null });
  }
  return fields;
}

/** Compares one game, a frame at a time. It remembers one frame and the last inputs. */
export class Comparison<State extends FrameState = Snapshot> {
  readonly #recent: number[] = [];
  readonly #partial: boolean;
  #previous: State | undefined;

  constructor(partial = false) {
    this.#partial = partial;
  }

  compare(buttons: number | null, engine: State, rom: State): ComparedFrame<State> {
    const recent = this.#recent;
    if (buttons !== null && recent.push(buttons) > REPORTED_INPUTS) recent.shift();
    const fields = differingFields(engine, rom, this.#previous, this.#partial);
    // They have just agreed, so this is whichever shows more.
    this.#previous = this.#partial ? engine : rom;
    const divergence =
      fields.length === 0
        ? null
        : { frame: engine.frame, fields, lastInputs: makeInputs(recent), engine, rom };
    return { buttons, engine, rom, divergence };
  }
}

/** A comparison ends with the first divergence, or with the game: the engine's, if that has one. */
export function goesOn<State extends FrameState>(frame: ComparedFrame<State>): boolean {
  const { phase, result } = 'phase' in frame.engine ? frame.engine : frame.rom;
  return !frame.divergence && phase !== 'over' && !result;
}
