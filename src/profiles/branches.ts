// A suspended game can be exported and played on in two places. It then has two branches, and both
// are kept. Each browser gives them ids of its own, which all show where they came from.

import { inputsOf } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { newId, type Profile } from './profile.ts';
import type { GameRecord } from './records.ts';
import type { SuspendedGame } from './suspended.ts';

/** One way that a game went, suspended or finished. */
export type Branch = Pick<SuspendedGame, 'id' | 'profileId' | 'date'> & { replay?: Replay };

/** What the ids of all branches of one game begin with. It is the whole of a `newId`. */
export const stemOf = (id: string): string => id.slice(0, 24).padEnd(24, 'x');

export const branchId = (id: string): string => stemOf(id) + newId().slice(0, 16);

/** The same for all branches of one profile's game. */
export const treeOf = ({ profileId, id }: Branch): string => `${profileId} ${stemOf(id)}`;

/** The same for two records of one ending of one game, whichever branch's id each has. */
export function endingOf(game: GameRecord): string {
  return JSON.stringify({ ...game, id: stemOf(game.id) }, Object.keys(game).sort());
}

/** The finished branches of these suspended games, without their replays. */
export function endingsOf(profiles: readonly Profile[], games: readonly Branch[]): Branch[] {
  const trees = new Set(games.map(treeOf));
  return profiles
    .flatMap((profile) =>
      profile.games.map(({ id, date }) => ({ id, date, profileId: profile.id })),
    )
    .filter((ending) => trees.has(treeOf(ending)));
}

/**
 * The suspended games that no other branch has gone beyond. Of two that are level, the first.
 *
 * @param isApart Whether a game is known not to lead to an ending whose replay is gone.
 */
export function openBranches(
  suspended: readonly SuspendedGame[],
  endings: readonly Branch[],
  isApart: (game: SuspendedGame, ending: Branch) => boolean = () => true,
): SuspendedGame[] {
  const [siblingsOf, endsOf] = [byTree(suspended), byTree(endings)];
  const outlives = (game: SuspendedGame): boolean =>
    endsOf(game).every((end) => (end.replay ? !leadsTo(game, end) : isApart(game, end)));
  return suspended.filter((game) => {
    const siblings = siblingsOf(game);
    const own = siblings.indexOf(game);
    const isBehind = siblings.some(
      (other, index) => leadsTo(game, other) && (index < own || !leadsTo(other, game)),
    );
    return !isBehind && siblings.some((start) => leadsTo(start, game) && outlives(start));
  });
}

/** Gives those of these branches that are of the same game as another. */
export function byTree<Each extends Branch>(all: readonly Each[]): (branch: Branch) => Each[] {
  const trees = new Map<string, Each[]>(all.map((branch) => [treeOf(branch), []]));
  for (const branch of all) trees.get(treeOf(branch))?.push(branch);
  return (branch) => trees.get(treeOf(branch)) ?? [];
}

/** Whether playing on from the first branch can give the second. */
export function leadsTo(earlier: SuspendedGame, later: Branch): boolean {
  if (!later.replay || treeOf(earlier) !== treeOf(later)) return false;
  const whole = inputsOf(later.replay);
  return inputsOf(earlier.replay).every((inputs, side) => begins(inputs, whole[side] ?? ''));
}

/** Both are as a game records them, so only the last run of the shorter can differ, in length. */
function begins(start: string, whole: string): boolean {
  if (start === whole || start === '') return true;
  const lastRun = start.lastIndexOf(' ') + 1;
  if (!whole.startsWith(start.slice(0, lastRun))) return false;
  const [frames, buttons] = start.slice(lastRun).split(':');
  const [theirFrames, theirButtons] = whole.slice(lastRun).split(/[: ]/, 2);
  return buttons === theirButtons && Number(frames) <= Number(theirFrames);
}
