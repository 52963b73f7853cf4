import type { TgmState } from '../../engine/tgm/state.ts';
import type { Player } from '../player.ts';
import { TgmPilot } from './pilot.ts';
import { MASTER } from './weights.ts';

/** Plays for the GM grade. It makes no random choice, so it needs no seed. */
export function tgmPlayer(game: TgmState): Player {
  return new TgmPilot(game, MASTER);
}
