// The file that `tdx measure --json` prints, or that answers by eye make.
// docs/cartridge.md gives the format.

import * as v from 'valibot';
import {
  type DxHandling,
  departures,
  HANDLING_KEYS,
  type HandlingKey,
  type Tuning,
} from '../../src/engine/dx/handling.ts';
import type { DxTiming } from '../../src/engine/dx/timing.ts';
import { InputError, need } from '../../src/engine/input-error.ts';
import { someHandling, someTiming } from '../../src/replay/dx-values.ts';
import {
  anyObject,
  type Checked,
  check,
  integer,
  isRecord,
  mustBe,
  notNewerThan,
  oneOf,
} from '../../src/replay/schema.ts';
import { type Version, version, wholeTiming } from '../../src/replay/versions.ts';
import { decodeText } from '../../src/text/decode.ts';
import { parseJson } from '../../src/text/json.ts';
import { inFile, printable } from '../../src/text/messages.ts';
import type { RomIdentity } from '../gameboy/header.ts';

export const REPORT_FORMAT = 'tdx-report';
export const REPORT_VERSION = 2;
export const BY_EYE = 'by eye' as const;

const VERDICTS = ['agrees', 'differs', 'unmeasurable'] as const;
export type Verdict = (typeof VERDICTS)[number];
export type Result = number | string | boolean;

/** One result beside the engine's value. */
export interface Finding {
  /** Fixed, for scripts: `gravity.9`, `kick.I.0.A`. */
  id: string;
  label: string;
  verdict: Verdict;
  engine: Result;
  /** Absent unless it was measured. */
  measured?: Result;
  /** Stands in place of `measured` where only a bound can be known. */
  atLeast?: number;
  /** Always there when the verdict is `unmeasurable`: the reason. */
  note?: string;
  /** Set where a result cannot go into `timing` or `handling`. The note says why. */
  leftOut?: true;
}

export interface Share {
  piece: string;
  count: number;
  /** These are percentages: as counted, the ends of its 95% interval, and by the engine's rules. */
  share: number;
  low: number;
  high: number;
  engine: number;
}

interface ReportBody {
  format: typeof REPORT_FORMAT;
  version: typeof REPORT_VERSION;
  notice: string;
  /** Only what was found exactly and fits a replay. `gravity` needs all of levels 0–20. */
  timing: Partial<DxTiming>;
  /** Only what departs from the defaults. */
  handling: Partial<DxHandling>;
  /** The keys of the handling that were found in full, whether or not they depart. */
  settled: HandlingKey[];
  findings: Finding[];
}

export interface Report extends ReportBody {
  rom: RomIdentity;
  emulator: string;
  /** The game that the experiments began from. */
  start: { mode: string; level: number };
  /** Video frames emulated. */
  frames: number;
  shares?: Share[];
}

/** What a person saw on the real game, with no dump of it. */
export interface ObservedReport extends ReportBody {
  observed: typeof BY_EYE;
  rom: { name: string };
}

/** A finding in a file, which a person or a later release may have written. */
export type StoredFinding = Checked<typeof finding>;

/** What other programs need of a report. A key that it does not settle has its version's value. */
export interface ParsedReport extends Tuning {
  version: Version;
  /** The keys of the timing that it does not settle. */
  missing: (keyof DxTiming)[];
  /** Those of the handling. */
  missingHandling: HandlingKey[];
  /** It gives no value for any key of either. */
  isEmpty: boolean;
  /** The finding of that name, or 0 where it was not measured. */
  inputDelay: number;
  /** Such a report has no emulator and no hash. */
  observed?: typeof BY_EYE;
  /** What it was measured in, with that emulator's version. */
  emulator?: string;
  rom: { sha1?: string; name: string };
  findings: StoredFinding[];
}

export const MAX_ROM_NAME_LENGTH = 100;
const MAX_INPUT_DELAY = 255;
const WHOLE = 'the report';

const sha1Message = mustBe('40 hexadecimal digits');
const nameMessage = mustBe(`text of at most ${MAX_ROM_NAME_LENGTH} characters`);
const rom = v.object(
  {
    sha1: v.optional(
      v.pipe(v.string(sha1Message), v.regex(/^[\da-f]{40}$/i, sha1Message), v.toLowerCase()),
    ),
    name: v.pipe(
      v.string(nameMessage),
      v.maxLength(MAX_ROM_NAME_LENGTH, nameMessage),
      v.transform(printable),
    ),
  },
  'is missing',
);

const words = v.string(mustBe('text'));
const result = v.union([v.number(), words, v.boolean()], mustBe('a number, text, true or false'));
const finding = v.pipe(
  anyObject(),
  v.object(
    {
      id: words,
      label: v.optional(words),
      verdict: v.optional(oneOf(VERDICTS)),
      engine: v.optional(result),
      measured: v.optional(result),
      atLeast: v.optional(v.number(mustBe('a number'))),
      note: v.optional(words),
    },
    'is missing',
  ),
);

// Other keys pass, so that a later release can add findings without a new version.
const report = notNewerThan(
  REPORT_VERSION,
  v.pipe(
    anyObject(),
    v.object(
      {
        format: oneOf([REPORT_FORMAT]),
        version,
        rom: v.pipe(anyObject(), rom),
        observed: v.optional(oneOf([BY_EYE])),
        emulator: v.optional(words),
        timing: someTiming,
        handling: v.optional(someHandling, {}),
        settled: v.optional(v.array(words, mustBe('a list'))),
        findings: v.optional(v.array(finding, mustBe('a list')), []),
      },
      'is missing; a report is what `tdx measure --json` prints',
    ),
  ),
);

/**
 * Reads a report from its text or bytes.
 *
 * @param name The file's name, for messages.
 * @throws {InputError} With one line that names the key and what is allowed.
 */
export function parseReport(source: string | Uint8Array, name?: string): ParsedReport {
  const json = inFile(name ?? 'report', () => parseJson(source));
  return inFile(name, () => {
    const given = check(report, json, WHOLE);
    const { version, observed, rom, findings, settled = Object.keys(given.handling) } = given;
    need(observed !== undefined || rom.sha1 !== undefined, 'rom.sha1 is missing');
    const timing = wholeTiming(version, given.timing);
    const handling = departures(given.handling);
    const delay = findings.find(({ id }) => id === 'inputDelay')?.measured ?? 0;
    return {
      version,
      timing,
      ...(handling && { handling }),
      missing: (Object.keys(timing) as (keyof DxTiming)[]).filter((key) => !(key in given.timing)),
      missingHandling: HANDLING_KEYS.filter((key) => !settled.includes(key)),
      isEmpty:
        !handling &&
        !(observed && findings.length > 0) &&
        settled.length + Object.keys(given.timing).length === 0,
      inputDelay: check(integer(0, MAX_INPUT_DELAY), delay, 'the measured inputDelay'),
      ...(observed ? { observed } : { emulator: given.emulator ?? 'WasmBoy' }),
      rom,
      findings,
    };
  });
}

/** Whether a file is meant as a report, even a damaged one. A replay may hold one in its `meta`. */
export function isReport(bytes: Uint8Array): boolean {
  if (!new RegExp(`"format"\\s*:\\s*"${REPORT_FORMAT}"`, 'i').test(decodeText(bytes))) return false;
  try {
    const json = parseJson(bytes);
    return isRecord(json) && String(json.format).toLowerCase() === REPORT_FORMAT;
  } catch (error) {
    if (error instanceof InputError) return decodeText(bytes).trimStart().startsWith('{');
    throw error;
  }
}
