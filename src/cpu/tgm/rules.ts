import { COLUMNS } from '../../engine/rule-set.ts';
import { ROWS } from '../../engine/tgm/field.ts';
import { gravityAt, ONE_ROW } from '../../engine/tgm/gravity.ts';
import { createRandomizer } from '../../engine/tgm/randomizer.ts';
import { TGM, TGM_VARIANTS } from '../../engine/tgm/rule-set.ts';
import { TgmState } from '../../engine/tgm/state.ts';
import { step } from '../../engine/tgm/step.ts';
import type { Rules } from '../rules.ts';
import { geometryOf } from '../rules.ts';

export const TGM_RULES: Rules<TgmState> = {
  ...geometryOf(TGM),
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

  fallSpeed: ({ config, level }) => gravityAt(config.mode, level) / ONE_ROW,
  dropSpeed: ({ gravity }) => Math.max(1, (gravity / ONE_ROW) | 0),
};

/** With the spawn of this game's variant. */
export function rulesOf({ config }: TgmState): Rules<TgmState> {
  return { ...TGM_RULES, ...geometryOf(TGM_VARIANTS[config.kicks]) };
}
