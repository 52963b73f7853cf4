import type { DxState } from '../../engine/dx/state.ts';
import { scramble } from '../../engine/generator.ts';
import type { VersusState } from '../../engine/versus/state.ts';
import type { Player, Style } from '../player.ts';
import { DxPilot } from './pilot.ts';
import { traitsOf } from './traits.ts';

/** @param seed Decides the player's mistakes and hesitations. */
export function dxPlayer(game: DxState, style: Style, seed: number): Player {
  return new DxPilot(game, traitsOf(style), scramble(seed), () => 0);
}

/** One player lasts the whole match. Of the garbage that waits, it sees only how much there is. */
export function versusPlayer(match: VersusState, side: 0 | 1, style: Style, seed: number): Player {
  const own = match.sides[side];
  return new DxPilot(own.game, traitsOf(style), scramble(seed) + side, () => own.pending);
}
