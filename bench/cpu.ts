// The computer player against its targets. Name parts to run only those:
//
//   npm run bench:cpu -- matches tgm

import { imitation } from './cpu/imitation.ts';
import { latency } from './cpu/latency.ts';
import { matches, solo, tgm } from './cpu/strengths.ts';
import { runParts } from './figures.ts';

runParts({ latency, solo, matches, imitation, tgm });
