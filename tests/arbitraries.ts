import fc from 'fast-check';
import { randomHandling } from '../rom-harness/fuzz/values.ts';
import { Random } from '../rom-harness/random.ts';
import { makeInputs } from '../src/index.ts';

const uint32 = fc.nat(2 ** 32 - 1);
const delay = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 255 }));
const pieces = fc.string({ unit: fc.constantFrom(...'ITZSJLO'), maxLength: 6 });
/** Nearly full rows, so that random play clears some. */
const row = fc.constantFrom('XXX....XXX', 'JJJJ..LLLL', 'SSSS.ZZZZZ', '..........', 'T.......O.');
const board = fc.array(row, { maxLength: 9 });
const position = fc.record(
  { board, pieces, score: uint32, lines: fc.nat(999_999) },
  { requiredKeys: [] },
);

const timing = fc.record(
  {
    gravity: fc.array(delay, { minLength: 21, maxLength: 21 }),
    ...Object.fromEntries(
      ['dasDelay', 'dasRepeat', 'softDrop', 'lockDelay', 'entryDelay', 'lineClearDelay'].map(
        (key) => [key, delay],
      ),
    ),
    firstFall: fc.oneof(fc.constant(0), delay),
    gravityMargin: fc.oneof(fc.constant(0), delay),
  },
  { requiredKeys: [] },
);
const dx = {
  seed: uint32,
  level: fc.nat(30),
  timing,
  handling: fc.option(
    uint32.map((seed) => randomHandling(new Random(seed))),
    { nil: undefined, freq: 2 },
  ),
  profile: fc.record({ power: fc.nat(65_535), games: fc.nat(9) }),
  start: position,
};

export const soloSetups = fc.oneof(
  fc.record({ ...dx, mode: fc.constantFrom('marathon', 'ultra') }),
  fc.record({ ...dx, mode: fc.constant('40lines'), height: fc.nat(5) }),
);
export const setups = fc.oneof(
  soloSetups,
  fc.record({ ...dx, mode: fc.constant('versus') }),
  fc.record({
    rules: fc.constant('tgm1'),
    mode: fc.constantFrom('normal', '20g'),
    kicks: fc.constantFrom('tgm1', 'tgm3', 'ace'),
    seed: uint32,
    level: fc.nat(998),
    start: position,
  }),
);

/** One mask a frame, held in runs, with plenty of plain Down so that pieces lock. */
export const masks = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.oneof(fc.nat(511), fc.constant(8))), {
    maxLength: 60,
    size: 'max',
  })
  .map((runs) => runs.flatMap(([frames, mask]) => Array(frames).fill(mask)));
export const inputs = masks.map(makeInputs);
