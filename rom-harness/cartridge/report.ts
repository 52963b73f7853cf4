// The file that `tdx measure --json` prints. docs/cartridge.md gives the format.

import * as v from 'valibot';
import type { DxTiming } from '../../src/engine/dx/timing.ts';
import { someTiming } from '../../src/replay/dx-values.ts';
import {
  anyObject,
  check,
  integer,
  isRecord,
  mustBe,
  notNewerThan,
  oneOf,
} from '../../src/replay/schema.ts';
import { type Version, version, wholeTiming } from '../../src/replay/versions.ts';
import { parseJson } from '../../src/text/json.ts';
import { inFile, printable } from '../../src/text/messages.ts';
import type { RomIdentity } from './identity.ts';

export const REPORT_FORMAT = 'tdx-report';
export const REPORT_VERSION = 2;

export type Verdict = 'agrees' | 'differs' | 'unmeasurable';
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
  /** Set where a result cannot go into `timing`. The note says why. */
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

export interface Report {
  format: typeof REPORT_FORMAT;
  version: typeof REPORT_VERSION;
  notice: string;
  rom: RomIdentity;
  emulator: string;
  /** The game that the experiments began from. */
  start: { mode: string; level: number };
  /** Video frames emulated. */
  frames: number;
  /** Only what was measured exactly and fits a replay. `gravity` needs all of levels 0–20. */
  timing: Partial<DxTiming>;
  findings: Finding[];
  shares?: Share[];
}

/** What other programs need of a report. */
export interface ParsedReport {
  version: Version;
  /** Whole: a key that the report lacks has the value of the report's version. */
  timing: DxTiming;
  /** The keys that it lacks. */
  missing: (keyof DxTiming)[];
  /** The finding of that name, or 0 where it was not measured. */
  inputDelay: number;
  /** What it was measured in, with that emulator's version. */
  emulator: string;
  rom: { sha1: string; name: string };
}

const MAX_NAME_LENGTH = 100;
const MAX_INPUT_DELAY = 255;
const WHOLE = 'the report';

const sha1Message = mustBe('40 hexadecimal digits');
const nameMessage = mustBe(`text of at most ${MAX_NAME_LENGTH} characters`);
const rom = v.object(
  {
    sha1: v.pipe(v.string(sha1Message), v.regex(/^[\da-f]{40}$/i, sha1Message), v.toLowerCase()),
    name: v.pipe(
      v.string(nameMessage),
      v.maxLength(MAX_NAME_LENGTH, nameMessage),
      v.transform(printable),
    ),
  },
  'is missing',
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
        emulator: v.optional(v.string(mustBe('text')), 'WasmBoy'),
        timing: someTiming,
        findings: v.optional(v.array(v.unknown(), mustBe('a list')), []),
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
    const { version, timing: measured, rom, emulator, findings } = check(report, json, WHOLE);
    const timing = wholeTiming(version, measured);
    const missing = (Object.keys(timing) as (keyof DxTiming)[]).filter((key) => !(key in measured));
    return { version, timing, missing, inputDelay: inputDelayIn(findings), emulator, rom };
  });
}

function inputDelayIn(findings: unknown[]): number {
  const found = findings.filter(isRecord).find(({ id }) => id === 'inputDelay');
  return check(integer(0, MAX_INPUT_DELAY), found?.measured ?? 0, 'the measured inputDelay');
}
