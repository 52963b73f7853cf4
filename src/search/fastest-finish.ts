// A beam search for a quick 40 Lines. Each round places one more piece, in every way,
// from the most promising games so far. It sees all the pieces to come, as a tool-assisted run does.

import { DX_RULES } from '../cpu/dx/rules.ts';
import { stackCost, type Weights } from '../cpu/judge.ts';
import { Stack } from '../cpu/stack.ts';
import { blocksOf, ROWS, removeFullRows } from '../engine/dx/field.ts';
import { GOAL_LINES } from '../engine/dx/phases.ts';
import type { DxState } from '../engine/dx/state.ts';
import { step } from '../engine/dx/step.ts';
import { DX_PRUNER } from './dx-pruning.ts';
import { LockSearch } from './lock-search.ts';

/** Steps of the engine for each piece, at an effort of 1. */
const ROUND_WORK = 60_000;
export const DEFAULT_EFFORT = 10;

/** What a stack's faults are likely to cost later, in frames. Locks are charged their true time. */
// biome-ignore format: a table
const WEIGHTS: Weights = {
  hole: 10, holedRow: 25, lid: 5, burial: 0, transition: 1.5,
  step: 0.5, cliff: 0.3, noFlat: 2, pit: 4, ready: -2, wellDepth: 0, leftWell: -4, rightWell: -4,
  uphill: 0, highUphill: 0.5, crown: 0, bulk: 0, danger: 0.3,
  landing: 0, frame: 0, single: 0, double: 0, triple: 0, tetris: 0, caution: 0,
};

/** A way to play the pieces so far: the last one's buttons, after those of `before`. */
interface Line {
  before?: Line;
  masks: number[];
  frames: number;
}

interface Candidate {
  line: Line;
  /** The game before the last piece. */
  from: DxState;
  wait: number;
  cost: number;
}

export interface FinishOptions {
  tap: number;
  /** The work is in proportion to it, and the same on any machine. */
  effort: number;
}

function readSettled({ field }: DxState, stack: Stack): void {
  const settled = field.slice();
  removeFullRows(settled);
  stack.read(ROWS, (y) => blocksOf(settled, y));
}

/** Two stacks that share a hash only cost the beam a candidate. */
function hashOf({ rows, height }: Stack): number {
  let hash = 0;
  for (let row = 0; row < height; row++) {
    hash = Math.imul(hash ^ rows[row] ^ (hash >>> 15), 0x9e3779b1);
  }
  return hash >> 1;
}

function masksOf(last: Line): number[] {
  const pieces: number[][] = [];
  for (let line: Line | undefined = last; line; line = line.before) pieces.push(line.masks);
  return pieces.reverse().flat();
}

/**
 * Gives the buttons of the quickest finish that it finds, if it finds one. After each piece, it
 * yields the share of the lines that is cleared.
 */
export function* fastestFinish(
  start: DxState,
  { tap, effort }: FinishOptions,
): Generator<number, number[] | undefined> {
  const search = new LockSearch(DX_RULES, DX_PRUNER, start);
  const { lineClearDelay } = start.config.timing;
  const goal = Math.max(GOAL_LINES, start.cappedLines + 1);
  const [stack, after] = [new Stack(), new Stack()];
  let best: Line | undefined;
  let next = new Map<number, Candidate>();

  /** Adds every placement of one more piece to `next`, and gives the lines before it. */
  function branch({ line: before, from, wait }: Candidate): number {
    const game = from.clone();
    for (const buttons of before.masks) step(game, buttons);
    readSettled(game, stack);
    for (const lock of search.run(game, { tap, wait, fewest: 'frames' })) {
      const shape = DX_RULES.shapes[lock.piece][lock.rotation];
      const cleared = after.place(stack, shape, lock.x + shape.left, ROWS - 1 - lock.y - shape.low);
      const left = goal - game.cappedLines - cleared;
      const frames = before.frames + lock.frames;
      // A clear's delay is part of the next piece's frames, and the last clear has none.
      const due = frames + (cleared > 0 && left > 0 ? lineClearDelay : 0);
      const clears = Math.ceil(left / 4);
      if (best && due + Math.max(0, clears - 1) * lineClearDelay >= best.frames) continue;
      const cost = due + (lineClearDelay * left) / 4 + stackCost(WEIGHTS, after, ROWS);
      const hash = hashOf(after);
      if (left > 0 && (next.get(hash)?.cost ?? Infinity) <= cost) continue;
      const line = { before, masks: search.masksOf(lock), frames };
      if (left <= 0) best = line;
      else next.set(hash, { line, from: game, wait: lock.wait, cost });
    }
    return game.cappedLines;
  }

  let beam: Candidate[] = [{ line: { masks: [], frames: 0 }, from: start, wait: 0, cost: 0 }];
  while (beam.length > 0) {
    const limit = search.work + effort * ROUND_WORK;
    const lines = branch(beam[0]);
    for (let at = 1; at < beam.length; at++) {
      // It goes past its limit where searches are dear, and while every game has topped out.
      if (search.work >= limit && at >= effort && next.size > 0) break;
      branch(beam[at]);
    }
    beam = [...next.values()].sort((a, b) => a.cost - b.cost);
    next = new Map();
    yield (lines - start.cappedLines) / (goal - start.cappedLines);
  }
  return best && masksOf(best);
}
