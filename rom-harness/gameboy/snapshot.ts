// Reading the table's fields from a game of the engine, or from memory.

import { ROWS } from '../../src/engine/dx/field.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { PHASE } from './encodings.ts';
import { type FieldEntry, type FieldName, PUBLISHED, type Snapshot } from './fields.ts';
import { CARTRIDGE_RAM, type Ram, ROW_STRIDE } from './memory-map.ts';

export type { Snapshot };

type Addresses = Partial<Record<FieldName, number>>;
type ReadBoard = () => readonly string[];

/**
 * Each reader looks at every field each time. Few of them change in a frame, and setting those in
 * one object and copying it is faster than building an object by computed names.
 */
function slotsOf(fields: readonly FieldEntry[], addresses: Addresses = {}) {
  // `raw` is what the field's value last came from.
  const slots = fields.map(({ name, only, of, as }) => {
    const [address, bytes] = [addresses[name] ?? 0, as?.bytes ?? 0];
    return { name, only, of, as, address, bytes, raw: null as unknown };
  });
  return { slots, present: Object.fromEntries<unknown>(slots.map(({ name }) => [name, null])) };
}

export function gameReader(
  fields: readonly FieldEntry[],
  game: DxState,
  readBoard: ReadBoard,
): () => Snapshot {
  const { slots, present } = slotsOf(fields);
  return () => {
    for (const slot of slots) {
      const { of, only } = slot;
      const raw = only && only !== game.phase ? null : of ? of(game) : readBoard();
      if (raw !== slot.raw) present[slot.name] = slot.raw = raw;
    }
    return { ...present } as Snapshot;
  };
}

export function ramReader(
  fields: readonly FieldEntry[],
  ram: Ram,
  addresses: Addresses,
  readBoard: ReadBoard,
): () => Snapshot {
  const { slots, present } = slotsOf(fields, addresses);
  return () => {
    const phase = PHASE.decode(ram.byte(PUBLISHED.phase));
    for (const slot of slots) {
      const { as, only } = slot;
      const raw =
        only && only !== phase ? null : as ? ram.number(slot.address, slot.bytes) : readBoard();
      if (raw === slot.raw) continue;
      slot.raw = raw;
      present[slot.name] = typeof raw === 'number' ? as?.decode(raw) : raw;
    }
    return { ...present } as Snapshot;
  };
}

/**
 * Reads a field in memory as rows of letters. It looks at every cell each time, and makes new
 * text only after one has changed, which is rare.
 *
 * @param letters The letter for each byte.
 */
export function boardReader(cartridgeRam: Uint8Array, letters: ArrayLike<string>): ReadBoard {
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
