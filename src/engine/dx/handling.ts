// The rules in doubt, other than delays, as data. A key has one row here. Its type, its schema, its
// bytes in the ROM's block, its field in the lab and its made-up values all follow from that row.

import type { EvidenceGrade, KickPlan } from '../rule-set.ts';
import { type Kicks, kickPlans, unusualKicks } from './kicks.ts';
import type { DxTiming } from './timing.ts';

/** `order` holds all of its values in some order, `set` any of them, and `choice` just one. */
type Form =
  | { form: 'order' | 'set'; values: readonly string[]; usual: readonly string[] }
  | { form: 'choice'; values: readonly (string | boolean)[]; usual: string | boolean }
  | { form: 'kicks'; usual: Kicks };

export type HandlingRow = Form & {
  label: string;
  /** Of the `usual` value, which is the default. */
  grade: EvidenceGrade;
};

/** The ROM's block follows the order of the rows and of their values. */
export const HANDLING = {
  order: {
    label: 'Order within a frame',
    form: 'order',
    values: ['turn', 'shift', 'fall'],
    usual: ['turn', 'shift', 'fall'],
    grade: 'assumed',
  },
  restarts: {
    label: 'Moves that restart the lock delay',
    form: 'set',
    values: ['shift', 'turn', 'kick', 'fall'],
    usual: ['kick', 'fall'],
    grade: 'wiki',
  },
  cancels: {
    label: 'What ends the first-fall wait',
    form: 'set',
    values: ['down', 'shift', 'turn'],
    usual: ['down'],
    grade: 'wiki',
  },
  dasCharges: {
    label: 'Auto-shift charges between pieces',
    form: 'choice',
    values: [false, true],
    usual: true,
    grade: 'assumed',
  },
  dropAnew: {
    label: 'Down must be pressed anew for each piece',
    form: 'choice',
    values: [false, true],
    usual: true,
    grade: 'clone',
  },
  dropWhileShifting: {
    label: 'A soft drop works while a direction is held',
    form: 'choice',
    values: [false, true],
    usual: false,
    grade: 'assumed',
  },
  dropLock: {
    label: 'When a soft drop locks',
    form: 'choice',
    values: ['rest', 'step'],
    usual: 'rest',
    grade: 'clone',
  },
  dropPoints: {
    label: 'When a soft drop scores',
    form: 'choice',
    values: ['row', 'lock'],
    usual: 'row',
    grade: 'clone',
  },
  kicks: {
    label: 'Kicks that are not about the alternate centre',
    form: 'kicks',
    usual: {},
    grade: 'wiki',
  },
} as const satisfies Record<string, HandlingRow>;

type Rows = typeof HANDLING;
export type HandlingKey = keyof Rows;
export const HANDLING_KEYS = Object.keys(HANDLING) as readonly HandlingKey[];

type ValueOf<Row> = Row extends { values: readonly (infer Value)[] }
  ? Row extends { form: 'choice' }
    ? Value
    : readonly Value[]
  : Kicks;

/** The rules in doubt, other than delays. docs/dx-rules.md says what each key means. */
export type DxHandling = { -readonly [Key in HandlingKey]: ValueOf<Rows[Key]> };

/** All that may be set of DX's rules. The handling holds only what departs from the defaults. */
export interface Tuning {
  timing: DxTiming;
  handling?: Partial<DxHandling>;
}

/** An object with a value for each key, made from its row. */
export function byHandlingKey<Value>(
  make: (row: HandlingRow, key: HandlingKey) => Value,
): Record<HandlingKey, Value> {
  const entries = HANDLING_KEYS.map((key) => [key, make(HANDLING[key], key)]);
  return Object.fromEntries(entries);
}

/** With every default filled in. Two that mean the same are spelt the same, and share nothing. */
export function wholeHandling(some: Partial<DxHandling> = {}): DxHandling {
  return byHandlingKey((row, key) => {
    const value = some[key] ?? row.usual;
    if (row.form === 'choice') return value;
    if (row.form === 'kicks') return unusualKicks(value as Kicks);
    const words = value as readonly string[];
    return row.form === 'order' ? [...words] : row.values.filter((word) => words.includes(word));
  }) as DxHandling;
}

export const DEFAULT_HANDLING: Readonly<DxHandling> = wholeHandling();

/** The keys that differ from the defaults, or `undefined` if none does. */
export function departures(some?: Partial<DxHandling>): Partial<DxHandling> | undefined {
  if (!some) return undefined;
  const whole = wholeHandling(some);
  const keys = HANDLING_KEYS.filter(
    (key) => JSON.stringify(whole[key]) !== JSON.stringify(DEFAULT_HANDLING[key]),
  );
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, whole[key]])) : undefined;
}

/** Only the tuning of a set-up, a saved state or a report, as it is stored: without an idle key. */
export function tuningOf({ timing, handling }: Tuning): Tuning {
  const departing = departures(handling);
  return departing ? { timing, handling: departing } : { timing };
}

/**
 * A handling as the rules read it, with no list to search. An order gives each word's place, a set
 * gives each a flag, and kicks are plans.
 */
export type HandlingRules = { readonly [Key in HandlingKey]: RuleOf<Rows[Key]> };

type RuleOf<Row> = Row extends {
  form: 'order' | 'set';
  values: readonly (infer Word extends string)[];
}
  ? Readonly<Record<Word, Row extends { form: 'set' } ? boolean : number>>
  : Row extends { form: 'kicks' }
    ? readonly KickPlan[]
    : ValueOf<Row>;

function makeRules(handling: DxHandling): HandlingRules {
  return byHandlingKey<unknown>((row, key) => {
    const value = handling[key];
    if (row.form === 'kicks') return kickPlans(value as Kicks);
    if (row.form === 'choice') return value;
    const words = value as readonly string[];
    const read = (word: string): boolean | number =>
      row.form === 'set' ? words.includes(word) : words.indexOf(word);
    return Object.fromEntries(row.values.map((word) => [word, read(word)]));
  }) as HandlingRules;
}

export const DEFAULT_RULES: HandlingRules = makeRules(DEFAULT_HANDLING);

export function handlingRules(some?: Partial<DxHandling>): HandlingRules {
  return some ? makeRules(wholeHandling(some)) : DEFAULT_RULES;
}

/** Every order of these parts, beginning with their own. */
export function ordersOf<Part>(parts: readonly Part[]): Part[][] {
  if (parts.length === 0) return [[]];
  return parts.flatMap((first, at) =>
    ordersOf(parts.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}
