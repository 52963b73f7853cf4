// How bad a stack looks. Holes, transitions, pits and the height of the landing are the features
// of Pierre Dellacherie's player; the others value a well for Tetrises and a surface to slide on.

import { COLUMNS } from '../engine/rule-set.ts';
import { FULL_ROW, type Shape, type Stack } from './stack.ts';

/** The cost of one unit of each feature. The well is the lowest column. */
export interface Weights {
  /** Empty cells under a block, rows that have one, and blocks right over one. */
  hole: number;
  holedRow: number;
  lid: number;
  /** Rows of stack above the highest hole. */
  burial: number;
  /** Changes between block and gap along a row. */
  transition: number;
  /** Steps between neighbouring columns, leaving out the well: their size, and its square. */
  step: number;
  cliff: number;
  /** Having no two neighbours level. */
  noFlat: number;
  /** Other columns lower than both neighbours: 1 for a depth of two, 3 for three, and so on. */
  pit: number;
  /** Rows, up to four, that an I in the well would clear. */
  ready: number;
  wellDepth: number;
  /** The well being the left column, or the right. */
  leftWell: number;
  rightWell: number;
  /** Rows that a piece would climb on its way from the middle to a wall. */
  uphill: number;
  /** The same, times the stack's height in tens of rows. */
  highUphill: number;
  /** How far the middle stands over the sides. */
  crown: number;
  /** The square of the mean height in tens of rows. */
  bulk: number;
  /** The square of the rows by which the top is nearer the ceiling than `SAFE_ROOM`. */
  danger: number;
  /** The height at which a piece lands, and the frames that it takes. */
  landing: number;
  frame: number;
  single: number;
  double: number;
  triple: number;
  tetris: number;
  /** The share of the cost after one piece that still counts beside the cost after two. */
  caution: number;
}

const SAFE_ROOM = 10;
const MIDDLE = 4;
const WALL = 99;

const BIT_COUNTS = new Uint8Array(FULL_ROW * 2 + 2);
for (let mask = 1; mask < BIT_COUNTS.length; mask++) {
  BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1);
}

const heights = new Int8Array(COLUMNS);

/** The cost of a piece's lock, apart from the stack that it leaves. */
export function lockCost(weights: Weights, shape: Shape, row: number, cleared: number): number {
  const cost = weights.landing * (row + shape.masks.length / 2);
  if (cleared === 0) return cost;
  if (cleared === 1) return cost + weights.single;
  if (cleared === 2) return cost + weights.double;
  return cost + (cleared === 3 ? weights.triple : weights.tetris);
}

/** @param ceiling The rows that the field has room for. */
export function stackCost(weights: Weights, stack: Stack, ceiling: number): number {
  const crowding = Math.max(0, stack.height + SAFE_ROOM - ceiling);
  return (
    weights.danger * crowding * crowding + rowsCost(weights, stack) + surfaceCost(weights, stack)
  );
}

function rowsCost(weights: Weights, { rows, height }: Stack): number {
  let covered = 0;
  let above = 0;
  let holes = 0;
  let holedRows = 0;
  let lids = 0;
  let burial = 0;
  let transitions = 0;
  for (let row = height - 1; row >= 0; row--) {
    const mask = rows[row] & FULL_ROW;
    const gaps = covered & ~mask;
    if (gaps !== 0) {
      if (holes === 0) burial = height - 1 - row;
      holes += BIT_COUNTS[gaps];
      lids += BIT_COUNTS[gaps & above];
      holedRows++;
    }
    // Both walls count as blocks, so an empty row has two changes; those two are not charged.
    transitions += BIT_COUNTS[((mask << 1) | 1) ^ (mask | (FULL_ROW + 1))] - 2;
    covered |= mask;
    above = mask;
  }
  return (
    weights.hole * holes +
    weights.holedRow * holedRows +
    weights.lid * lids +
    weights.burial * burial +
    weights.transition * transitions
  );
}

function surfaceCost(weights: Weights, stack: Stack): number {
  stack.measure(heights);
  let well = 0;
  let total = 0;
  for (let x = 0; x < COLUMNS; x++) {
    total += heights[x];
    if (heights[x] <= heights[well]) well = x;
  }

  let steps = 0;
  let cliffs = 0;
  let flats = 0;
  let pits = 0;
  let uphill = 0;
  let wellDepth = 0;
  let last = -1;
  for (let x = 0; x < COLUMNS; x++) {
    const height = heights[x];
    const left = x > 0 ? heights[x - 1] : WALL;
    const right = x < COLUMNS - 1 ? heights[x + 1] : WALL;
    const depth = Math.min(left, right) - height;
    if (x !== MIDDLE) uphill += Math.max(0, height - (x < MIDDLE ? right : left));
    if (x === well) {
      wellDepth = depth;
      continue;
    }
    if (depth > 1) pits += (depth * (depth - 1)) >> 1;
    if (last >= 0) {
      const step = Math.abs(height - last);
      steps += step;
      cliffs += step * step;
      if (height === left) flats++;
    }
    last = height;
  }

  let ready = 0;
  const end = Math.min(heights[well] + 4, stack.height);
  for (let row = heights[well]; row < end; row++) {
    if ((stack.rows[row] | (1 << well)) === FULL_ROW) ready++;
  }
  const bulk = total / 100;
  const crown = heights[MIDDLE] + heights[MIDDLE + 1] - heights[1] - heights[COLUMNS - 2];
  return (
    weights.step * steps +
    weights.cliff * cliffs +
    (flats === 0 ? weights.noFlat : 0) +
    weights.pit * pits +
    weights.ready * ready +
    weights.wellDepth * wellDepth +
    (well === 0 ? weights.leftWell : well === COLUMNS - 1 ? weights.rightWell : 0) +
    (weights.uphill + weights.highUphill * bulk) * uphill +
    weights.crown * crown +
    weights.bulk * bulk * bulk
  );
}
