// DX's state, a row a field: the State table of docs/dx-rules.md. Snapshots of both sides, the block's
// saved state, the self-check's checksum and the lab's table all follow from it.

import { BUTTON_LETTERS, makeButtons, parseButtons } from '../../src/engine/button.ts';
import { RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { clockSeconds } from '../../src/engine/dx/counters.ts';
import { NO_PIECE, PIECE_LETTERS, pieceLetter } from '../../src/engine/dx/pieces.ts';
import { DX_MODES, type DxState } from '../../src/engine/dx/state.ts';
import { hex, joypadBits, joypadButtons, PHASE_CODES } from './memory-map.ts';

/**
 * One field's value. Bytes of the ROM that encode nothing valid read as hexadecimal text, such as
 * `"$0A"`, and so never equal anything of the engine's.
 */
export type Value = number | string | boolean | null;

/** How a value lies in memory, with its bytes as one little-endian number. No two read as one value. */
export interface Encoding<Decoded extends Value = Value> {
  readonly bytes: number;
  decode(raw: number): Decoded;
  encode(value: Value, state: { readonly result?: Value }): number;
  /** The block holds this value as a plain binary number, which the ROM encodes by itself. */
  readonly plainInBlock?: boolean;
}

function binary(bytes: number): Encoding<number> {
  return { bytes, decode: (raw) => raw, encode: Number };
}

function bcd(bytes: number): Encoding {
  return {
    bytes,
    decode(raw) {
      let value = 0;
      for (let at = bytes * 2 - 1; at >= 0; at--) {
        const digit = (raw >>> (4 * at)) & 0x0f;
        if (digit > 9) return hex(raw, bytes * 2);
        value = value * 10 + digit;
      }
      return value;
    },
    encode: (value) => Number.parseInt(String(value), 16),
    plainInBlock: true,
  };
}

/** One byte, of which only some values have a meaning. */
function coded(meaning: (byte: number) => Value | undefined): Encoding {
  const meanings = Array.from({ length: 256 }, (_, byte) => {
    const value = meaning(byte);
    return value === undefined ? hex(byte) : value;
  });
  return { bytes: 1, decode: (raw) => meanings[raw], encode: (value) => meanings.indexOf(value) };
}

const MINUTES_AND_SECONDS = bcd(2);

/** Whole seconds, held as seconds and then minutes. */
const CLOCK: Encoding = {
  bytes: 2,
  decode(raw) {
    const digits = MINUTES_AND_SECONDS.decode(raw);
    if (typeof digits !== 'number' || digits % 100 >= 60) return hex(raw, 4);
    return Math.floor(digits / 100) * 60 + (digits % 100);
  },
  encode: (seconds, state) =>
    MINUTES_AND_SECONDS.encode(
      Math.floor(Number(seconds) / 60) * 100 + (Number(seconds) % 60),
      state,
    ),
};

const phaseName = (byte: number): string | undefined =>
  Object.entries(PHASE_CODES).find(([, code]) => code === byte)?.[0];
const isEnd = (byte: number): boolean =>
  byte === PHASE_CODES.topout || byte === PHASE_CODES.finished;

const RESULT: Encoding = coded((byte) => (isEnd(byte) ? phaseName(byte) : null));

/** A game that is over has its result's code. */
export const PHASE: Encoding = {
  ...coded((byte) => (isEnd(byte) ? 'over' : phaseName(byte))),
  encode: (phase, { result }) =>
    PHASE_CODES[(phase === 'over' ? (result ?? 'topout') : phase) as keyof typeof PHASE_CODES],
};

const PIECE_OR_NONE: Encoding = coded((byte) => (byte === NO_PIECE ? null : PIECE_LETTERS[byte]));
/** Only the block may hold no piece here. */
const PIECE: Encoding = {
  ...coded((byte) => PIECE_LETTERS[byte]),
  encode: PIECE_OR_NONE.encode,
};

const COLUMN: Encoding = { ...coded((byte) => byte - 2), plainInBlock: true };
const ROTATION: Encoding = {
  ...coded((byte) => (byte < 4 ? (byte + 2) % 4 : undefined)),
  plainInBlock: true,
};

const MODE: Encoding = coded((byte) => DX_MODES[byte]);
const FLAG: Encoding = coded((byte) => [false, true][byte]);
const DIRECTION: Encoding = coded((byte) => ['none', 'right', 'left'][byte]);

export function directionName(direction: number): string {
  if (direction === 0) return 'none';
  return direction < 0 ? 'left' : 'right';
}

/** The letters of the buttons that the rules read. */
const HELD: Encoding = {
  ...coded((byte) =>
    joypadButtons(byte) & ~RULE_BUTTONS ? undefined : makeButtons(joypadButtons(byte)),
  ),
  encode: (letters) => joypadBits(parseButtons(String(letters)) & RULE_BUTTONS),
};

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

type FieldValue<Spec> = Spec extends { as: Encoding<number>; only?: never }
  ? number
  : Spec extends { as: Encoding }
    ? Value
    : readonly string[];

/** One side's whole state on one frame. */
export type Snapshot = { [Name in keyof Fields]: FieldValue<Fields[Name]> };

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
