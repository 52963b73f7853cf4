// DX's state, a row a field: the State table of docs/dx-rules.md. Snapshots of both sides, the block's
// saved state, the self-check's checksum and the lab's table all follow from it.

import { BUTTON_LETTERS, makeButtons } from '../../src/engine/button.ts';
import { clockSeconds } from '../../src/engine/dx/counters.ts';
import { NO_PIECE, pieceLetter } from '../../src/engine/dx/pieces.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import {
  bcd,
  binary,
  CLOCK,
  COLUMN,
  DIRECTION,
  directionName,
  type Encoding,
  FLAG,
  HELD,
  MODE,
  PHASE,
  PIECE,
  PIECE_OR_NONE,
  RESULT,
  ROTATION,
  type Value,
} from './encodings.ts';

/** A field lives either at an `address` or behind a `pointer`. */
export interface FieldSpec {
  /** The retail cartridge's published address, which the test ROM shares. */
  address?: number;
  /** The offset in the block at which the test ROM gives an address of its own. */
  pointer?: number;
  /** Only the board has none: it is rows of tiles. */
  as?: Encoding;
  /** Its offset in the block, where a set-up or a saved state puts it. */
  saved?: number;
  /** It is `null` outside this phase. */
  only?: 'falling' | 'over';
  /** Its value in the engine. */
  of?: (game: DxState) => Value;
}

const [BYTE, WORD, LONG] = [1, 2, 4].map(binary);

/** Each mask's letters, made once instead of on every frame. */
const LETTERS = Array.from({ length: 1 << BUTTON_LETTERS.length }, (_, mask) => makeButtons(mask));
const pieceOrNone = (id: number): Value => (id === NO_PIECE ? null : pieceLetter(id));

// biome-ignore format: a row a field
export const FIELDS = {
  frame:        { pointer: 0x12,   as: LONG,      saved: 0x60, of: (game) => game.frame >>> 0 },
  /** Whole seconds. */
  clock:        { address: 0xaf93, as: CLOCK,                  of: (game) => clockSeconds(game.frame >>> 0) },
  mode:         { address: 0xac0a, as: MODE,      saved: 0x40, of: (game) => game.config.mode },
  phase:        { address: 0xac0f, as: PHASE,     saved: 0x64, of: (game) => game.phase },
  /** A second reading of the phase's byte. */
  result:       { address: 0xac0f, as: RESULT,                 of: (game) => game.result },
  timer:        { pointer: 0x14,   as: BYTE,      saved: 0x65, of: (game) => game.timer },
  /** As in a trace, with `?` for a tile that is no cell. */
  board:        { address: 0xad02,                saved: 0x140 },
  level:        { address: 0xaf97, as: bcd(1),    saved: 0x41, of: (game) => game.level },
  score:        { address: 0xac26, as: LONG,      saved: 0x4d, of: (game) => game.score >>> 0 },
  shownScore:   { address: 0xaf89, as: bcd(4),    saved: 0x66, of: (game) => game.shownScore },
  lines:        { address: 0xac24, as: WORD,      saved: 0x6a, of: (game) => game.lines },
  cappedLines:  { address: 0xaf8d, as: bcd(3),    saved: 0x51, of: (game) => game.cappedLines },
  softDrop:     { address: 0xafb2, as: WORD,      saved: 0x55, of: (game) => game.softDrop },
  singles:      { address: 0xac10, as: WORD,      saved: 0x6c, of: (game) => game.clears[0] },
  doubles:      { address: 0xac12, as: WORD,      saved: 0x6e, of: (game) => game.clears[1] },
  triples:      { address: 0xac14, as: WORD,      saved: 0x70, of: (game) => game.clears[2] },
  tetrises:     { address: 0xac16, as: WORD,      saved: 0x72, of: (game) => game.clears[3] },
  piece:        { address: 0xaf85, as: PIECE,     saved: 0x57, of: (game) => pieceLetter(game.piece), only: 'falling' },
  x:            { address: 0xaf80, as: COLUMN,    saved: 0x58, of: (game) => game.x, only: 'falling' },
  y:            { address: 0xaf81, as: BYTE,      saved: 0x59, of: (game) => game.y, only: 'falling' },
  rotation:     { address: 0xaf82, as: ROTATION,  saved: 0x5a, of: (game) => game.rotation, only: 'falling' },
  next:         { address: 0xaf84, as: PIECE,     saved: 0x74, of: (game) => pieceLetter(game.next) },
  dealt:        { pointer: 0x16,   as: WORD,      saved: 0x75, of: (game) => game.dealt },
  /** Button letters, as in a replay. */
  held:         { pointer: 0x18,   as: HELD,      saved: 0x77, of: (game) => LETTERS[game.held] },
  /** `left`, `none` or `right`. */
  direction:    { pointer: 0x1a,   as: DIRECTION, saved: 0x78, of: (game) => directionName(game.direction) },
  armed:        { pointer: 0x1c,   as: FLAG,      saved: 0x79, of: (game) => game.armed !== 0 },
  das:          { pointer: 0x1e,   as: BYTE,      saved: 0x7a, of: (game) => game.das },
  fall:         { pointer: 0x20,   as: BYTE,      saved: 0x7b, of: (game) => game.fall },
  rest:         { pointer: 0x22,   as: BYTE,      saved: 0x7c, of: (game) => game.rest },
  dropped:      { pointer: 0x24,   as: BYTE,      saved: 0x7d, of: (game) => game.dropped },
  /** The randomizer's generator. */
  state:        { pointer: 0x26,   as: LONG,      saved: 0x49, of: (game) => game.randomizer.state >>> 0 },
  pieceCount:   { address: 0xaf83, as: BYTE,      saved: 0x7e, of: (game) => game.randomizer.pieceCount },
  lastPiece:    { pointer: 0x28,   as: PIECE_OR_NONE, saved: 0x7f, of: (game) => pieceOrNone(game.randomizer.lastPiece) },
  rerollCount:  { pointer: 0x2a,   as: BYTE,      saved: 0x80, of: (game) => game.randomizer.rerollCount },
  power:        { pointer: 0x2c,   as: WORD,      saved: 0x81, of: (game) => game.power, only: 'over' },
  profilePower: { pointer: 0x2e,   as: WORD,      saved: 0x83, of: (game) => game.profilePower, only: 'over' },
} satisfies Record<string, FieldSpec>;

type Fields = typeof FIELDS;
export type FieldName = keyof Fields;
type NamesWith<Part> = { [Name in FieldName]: Fields[Name] extends Part ? Name : never }[FieldName];
export type PublishedName = NamesWith<{ address: number }>;
export type UnpublishedName = NamesWith<{ pointer: number }>;

type ValueOf<Spec> = Spec extends { as: Encoding<number>; only?: never }
  ? number
  : Spec extends { as: Encoding }
    ? Value
    : readonly string[];

/** One side's whole state on one frame. */
export type Snapshot = { [Name in keyof Fields]: ValueOf<Fields[Name]> };

export type FieldEntry = FieldSpec & { name: FieldName };

export const ALL_FIELDS: readonly FieldEntry[] = Object.entries(FIELDS).map(([name, spec]) => ({
  name: name as FieldName,
  ...spec,
}));
export const PUBLISHED_FIELDS: readonly FieldEntry[] = ALL_FIELDS.filter(({ address }) => address);

/** The retail cartridge's addresses. */
export const PUBLISHED = Object.fromEntries(
  PUBLISHED_FIELDS.map(({ name, address }) => [name, address]),
) as Readonly<Record<PublishedName, number>>;
