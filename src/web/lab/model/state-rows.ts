// The rows of the lab's table: each field of the state, from one side or from both.

import type { FieldDifference } from '../../../../rom-harness/compare/comparison.ts';
import { type Pictured, picture } from '../../../../rom-harness/compare/divergence-text.ts';
import { ALL_FIELDS, PUBLISHED, type Snapshot } from '../../../../rom-harness/gameboy/fields.ts';
import { hex } from '../../../../rom-harness/gameboy/memory-map.ts';
import { readAddresses } from '../../../../rom-harness/sides/rom-block.ts';
import type { AnySaved } from '../../../engine/index.ts';
import type { Cell } from '../../../engine/rule-set.ts';
import { isRecord } from '../../../replay/schema.ts';
import { grouped } from '../../../text/numbers.ts';

export interface FieldRow {
  name: string;
  /** In the ROM's memory. */
  address?: string;
  /** Whether the retail cartridge is known to use that address too. */
  published?: boolean;
  values: string[];
  differs?: boolean;
}

/** These come first, and any other field after them. */
const OF_MOST_INTEREST =
  'frame phase piece x y rotation timer fall rest das direction held armed next board level score shownScore lines cappedLines softDrop dropped'.split(
    ' ',
  );

export function textOf(value: unknown): string {
  if (value === null || value === undefined || value === '') return '–';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // Ten characters fit a column on a phone.
  if (typeof value === 'number') return value < 1e8 ? grouped(value) : String(value);
  if (!Array.isArray(value)) return String(value);
  if (typeof value[0] !== 'string') return value.map(textOf).join(' ') || '–';
  return `${value.join('').replaceAll('.', '').length} cells`;
}

/** Where each field lives. With no build of the test ROM, only the published addresses. */
export function addressesOf(testRom?: Uint8Array): Record<string, number> {
  return { ...(testRom && readAddresses(testRom)), ...PUBLISHED };
}

function interestingFirst<Row extends { name: string }>(rows: readonly Row[]): Row[] {
  const first = OF_MOST_INTEREST.flatMap((name) => rows.filter((row) => row.name === name));
  return [...new Set([...first, ...rows])];
}

/** A side that is `undefined` has nothing to show yet. */
export function pairedRows(
  engine: Partial<Snapshot> | undefined,
  rom: Partial<Snapshot> | undefined,
  addresses: Record<string, number>,
  differing: readonly Pick<FieldDifference, 'name'>[],
): FieldRow[] {
  const known = { ...engine, ...rom };
  return interestingFirst(ALL_FIELDS.filter(({ name }) => name in known)).map(({ name }) => ({
    name,
    address: name in addresses ? hex(addresses[name], 4) : undefined,
    published: name in PUBLISHED,
    values: [engine, rom].map((side) => (side ? textOf(side[name]) : '…')),
    differs: differing.some((field) => field.name === name),
  }));
}

/** What a saved state repeats of its set-up. */
const FIXED = new Set([
  'version',
  'rules',
  'mode',
  'kicks',
  'timing',
  'handling',
  'profile',
  'pieces',
]);

function flattened(state: object): [string, unknown][] {
  return Object.entries(state).flatMap(([name, value]) => {
    if (FIXED.has(name)) return [];
    if (name === 'active') return ['piece', 'x', 'y', 'rotation'].map((key) => [key, value?.[key]]);
    return isRecord(value) ? flattened(value) : [[name, value]];
  }) as [string, unknown][];
}

/** For the games that the ROM does not play: one column for TGM, and two for versus. */
export function engineRows(saved: AnySaved): FieldRow[] {
  const sides =
    'sides' in saved
      ? saved.sides.map((side) => ({ round: saved.round, ...side, frame: saved.frame }))
      : [saved];
  const columns = sides.map((side) => new Map(flattened(side)));
  const names = [...new Set(columns.flatMap((column) => [...column.keys()]))];
  return interestingFirst(
    names.map((name) => ({ name, values: columns.map((column) => textOf(column.get(name))) })),
  );
}

/** The cells in which the two sides' fields differ, or their falling pieces. */
export function differingCells(engine: Pictured, rom: Pictured): Cell[] {
  const other = picture(rom);
  return picture(engine).flatMap((row, y) =>
    [...row].flatMap((cell, x): Cell[] => (cell === other[y][x] ? [] : [[x, y]])),
  );
}
