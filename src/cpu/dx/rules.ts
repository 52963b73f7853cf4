import { Button } from '../../engine/button.ts';
import { blockedRows, blocksOf, ROWS } from '../../engine/dx/field.ts';
import { fallOneRow, rotate, shift } from '../../engine/dx/movement.ts';
import { createRandomizer } from '../../engine/dx/randomizer.ts';
import { DX } from '../../engine/dx/rule-set.ts';
import { DxState } from '../../engine/dx/state.ts';
import { step } from '../../engine/dx/step.ts';
import { gravityAt, waitAt } from '../../engine/dx/timing.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../../engine/rule-set.ts';
import { geometryOf, packPose, type Rules, unpackPose } from '../rules.ts';

const GEOMETRY = geometryOf(DX);

export function framesPerRow({ config, level }: DxState): number {
  return gravityAt(config.timing, level);
}

export function lockFrames({ config: { timing }, level }: DxState): number {
  return waitAt(timing, level, timing.lockDelay);
}

/** How much later than by gravity alone a new piece first falls, when it is steered. */
export function hangFrames({ config: { timing }, rules: { cancels }, level }: DxState): number {
  if (cancels.shift || cancels.turn) return 0;
  return Math.max(0, waitAt(timing, level, timing.firstFall) - gravityAt(timing, level));
}

export const DX_RULES: Rules<DxState> = {
  ...GEOMETRY,
  sinkButtons: Button.Down,
  step,

  scratch({ config: { timing, handling, profile }, rules }, field) {
    const config = { mode: 'marathon', timing, handling, profile, pieces: '' } as const;
    return new DxState(config, field, createRandomizer(0), rules);
  },

  readStack({ field }, stack) {
    stack.read(ROWS, (y) => blocksOf(field, y));
  },

  motions: [
    { button: Button.A, make: (state) => rotate(state, CLOCKWISE) },
    { button: Button.B, make: (state) => rotate(state, ANTICLOCKWISE) },
    { button: Button.Left, make: (state) => shift(state, -1) },
    { button: Button.Right, make: (state) => shift(state, 1) },
    { button: Button.Down, make: (state) => state.resting || fallOneRow(state) },
  ],
  poseOf: ({ piece, x, y, rotation }) => packPose(x, y, GEOMETRY.shapes[piece][rotation].twin),
  setPose(state, pose) {
    unpackPose(pose, state);
    state.blockedRows = blockedRows(state.field, state.piece, state.x, state.rotation);
  },

  fallSpeed: (game) => 1 / framesPerRow(game),
  dropSpeed: (game) => 1 / Math.min(framesPerRow(game), game.config.timing.softDrop),
};
