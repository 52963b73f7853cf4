import { Button } from '../../engine/button.ts';
import { ANTICLOCKWISE, CLOCKWISE, COLUMNS } from '../../engine/rule-set.ts';
import { ROWS } from '../../engine/tgm/field.ts';
import { gravityAt, ONE_ROW } from '../../engine/tgm/modes.ts';
import { drop, tryMove } from '../../engine/tgm/movement.ts';
import { createRandomizer } from '../../engine/tgm/randomizer.ts';
import { rotate } from '../../engine/tgm/rotation.ts';
import { TGM, TGM_VARIANTS } from '../../engine/tgm/rule-set.ts';
import { TgmState } from '../../engine/tgm/state.ts';
import { step } from '../../engine/tgm/step.ts';
import { geometryOf, POSE_FLAG, packPose, type Rules, unpackPose } from '../rules.ts';

const GEOMETRY = geometryOf(TGM);

export const TGM_RULES: Rules<TgmState> = {
  ...GEOMETRY,
  // Down locks a piece on the frame that it lands, so only gravity can bring one to rest.
  sinkButtons: 0,
  step,

  scratch: ({ config: { mode, kicks } }, field) =>
    new TgmState({ mode, kicks, pieces: '' }, field, createRandomizer(0)),

  readStack({ field }, stack) {
    stack.read(ROWS, (y) => {
      let mask = 0;
      for (let x = 0; x < COLUMNS; x++) if (field[y * COLUMNS + x] !== 0) mask |= 1 << x;
      return mask;
    });
  },

  motions: [
    { button: Button.B, make: (state) => rotate(state, CLOCKWISE) },
    { button: Button.A, make: (state) => rotate(state, ANTICLOCKWISE) },
    { button: Button.Left, make: (state) => tryMove(state, -1, 0, state.rotation) },
    { button: Button.Right, make: (state) => tryMove(state, 1, 0, state.rotation) },
    { button: Button.Down, make: (state) => drop(state, 1) },
  ],
  poseOf: ({ piece, x, y, rotation, floorKicked }) =>
    packPose(x, y, GEOMETRY.shapes[piece][rotation].twin) | (floorKicked ? POSE_FLAG : 0),
  setPose(state, pose) {
    unpackPose(pose, state);
    state.floorKicked = pose >= POSE_FLAG;
  },

  fallSpeed: ({ config, level }) => gravityAt(config.mode, level) / ONE_ROW,
  dropSpeed: ({ gravity }) => Math.max(1, (gravity / ONE_ROW) | 0),
};

/** With the spawn of this game's variant. */
export function rulesOf({ config }: TgmState): Rules<TgmState> {
  return { ...TGM_RULES, ...geometryOf(TGM_VARIANTS[config.kicks]) };
}
