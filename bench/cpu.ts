// The computer player against its targets. Name parts to run only those:
//
//   npm run bench:cpu -- matches tgm

import { alignColumns } from '../src/text/columns.ts';
import type { Figure } from './cpu/figure.ts';
import { imitation } from './cpu/imitation.ts';
import { latency } from './cpu/latency.ts';
import { matches, solo } from './cpu/strengths.ts';
import { tgm } from './cpu/tgm.ts';

const PARTS = new Map<string, () => Figure[]>(
  Object.entries({ latency, solo, matches, imitation, tgm }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = names.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`${unknown} is not a part; the parts are ${[...PARTS.keys()].join(', ')}`);
  process.exit(2);
}

for (const name of names) {
  const figures = PARTS.get(name)?.() ?? [];
  const rows = figures.map(({ label, value, target, met }) =>
    target ? [label, value, target, met ? 'ok' : 'MISSED'] : [label, value],
  );
  console.log(`${alignColumns([[name, 'measured', 'target'], ...rows]).join('\n')}\n`);
  if (figures.some(({ met }) => !met)) process.exitCode = 1;
}
