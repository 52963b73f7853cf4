// The computer players. Each sees what a person sees, and plays through the same buttons.

import type { AnyGame } from '../engine/index.ts';
import { dxPlayer, versusPlayer } from './dx/player.ts';
import type { Player, Style } from './player.ts';
import { tgmPlayer } from './tgm/player.ts';

export type { Habits, Player, Style } from './player.ts';
export { dxPlayer, tgmPlayer, versusPlayer };

interface PlayerOptions {
  /** In versus. */
  side?: 0 | 1;
  /** TGM's player has only one. */
  style?: Style;
  seed?: number;
}

/** The player for whichever game this is. */
export function computerPlayer(
  game: AnyGame,
  { side = 0, style = 'hard', seed = 0 }: PlayerOptions = {},
): Player {
  switch (game.kind) {
    case 'dx':
      return dxPlayer(game.state, style, seed);
    case 'versus':
      return versusPlayer(game.state, side, style, seed);
    case 'tgm':
      return tgmPlayer(game.state);
  }
}
