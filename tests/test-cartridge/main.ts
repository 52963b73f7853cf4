// `npm run build:cartridge`: the test cartridge as a file, on which to try docs/cartridge.md.

import { parseArgs } from 'node:util';
import { isReport, parseReport } from '../../rom-harness/measure/report.ts';
import { soloDx } from '../../rom-harness/sides/side.ts';
import { readUpTo, writeOutput } from '../../src/cli/files.ts';
import type { Tuning } from '../../src/engine/dx/handling.ts';
import { need } from '../../src/engine/input-error.ts';
import { resolveTuning } from '../../src/replay/dx-setup.ts';
import { someHandling, someTiming } from '../../src/replay/dx-values.ts';
import { parseReplay } from '../../src/replay/replay.ts';
import { check, isRecord, oneOf, partial } from '../../src/replay/schema.ts';
import { MAX_FILE_BYTES } from '../../src/text/decode.ts';
import { parseJson } from '../../src/text/json.ts';
import { inFile } from '../../src/text/messages.ts';
import { buildTestCartridge, FAULTS } from './build.ts';

const USAGE = `Usage: npm run build:cartridge -- OUT.gbc [RULES] [--fault ${FAULTS.join('|')}]
RULES is a replay, a report, or JSON such as '{"handling": {"dropLock": "step"}}'.`;

const bareTuning = partial({ timing: someTiming, handling: someHandling });

function parseTuning(bytes: Uint8Array): Tuning {
  if (isReport(bytes)) return parseReport(bytes);
  const json = parseJson(bytes);
  if (isRecord(json) && 'format' in json) return soloDx(parseReplay(bytes));
  return resolveTuning(check(bareTuning, json, 'the JSON'));
}

try {
  const { values, positionals } = parseArgs({
    options: { fault: { type: 'string' } },
    allowPositionals: true,
  });
  const [out = '', rules = '{}', ...extra] = positionals;
  // The ending keeps a report that is given first from being written over.
  need(/\.gbc$/i.test(out) && extra.length === 0, USAGE);
  // npm starts a script in the project's root, wherever it was typed.
  process.chdir(process.env.INIT_CWD ?? '.');

  const files = /^\s*\{/.test(rules) ? [] : [rules];
  const bytes = files.length > 0 ? readUpTo(rules, MAX_FILE_BYTES) : Buffer.from(rules);
  const { timing, handling } = inFile(files[0] ?? 'RULES', () => parseTuning(bytes));
  const fault =
    values.fault === undefined ? undefined : check(oneOf(FAULTS), values.fault, '--fault');
  writeOutput(out, buildTestCartridge({ timing, handling, fault }), files);
  console.log(`Wrote ${out}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
