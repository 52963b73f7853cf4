// Fitted by bench/cpu/tune.ts, all but `frame`, `caution` and `tetris`. The fitted `tetris` barely
// outweighed four ready rows, and the player would pass a Tetris up.

import type { Weights } from '../judge.ts';

/** Builds for Tetrises on a stack that slopes down from the middle, as 20G demands. */
export const MASTER: Weights = {
  hole: 1.76,
  holedRow: 10.85,
  lid: 3.87,
  burial: -0.03,
  transition: 1.76,
  step: 0.26,
  cliff: -0.06,
  noFlat: 0.81,
  pit: 1.57,
  ready: -1.84,
  wellDepth: 0.11,
  leftWell: 0.01,
  rightWell: -3.36,
  uphill: 0.75,
  highUphill: 0.69,
  crown: -0.31,
  bulk: 3.06,
  danger: 0.11,
  landing: 0.36,
  frame: 0.02,
  single: 2.53,
  double: 2.47,
  triple: 0.29,
  tetris: -16,
  caution: 0.3,
};
