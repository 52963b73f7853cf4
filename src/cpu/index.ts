// The computer players. Each sees what a person sees, and plays through the same buttons.

import type { DxState } from '../engine/dx/state.ts';
import { scramble } from '../engine/generator.ts';
import type { AnyGame } from '../engine/index.ts';
import type { TgmState } from '../engine/tgm/state.ts';
import type { VersusState } from '../engine/versus/state.ts';
import { DxPilot } from './dx/pilot.ts';
import { type Style, traitsOf } from './dx/traits.ts';
import type { Player } from './pilot.ts';
import { TgmPilot } from './tgm/pilot.ts';

export type { Habits, Style } from './dx/traits.ts';
export type { Player } from './pilot.ts';

/** @param seed Decides the player's mistakes and hesitations. */
export function dxPlayer(game: DxState, style: Style, seed: number): Player {
  return new DxPilot(game, traitsOf(style), scramble(seed), () => 0);
}

/** One player lasts the whole match. Of the garbage that waits, it sees only how much there is. */
export function versusPlayer(match: VersusState, side: 0 | 1, style: Style, seed: number): Player {
  const own = match.sides[side];
  return new DxPilot(own.game, traitsOf(style), scramble(seed) + side, () => own.pending);
}

/** Plays for the GM grade. It makes no random choice, so it needs no seed. */
export function tgmPlayer(game: TgmState): Player {
  return new TgmPilot(game);
}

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
