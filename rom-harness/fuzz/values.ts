// Timings, handlings and counters for made-up games, chosen where the arithmetic is likely to break.

import { LINES_CAP, SCORE_CAP, ULTRA_FRAMES } from '../../src/engine/dx/counters.ts';
import {
  byHandlingKey,
  type DxHandling,
  departures,
  type HandlingRow,
} from '../../src/engine/dx/handling.ts';
import { KICK_REACH, KICK_TURNS, type KickOffset } from '../../src/engine/dx/kicks.ts';
import type { DxMode, DxProfile } from '../../src/engine/dx/state.ts';
import { DEFAULT_TIMING, DELAY_KEYS, type DxTiming } from '../../src/engine/dx/timing.ts';
import type { Random } from '../players/random.ts';

const WORD = 2 ** 16;
const LONG = 2 ** 32;

/** Delays that a signed comparison or an eight-bit sum would get wrong. */
const LONG_DELAYS = [127, 128, 129, 254, 255];

/** Mostly quick, so that many pieces lock. */
export function randomTiming(random: Random): DxTiming {
  if (random.chance(0.12)) return DEFAULT_TIMING;
  const longest = random.pick([1, 2, 3, 4, 8]);
  const quick = (): number => random.between(1, longest);
  const odd = (): number => (random.chance(0.5) ? random.pick(LONG_DELAYS) : random.between(1, 40));
  const slowest = random.pick([2, 6, 20]);
  const timing = {
    gravity: DEFAULT_TIMING.gravity.map(() =>
      random.chance(0.05) ? odd() : random.between(1, slowest),
    ),
    dasDelay: quick(),
    dasRepeat: quick(),
    softDrop: random.pick([1, 1, quick()]),
    lockDelay: random.between(1, 4 * longest),
    entryDelay: quick(),
    lineClearDelay: quick(),
    firstFall: random.pick([0, quick(), random.between(1, 4 * longest)]),
    gravityMargin: random.pick([0, quick()]),
  };
  // With this margin, a level's waits come out just short of 255, or are stopped there.
  if (random.chance(0.03)) timing.gravityMargin = random.between(254 - slowest, 255);
  if (random.chance(0.15)) timing[random.pick(DELAY_KEYS)] = odd();
  return timing;
}

function randomKick(random: Random): KickOffset {
  const [x, y] = [0, 1].map(() => random.between(-KICK_REACH, KICK_REACH));
  return random.chance(0.2) || (x === 0 && y === 0) ? null : [x, y];
}

function randomValue(random: Random, row: HandlingRow): unknown {
  if (row.form === 'choice') return random.pick(row.values);
  if (row.form === 'kicks') {
    const share = random.pick([0.1, 0.5, 1]);
    const turns = KICK_TURNS.filter(() => random.chance(share));
    return Object.fromEntries(turns.map(({ name }) => [name, randomKick(random)]));
  }
  if (row.form === 'set') return row.values.filter(() => random.chance(0.5));
  const left = [...row.values];
  return row.values.map(() => left.splice(random.between(0, left.length - 1), 1)[0]);
}

/** What it departs in. It is `undefined` in the rare case that every key draws its default. */
export function randomHandling(random: Random): Partial<DxHandling> | undefined {
  const share = random.pick([0.4, 1]);
  const drawn = byHandlingKey((row) =>
    random.chance(share) ? randomValue(random, row) : row.usual,
  );
  return departures(drawn as DxHandling);
}

/** Up to `reach` short of one of the edges; or else, now and then, anything below `limit`. */
function near(random: Random, edges: readonly number[], reach: number, limit: number): number {
  if (random.chance(0.15)) return random.between(0, limit - 1);
  return Math.max(0, random.pick(edges) - random.between(1, reach));
}

export function randomScore(random: Random): number {
  // Each power of ten is a carry in BCD, and each power of 256 one in binary.
  const carry = random.pick([10 ** random.between(2, 6), 256 ** random.between(1, 3)]);
  const edges = [0, 0, carry, carry, SCORE_CAP + 1, LONG / 2, LONG];
  return near(random, edges, random.pick([20, 2000, 30_000]), LONG);
}

export function randomShownScore(random: Random): number {
  const edges = [10 ** random.between(2, 6), SCORE_CAP + 1];
  return near(random, edges, random.pick([20, 2000]), SCORE_CAP + 1);
}

export function randomLines(random: Random, mode: DxMode, level: number): number {
  if (mode === '40lines' && random.chance(0.8)) return random.between(0, 39);
  // Power changes its formula at 1, 11, 16 and 21 lines.
  if (random.chance(0.35)) return random.pick([0, random.between(0, 21)]);
  const nextLevel = (level + 1) * 10;
  const carry = random.pick([100, 256, 1000, 10_000, 100_000]);
  const edges = [nextLevel, nextLevel, carry, WORD / 2, WORD, LINES_CAP + 1];
  return near(random, edges, 8, LINES_CAP + 1);
}

/** For a 16-bit counter that grows by about this much in a short game. */
export function randomWord(random: Random, reach: number): number {
  return near(random, [0, 256, WORD], reach, WORD);
}

export function randomFrame(random: Random, mode: DxMode): number {
  if (mode === 'ultra') return near(random, [ULTRA_FRAMES], 600, ULTRA_FRAMES);
  const minute = 3600 * random.pick([1, 10, random.between(1, 100), 100]);
  const carry = 256 ** random.between(1, 4);
  return near(random, [minute, minute, ULTRA_FRAMES, carry, LONG], 200, LONG);
}

export function randomProfile(random: Random): DxProfile {
  return {
    power: random.pick([0, random.between(0, 9999), random.between(0, WORD - 1)]),
    games: random.chance(0.8) ? random.between(0, 7) : 256 ** random.between(1, 3),
  };
}
