// The program that probes a core in a process of its own. Its arguments are a probe's name and the
// core's path. It answers on file 3, as a core may print anything on the other two.

import { writeSync } from 'node:fs';
import { InputError } from '../../../src/engine/input-error.ts';
import { loadCore } from './core.ts';
import { probeAbilities, probeForAnyRom } from './probe.ts';

const PROBES = { abilities: probeAbilities, anyRom: probeForAnyRom };
export type Probes = typeof PROBES;

const [name, path] = process.argv.slice(2);
try {
  writeSync(3, JSON.stringify({ result: PROBES[name as keyof Probes](loadCore(path)) }));
} catch (error) {
  writeSync(
    3,
    JSON.stringify({ refusal: error instanceof InputError ? error.message : String(error) }),
  );
}
