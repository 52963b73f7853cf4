// Fits a set of weights by the cross-entropy method, and prints it:
//
//   npx tsx bench/cpu/tune.ts survive|attack|master
//
// It plays with the look-ahead's estimate of the moves and no preview. That is some forty times
// quicker than the real player, and it tops out often enough to tell safe weights from rash ones.

import { Random } from '../../rom-harness/players/random.ts';
import { Lookahead, TOP_OUT } from '../../src/cpu/choice.ts';
import { DX_RULES } from '../../src/cpu/dx/rules.ts';
import { ATTACK, SURVIVE } from '../../src/cpu/dx/weights.ts';
import type { Weights } from '../../src/cpu/judge.ts';
import { QUICKEST_GAP } from '../../src/cpu/pilot.ts';
import type { Geometry } from '../../src/cpu/rules.ts';
import { FULL_ROW, Stack } from '../../src/cpu/stack.ts';
import { MASTER } from '../../src/cpu/tgm/pilot.ts';
import { TGM_RULES } from '../../src/cpu/tgm/rules.ts';
import * as dx from '../../src/engine/dx/randomizer.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import * as tgm from '../../src/engine/tgm/randomizer.ts';

const GENERATIONS = 30;
const POPULATION = 60;
const ELITE = 12;
const PIECES = 3000;

interface Goal {
  start: Weights;
  geometry: Geometry;
  dealer(seed: number): () => number;
  fallSpeed: number;
  /** The chance with each piece of one to four rows of garbage. */
  garbage: number;
  /** The gain by rows cleared, and the losses for a top-out and for each row of stack. */
  gains: readonly number[];
  topOut: number;
  height: number;
}

function dealerOf<State>(rules: {
  createRandomizer(seed: number): State;
  deal(randomizer: State): number;
}): Goal['dealer'] {
  return (seed) => rules.deal.bind(null, rules.createRandomizer(seed));
}

const DX = { geometry: DX_RULES, dealer: dealerOf(dx) };
const TGM = { geometry: TGM_RULES, dealer: dealerOf(tgm) };
// biome-ignore format: a table
const GOALS: Record<string, Goal | undefined> = {
  survive: { ...DX, start: SURVIVE, fallSpeed: 0.5, garbage: 0.01, gains: [0, 0, 0, 0, 0], topOut: 10, height: 0.01 },
  attack: { ...DX, start: ATTACK, fallSpeed: 0.15, garbage: 0.004, gains: [0, 0, 0, 0, 4], topOut: 25, height: 0.01 },
  master: { ...TGM, start: MASTER, fallSpeed: 20, garbage: 0, gains: [0, 0, 1, 4, 28], topOut: 70, height: 0.05 },
};

function fitness(goal: Goal, weights: Weights, seed: number): number {
  const outlook = { weights, pending: 0, fallSpeed: goal.fallSpeed, gap: QUICKEST_GAP, hang: 0 };
  const lookahead = new Lookahead(goal.geometry);
  const random = new Random(seed);
  const deal = goal.dealer(seed);
  const stack = new Stack();
  let total = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    if (lookahead.cost(outlook, stack, deal()) < TOP_OUT) {
      const rise = random.chance(goal.garbage) ? random.between(1, 4) : 0;
      stack.rows.fill(FULL_ROW ^ (1 << random.between(0, COLUMNS - 1)), 0, rise);
      stack.rows.set(lookahead.best.rows.subarray(0, lookahead.best.height), rise);
      stack.height = lookahead.best.height + rise;
      total += goal.gains[lookahead.cleared] - goal.height * stack.height;
    } else {
      stack.height = 0;
      total -= goal.topOut;
    }
  }
  return total;
}

function tune(goal: Goal): Weights {
  const random = new Random(1);
  const fraction = (): number => random.uint32() / 2 ** 32;
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - fraction())) * Math.cos(2 * Math.PI * fraction());
  const average = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
  // The last two play no part without a search and a preview.
  const keys = (Object.keys(goal.start) as (keyof Weights)[]).filter(
    (key) => key !== 'frame' && key !== 'caution',
  );
  const mean = { ...goal.start };
  const spread = { ...goal.start };
  for (const key of keys) spread[key] = 0.2 + Math.abs(mean[key]) / 2;

  for (let generation = 1; generation <= GENERATIONS; generation++) {
    const elite = Array.from({ length: POPULATION }, () => {
      const weights = { ...mean };
      for (const key of keys) weights[key] += spread[key] * normal();
      return { weights, score: fitness(goal, weights, generation) };
    })
      .sort((a, b) => b.score - a.score)
      .slice(0, ELITE);
    for (const key of keys) {
      // Taken about the old mean, and smoothed, the spread does not collapse before its time.
      const values = elite.map(({ weights }) => weights[key]);
      const variance = average(values.map((value) => (value - mean[key]) ** 2));
      spread[key] = Math.sqrt(0.6 * spread[key] ** 2 + 0.4 * variance);
      mean[key] = average(values);
    }
    if (process.stderr.isTTY) console.error(generation, average(elite.map(({ score }) => score)));
  }

  // The strengths' misjudgements are sized for a new hole that costs 20.
  const scale = 20 / (mean.hole + mean.holedRow + mean.lid + 2 * mean.transition);
  for (const key of keys) mean[key] = Number((mean[key] * scale).toFixed(2));
  return mean;
}

const goal = GOALS[process.argv[2]];
if (goal?.start) console.log(tune(goal));
else {
  console.error(`Name the weights to fit: ${Object.keys(GOALS).join(', ')}.`);
  process.exitCode = 2;
}
