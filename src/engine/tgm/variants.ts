// What a replay's `kicks` changes.

import type { RuleSet } from '../rule-set.ts';
import type { TgmKicks } from './state.ts';

interface Variant extends Pick<RuleSet, 'colours' | 'rowsShownAbove'> {
  /** Whether the I kicks, and the I and the T have a floor kick. */
  hasLaterKicks: boolean;
  spawnY: number;
}

const ARCADE: Variant = {
  hasLaterKicks: false,
  spawnY: 0,
  rowsShownAbove: 0,
  colours: { I: 'red', T: 'cyan', Z: 'green', S: 'purple', J: 'blue', L: 'orange', O: 'yellow' },
};

export const VARIANTS: Readonly<Record<TgmKicks, Variant>> = {
  tgm1: ARCADE,
  tgm3: { ...ARCADE, hasLaterKicks: true },
  ace: {
    hasLaterKicks: true,
    spawnY: -2,
    rowsShownAbove: 3,
    colours: { ...ARCADE.colours, I: 'cyan', T: 'purple', Z: 'red', S: 'green' },
  },
};
