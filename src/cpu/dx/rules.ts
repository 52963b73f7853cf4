import { Button } from '../../engine/button.ts';
import { CELL_LETTERS, cellIndex, ROWS } from '../../engine/dx/field.ts';
import {
  PIECE_LETTERS,
  pieceCells,
  pieceLetter,
  SPAWN_ROTATION,
  SPAWN_X,
  SPAWN_Y,
} from '../../engine/dx/pieces.ts';
import { createRandomizer } from '../../engine/dx/randomizer.ts';
import { DxState } from '../../engine/dx/state.ts';
import { step } from '../../engine/dx/step.ts';
import { gravityAt, waitAt } from '../../engine/dx/timing.ts';
import { COLUMNS } from '../../engine/rule-set.ts';
import type { Rules } from '../rules.ts';
import { makeShapes } from '../shapes.ts';
import { SOLID_ROW } from '../stack.ts';

const SOLID = CELL_LETTERS.indexOf('=');

export function framesPerRow({ config, level }: DxState): number {
  return gravityAt(config.timing, level);
}

export function lockFrames({ config: { timing }, level }: DxState): number {
  return waitAt(timing, level, timing.lockDelay);
}

/** How much later than by gravity alone a new piece first falls. */
export function hangFrames({ config: { timing }, level }: DxState): number {
  return Math.max(0, waitAt(timing, level, timing.firstFall) - gravityAt(timing, level));
}

export const DX_RULES: Rules<DxState> = {
  rows: ROWS,
  shapes: Array.from(PIECE_LETTERS, (_, piece) =>
    makeShapes((rotation) => pieceCells(pieceLetter(piece), rotation)),
  ),
  spawns: SPAWN_Y.map((y, piece) => ({ x: SPAWN_X, y, rotation: SPAWN_ROTATION[piece] })),
  sinkButtons: Button.Down,
  step,

  scratch({ config: { timing, profile } }, field) {
    const config = { mode: 'marathon', timing, profile, pieces: '' } as const;
    return new DxState(config, field, createRandomizer(0));
  },

  copy(from, to) {
    to.frame = from.frame;
    to.phase = from.phase;
    to.timer = from.timer;
    to.level = from.level;
    to.piece = from.piece;
    to.x = from.x;
    to.y = from.y;
    to.rotation = from.rotation;
    to.next = from.next;
    to.held = from.held;
    to.direction = from.direction;
    to.armed = from.armed;
    to.das = from.das;
    to.fall = from.fall;
    to.rest = from.rest;
    // Left to grow, a scratch score would outgrow the integers that need no boxing.
    to.score = 0;
  },

  readStack({ field }, stack) {
    stack.read(ROWS, (y) => {
      let mask = 0;
      for (let x = 0; x < COLUMNS; x++) {
        const cell = field[cellIndex(x, y)];
        if (cell !== 0) mask |= (1 << x) | (cell === SOLID ? SOLID_ROW : 0);
      }
      return mask;
    });
  },

  fallSpeed: (game) => 1 / framesPerRow(game),
  dropSpeed: (game) => 1 / Math.min(framesPerRow(game), game.config.timing.softDrop),
};
