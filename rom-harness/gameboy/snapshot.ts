// Reading the table's fields from a game of the engine, or from memory.

import { type Field, makeBoard, ROWS } from '../../src/engine/dx/field.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { ALL_FIELDS, type FieldEntry, PHASE, PUBLISHED, type Snapshot } from './fields.ts';
import { CARTRIDGE_RAM, ROW_STRIDE, TILES } from './memory-map.ts';

/**
 * Each reader looks at every field each time. Few of them change in a frame, and setting those in
 * one object and copying it is faster than building an object by computed names.
 */
function slotsOf(fields: readonly FieldEntry[]) {
  // `raw` is what the field's value last came from.
  const slots = fields.map(({ name, only, of, as, address = 0 }) => {
    return { name, only, of, as, address, bytes: as?.bytes ?? 0, raw: null as unknown };
  });
  return { slots, present: Object.fromEntries<unknown>(slots.map(({ name }) => [name, null])) };
}

/** Gives a function that takes a snapshot of this game as it then is. */
export function snapshotsOf(game: DxState, fields = ALL_FIELDS): () => Snapshot {
  const [{ slots, present }, { field }] = [slotsOf(fields), game];
  let [seen, board]: [Field, readonly string[]] = [[], []];
  return () => {
    for (let at = 0; at < field.length; at++) {
      if (field[at] !== seen[at]) [seen, board] = [field.slice(), makeBoard(field)];
    }
    for (const slot of slots) {
      const { of, only } = slot;
      const raw = only && only !== game.phase ? null : of ? of(game) : board;
      if (raw !== slot.raw) present[slot.name] = slot.raw = raw;
    }
    return { ...present } as Snapshot;
  };
}

/** Cartridge RAM as little-endian numbers and as a game's state. Nothing is guessed. */
export class MemoryReader<State = Snapshot> {
  readonly board: () => readonly string[];
  readonly #view: DataView;
  readonly #fields: ReturnType<typeof slotsOf>;

  /**
   * @param fields Each with its address.
   * @param otherCell The letter for a tile that is not in `TILES`.
   */
  constructor(ram: Uint8Array, fields: readonly FieldEntry[], otherCell = (_tile: number) => '?') {
    const letters = Array.from({ length: 256 }, (_, tile) => otherCell(tile));
    for (const [letter, tile] of Object.entries(TILES)) letters[tile] = letter;
    this.board = boardReader(ram, letters);
    this.#view = new DataView(ram.buffer, ram.byteOffset, ram.byteLength);
    this.#fields = slotsOf(fields);
  }

  byte(address: number): number {
    return this.#view.getUint8(address - CARTRIDGE_RAM);
  }

  /** Of one to four bytes, which begin at least four before the end. */
  number(address: number, bytes: number): number {
    return (this.#view.getInt32(address - CARTRIDGE_RAM, true) & (-1 >>> (32 - 8 * bytes))) >>> 0;
  }

  read(): State {
    const { slots, present } = this.#fields;
    const phase = PHASE.decode(this.byte(PUBLISHED.phase));
    for (const slot of slots) {
      const { as, only } = slot;
      const raw =
        only && only !== phase ? null : as ? this.number(slot.address, slot.bytes) : this.board();
      if (raw === slot.raw) continue;
      slot.raw = raw;
      present[slot.name] = typeof raw === 'number' ? as?.decode(raw) : raw;
    }
    return { ...present } as State;
  }
}

/**
 * Reads a field in memory as rows of letters. It looks at every cell each time, and makes new
 * text only after one has changed, which is rare.
 *
 * @param letters The letter for each byte.
 */
export function boardReader(
  cartridgeRam: Uint8Array,
  letters: ArrayLike<string>,
): () => readonly string[] {
  const cells = cartridgeRam.subarray(PUBLISHED.board - CARTRIDGE_RAM);
  const live = new DataView(cells.buffer, cells.byteOffset);
  // A row's ten cells are compared as three words, of which the last two overlap.
  const seen = new Int32Array(ROWS * 3);
  const text = (y: number): string => {
    let row = '';
    for (let x = 0; x < COLUMNS; x++) row += letters[cells[y * ROW_STRIDE + x]];
    return row;
  };
  let board: readonly string[] | undefined;
  return () => {
    let changed: string[] | undefined;
    for (let y = 0; y < ROWS; y++) {
      const left = live.getInt32(y * ROW_STRIDE, true);
      const middle = live.getInt32(y * ROW_STRIDE + 4, true);
      const right = live.getInt32(y * ROW_STRIDE + COLUMNS - 4, true);
      const at = y * 3;
      if (board && left === seen[at] && middle === seen[at + 1] && right === seen[at + 2]) continue;
      seen[at] = left;
      seen[at + 1] = middle;
      seen[at + 2] = right;
      changed ??= [...(board ?? [])];
      changed[y] = text(y);
    }
    board = changed ?? board ?? [];
    return board;
  };
}
