// How a field's value lies in memory. No two byte patterns read as one value.

import { makeButtons, parseButtons } from '../../src/engine/button.ts';
import { RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { NO_PIECE, PIECE_LETTERS } from '../../src/engine/dx/pieces.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { hex, joypadBits, joypadButtons, PHASE_CODES } from './memory-map.ts';

/**
 * One field's value. Bytes of the ROM that encode nothing valid read as hexadecimal text, such as
 * `"$0A"`, and so never equal anything of the engine's.
 */
export type Value = number | string | boolean | null;

/** `raw` is the bytes as one little-endian number. */
export interface Encoding<Decoded extends Value = Value> {
  readonly bytes: number;
  decode(raw: number): Decoded;
  encode(value: Value, state: { readonly result?: Value }): number;
  /** The block holds this value as a plain binary number, which the ROM encodes by itself. */
  readonly plainInBlock?: boolean;
}

export function binary(bytes: number): Encoding<number> {
  return { bytes, decode: (raw) => raw, encode: Number };
}

export function bcd(bytes: number): Encoding {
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
export const CLOCK: Encoding = {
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

export const RESULT: Encoding = coded((byte) => (isEnd(byte) ? phaseName(byte) : null));

/** A game that is over has its result's code. */
export const PHASE: Encoding = {
  ...coded((byte) => (isEnd(byte) ? 'over' : phaseName(byte))),
  encode: (phase, { result }) =>
    PHASE_CODES[(phase === 'over' ? (result ?? 'topout') : phase) as keyof typeof PHASE_CODES],
};

export const PIECE_OR_NONE: Encoding = coded((byte) =>
  byte === NO_PIECE ? null : PIECE_LETTERS[byte],
);
/** Only the block may hold no piece here. */
export const PIECE: Encoding = {
  ...coded((byte) => PIECE_LETTERS[byte]),
  encode: PIECE_OR_NONE.encode,
};

export const COLUMN: Encoding = { ...coded((byte) => byte - 2), plainInBlock: true };
export const ROTATION: Encoding = {
  ...coded((byte) => (byte < 4 ? (byte + 2) % 4 : undefined)),
  plainInBlock: true,
};

export const MODE: Encoding = coded((byte) => DX_MODES[byte]);
export const FLAG: Encoding = coded((byte) => [false, true][byte]);
export const DIRECTION: Encoding = coded((byte) => ['none', 'right', 'left'][byte]);

export function directionName(direction: number): string {
  if (direction === 0) return 'none';
  return direction < 0 ? 'left' : 'right';
}

/** The letters of the buttons that the rules read. */
export const HELD: Encoding = {
  ...coded((byte) =>
    joypadButtons(byte) & ~RULE_BUTTONS ? undefined : makeButtons(joypadButtons(byte)),
  ),
  encode: (letters) => joypadBits(parseButtons(String(letters)) & RULE_BUTTONS),
};
