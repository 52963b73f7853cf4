// A game that is played for its own sake. Nothing of it is stored, so it cannot touch power or records.

import { listenTo } from '../../../engine/events.ts';
import { startGame } from '../../../engine/index.ts';
import { need } from '../../../engine/input-error.ts';
import { cutReplay, gameAt, playInputs, withInputs } from '../../../input/play.ts';
import { newId } from '../../../profiles/profile.ts';
import type { Replay } from '../../../replay/replay.ts';
import { longestInputs } from '../../shared/reel.ts';
import type { Plan } from '../kinds/kind.ts';
import type { Practice, Route, Shell } from '../shell.ts';

export const NOT_COUNTED = 'Practice never counts towards power or records.';

/** @param replay Leads to the frame at which play begins. */
export function practise(
  { go, profile }: Shell,
  practice: Practice,
  replay: Replay = practice.plan.replay,
): void {
  const game = {
    ...practice.plan,
    replay,
    version: 1,
    id: newId(),
    profileId: profile.id,
    date: Date.now(),
  } as const;
  go({ screen: 'play', game, practice, resumed: false, release: () => {} });
}

/**
 * Plays the last piece that has locked again. It starts from the lock before, so that auto-shift
 * can be charged and the piece turned as it spawns, but never before the practice's own start.
 */
export function takeBack(shell: Shell, practice: Practice, played: Replay): void {
  const start = longestInputs(practice.plan.replay);
  const game = startGame(played);
  const heard = listenTo(game.side);
  const locks = Array.from(playInputs(game, played), () => heard().includes('lock'));
  const lockBefore = locks.slice(0, locks.lastIndexOf(true)).lastIndexOf(true);
  practise(shell, practice, cutReplay(played, Math.max(lockBefore, start)));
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
