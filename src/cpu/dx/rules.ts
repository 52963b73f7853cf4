import { Button } from '../../engine/button.ts';
import { blocksOf, ROWS } from '../../engine/dx/field.ts';
import { createRandomizer } from '../../engine/dx/randomizer.ts';
import { DX } from '../../engine/dx/rule-set.ts';
import { DxState } from '../../engine/dx/state.ts';
import { step } from '../../engine/dx/step.ts';
import { gravityAt, waitAt } from '../../engine/dx/timing.ts';
import type { Rules } from '../rules.ts';
import { geometryOf } from '../rules.ts';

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
  ...geometryOf(DX),
  sinkButtons: Button.Down,
  step,

  scratch({ config: { timing, profile } }, field) {
    const config = { mode: 'marathon', timing, profile, pieces: '' } as const;
    return new DxState(config, field, createRandomizer(0));
  },

  readStack({ field }, stack) {
    stack.read(ROWS, (y) => blocksOf(field, y));
  },

  fallSpeed: (game) => 1 / framesPerRow(game),
  dropSpeed: (game) => 1 / Math.min(framesPerRow(game), game.config.timing.softDrop),
};
