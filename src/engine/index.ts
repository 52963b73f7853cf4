// The one place that chooses between the rule sets.

import { createDxGame, type DxGame } from './dx/game.ts';
import type { DxSetup } from './dx/setup.ts';
import { createTgmGame, type TgmGame } from './tgm/game.ts';
import type { TgmSetup } from './tgm/setup.ts';
import { createVersusGame, type VersusGame } from './versus/game.ts';
import type { VersusSetup } from './versus/setup.ts';

export type Setup = DxSetup | VersusSetup | TgmSetup;
export type AnyGame = DxGame | VersusGame | TgmGame;

export function startGame(setup: Setup): AnyGame {
  if (setup.rules === 'tgm1') return createTgmGame(setup);
  return setup.mode === 'versus' ? createVersusGame(setup) : createDxGame(setup);
}
