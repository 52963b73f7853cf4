// Prints the figures of docs/performance.md, as Markdown. Ratios are within one run.
//
//   npm run bench -- [--quick]
//   npm run bench -- OTHER_CHECKOUT
//
// --quick leaves out the ten million frames, which take most of the time. With the path of
// another checkout that has been built, it compares the two builds and does nothing else.

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { bootWasmBoy, chooseEmulator } from '../rom-harness/emulators/choose.ts';
import { InputError } from '../src/engine/input-error.ts';
import { grouped } from '../src/text/numbers.ts';
import { compareWith } from './against.ts';
import { type CommandRun, runCommand } from './lockstep/command.ts';
import { bootPlainWasmBoy, emulatorRate, engineRate } from './lockstep/rates.ts';
import { median } from './median.ts';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length > 0) {
  await compareWith(positionals[0]);
  process.exit();
}

const BASELINE = 'Baseline: WasmBoy, screen on, no flags';
const ENGINE = 'The engine alone, restarts included';
const FUZZ = '`tdx fuzz --jobs 1`';
const FUZZ_TWICE = '`tdx fuzz --jobs 2`';

const notes: string[] = [];
const measures = new Map<string, () => number>([
  [BASELINE, () => emulatorRate(bootPlainWasmBoy, 'screen')],
  ['WasmBoy, fast mode, nothing compared', () => emulatorRate(bootWasmBoy, 'fast')],
]);
for (const id of ['gambatte', 'mgba']) {
  try {
    const { name, boot } = chooseEmulator(id);
    measures.set(`${name}, screen on, nothing compared`, () => emulatorRate(boot, 'screen'));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notes.push(`Skipped: ${error.message}.`);
  }
}
measures.set(ENGINE, engineRate);

const samples = new Map([...measures.keys()].map((name): [string, number[]] => [name, []]));

/** Each command is run after a round of the short measures, so that all see the same machine. */
function afterRound(...args: string[]): CommandRun {
  for (const [name, measure] of measures) samples.get(name)?.push(measure());
  return runCommand(...args);
}

const fuzz = (frames: number, jobs: number): string[] => [
  'fuzz',
  `--frames=${frames}`,
  `--jobs=${jobs}`,
];
const verify = afterRound('verify');
const million = afterRound(...fuzz(1e6, 1));
const twice = afterRound(...fuzz(1e6, 2));
const tenMillion = values.quick ? undefined : runCommand(...fuzz(1e7, 1));

const rate = ({ frames, seconds }: CommandRun): number => frames / seconds;
const rounded = (value: number): string => grouped(Number(value.toPrecision(3)));

const rates = new Map([...samples].map(([name, all]) => [name, median(all)]));
rates.set(FUZZ, rate(million)).set(FUZZ_TWICE, rate(twice));

const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}`;
console.log(`Measured on ${machine}, with Node ${process.versions.node}.\n`);
console.log('| Run | Frames a second | × baseline |\n|---|--:|--:|');
for (const [name, value] of rates) {
  const ratio = value / (rates.get(BASELINE) as number);
  console.log(`| ${name} | ${rounded(value)} | ${rounded(ratio)} |`);
}

const memory = [`${million.peakMiB.toFixed(0)} MiB for one million frames`];
if (tenMillion) memory.push(`${tenMillion.peakMiB.toFixed(0)} MiB for ten million`);
const facts = [
  `The fuzzer locks a piece every ${(million.frames / million.locks).toFixed(1)} frames.`,
  `\`--jobs 2\` is ${(rate(twice) / rate(million)).toFixed(2)} times as fast as \`--jobs 1\`.`,
  `Peak memory with \`--jobs 1\` is ${memory.join(' and ')}.`,
  `A bare \`tdx verify\` compares ${grouped(verify.frames)} frames in ${verify.seconds.toFixed(1)} s.`,
];
console.log(['', ...[...facts, ...notes].map((fact) => `- ${fact}`)].join('\n'));
