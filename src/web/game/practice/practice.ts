// A game that is played for its own sake. Nothing of it is stored, so it cannot touch power or records.

import { need } from '../../../engine/input-error.ts';
import { withInputs } from '../../../input/play.ts';
import { newId } from '../../../profiles/profile.ts';
import { gameAt } from '../../../replay/game-at.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Practice, Route, Shell } from '../context.ts';
import type { Plan } from '../kinds/kind.ts';

export const NOT_COUNTED = 'Practice never counts towards power or records.';

export function practise({ go, profile }: Shell, practice: Practice): void {
  const game = {
    ...practice.plan,
    version: 1,
    id: newId(),
    profileId: profile.id,
    date: Date.now(),
  } as const;
  go({ screen: 'play', game, practice, resumed: false, release: () => {} });
}

/** A game from its start, with the pieces that its seed deals. */
export function samePieces(plan: Plan, back: Route): Practice {
  const replay = withInputs(plan.replay);
  return { name: `Seed ${replay.seed}`, plan: { ...plan, replay }, back };
}

/**
 * The position at a replay's end. In versus, the computer takes the other side over.
 *
 * @throws {InputError} If the game is over there.
 */
export function position(replay: Replay, back: Route): Practice {
  const game = gameAt(replay, 'last');
  need(game.phase !== 'over', 'The game is over at that frame. Choose an earlier one.');
  const name = game.frame > 0 ? `From frame ${game.frame}` : 'From a position';
  if (!('opponent' in replay)) return { name, plan: { replay, opponent: null }, back };
  const meta = { ...replay.meta, opponent: 'computer' };
  return { name, plan: { replay: { ...replay, meta }, opponent: 'normal' }, back };
}
