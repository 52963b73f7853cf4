// The computer player against its targets. Name parts to run only those:
//
//   npm run bench:cpu -- matches tgm

import { imitation } from './cpu/imitation.ts';
import { latency } from './cpu/latency.ts';
import { matches, solo } from './cpu/strengths.ts';
import { tgm } from './cpu/tgm.ts';
import { runParts } from './parts.ts';

runParts({ latency, solo, matches, imitation, tgm });
