// The values that a DX set-up and a saved state both hold.

import * as v from 'valibot';
import { TOP_LEVEL } from '../engine/dx/counters.ts';
import { fits, parseField, ROWS } from '../engine/dx/field.ts';
import { byHandlingKey, type DxHandling, type HandlingRow } from '../engine/dx/handling.ts';
import { KICK_REACH, KICK_TURNS, type Kicks } from '../engine/dx/kicks.ts';
import { pieceId } from '../engine/dx/pieces.ts';
import {
  DELAY_KEYS,
  DELAYS,
  type DelayKey,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
} from '../engine/dx/timing.ts';
import type { ActivePiece } from '../engine/game.ts';
import { describe } from '../text/messages.ts';
import {
  anyObject,
  integer,
  integers,
  list,
  mustBe,
  oneOf,
  partial,
  type Schema,
} from './schema.ts';
import { activeBetween, boolean, needFit, uint16, uint32 } from './values.ts';

export const level: Schema<number> = integer(0, TOP_LEVEL);
export const active: Schema<ActivePiece> = activeBetween(0, ROWS - 1);

const delays = Object.fromEntries(
  DELAY_KEYS.map((key) => [key, integer(DELAYS[key].least, LONGEST_DELAY)]),
) as Record<DelayKey, Schema<number>>;

export const someTiming: Schema<Partial<DxTiming>> = partial({
  gravity: integers(1, LONGEST_DELAY, TOP_SPEED_LEVEL + 1),
  ...delays,
});

const kick = v.nullable(
  v.pipe(
    v.custom(
      (value) => Array.isArray(value) && value.length === 2,
      mustBe('a list of x and y, such as [1, 0], or null for no kick'),
    ),
    v.array(integer(-KICK_REACH, KICK_REACH)),
    v.check(([x, y]) => x !== 0 || y !== 0, 'must not be [0, 0]; write null for no kick'),
  ),
);

const inCapitals = (names: string[]): string[] => names.map((name) => name.toUpperCase());
const repeatIn = (words: string[]): string | undefined =>
  words.find((word, at) => words.indexOf(word) < at);
const unknownTurn = (kicks: object): string | undefined =>
  Object.keys(kicks).find((key) => !KICK_TURNS.some(({ name }) => name === key.toUpperCase()));

const kicks = v.pipe(
  anyObject(),
  v.check(
    (given) => unknownTurn(given) === undefined,
    ({ input }) =>
      `has an unknown key ${describe(unknownTurn(input))}; a key such as I0A is a piece other ` +
      'than O, the rotation that it leaves, and the button A or B',
  ),
  v.check(
    (given) => repeatIn(inCapitals(Object.keys(given))) === undefined,
    ({ input }) => `has ${repeatIn(inCapitals(Object.keys(input)))} twice`,
  ),
  v.record(v.pipe(v.string(), v.toUpperCase()), kick),
) as Schema<Kicks>;

export function handlingValue(row: HandlingRow): Schema<unknown> {
  if (row.form === 'kicks') return kicks;
  if (typeof row.usual === 'boolean') return boolean;
  const word = oneOf(row.values as readonly string[]);
  if (row.form === 'choice') return word;
  const { length } = row.values;
  return v.pipe(
    list(word, row.form === 'order' ? length : 0, length),
    v.check(
      (words) => repeatIn(words) === undefined,
      ({ input }) => `has ${repeatIn(input)} twice`,
    ),
  );
}

export const someHandling = partial(byHandlingKey(handlingValue)) as Schema<Partial<DxHandling>>;

export const profileEntries = { power: uint16, games: uint32 };

export function checkFits(key: string, board: readonly string[], at: ActivePiece): void {
  needFit(fits(parseField(board), pieceId(at.piece), at.x, at.y, at.rotation), key, at);
}
