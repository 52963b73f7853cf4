// Builds ROMs with random timings, and checks that `tdx measure` recovers each exactly.
// Usage: tsx scripts/measure-timings.ts [COUNT] [SEED], after `npm run build`.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PACKAGE_ROOT } from '../rom-harness/bundled.ts';
import { Random } from '../rom-harness/fuzz/random.ts';
import { wholeNumber } from '../src/cli/arguments.ts';
import { DELAY_KEYS, type DxTiming, TIMING_V1 } from '../src/engine/dx/timing.ts';
import { makeReplay } from '../src/replay/replay.ts';
import { UINT32_MAX } from '../src/replay/schema.ts';
import { grouped } from '../src/text/numbers.ts';

const LONGEST = 60;

/** A soft drop that is no faster than gravity cannot be seen, so this one is faster at level 0. */
function randomTiming(random: Random): DxTiming {
  const gravity = TIMING_V1.gravity.map((_, level) => random.between(level ? 1 : 2, LONGEST));
  const timing = { ...TIMING_V1, gravity };
  for (const key of DELAY_KEYS) timing[key] = random.between(1, LONGEST);
  return { ...timing, softDrop: random.between(1, gravity[0] - 1) };
}

function tdx(...args: string[]): string {
  const main = join(PACKAGE_ROOT, 'dist/src/cli/main.js');
  return execFileSync(process.execPath, [main, ...args], { encoding: 'utf8' });
}

const count = wholeNumber(1, 1000)(process.argv[2] ?? '10');
const random = new Random(wholeNumber(0, UINT32_MAX)(process.argv[3] ?? '1'));
const folder = mkdtempSync(join(tmpdir(), 'tdx-timings-'));
const [replay, rom] = [join(folder, 'timing.json'), join(folder, 'timing.gbc')];
try {
  for (let run = 1; run <= count; run++) {
    const timing = randomTiming(random);
    writeFileSync(replay, makeReplay({ timing }));
    tdx('rom', replay, '--out', rom);
    const started = performance.now();
    const report = JSON.parse(tdx('measure', rom, '--only', 'timing', '--json'));
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const exact = isDeepStrictEqual(report.timing, timing);
    console.log(
      `${run}: ${exact ? 'exact' : 'WRONG'}, ${grouped(report.frames)} frames, ${seconds} s`,
    );
    if (exact) continue;
    console.log(`built    ${JSON.stringify(timing)}\nmeasured ${JSON.stringify(report.timing)}`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
