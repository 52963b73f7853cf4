// A suspended game can be exported and played on in two places. It then has two branches with one
// id. Both are kept, and the one that arrives later gets an id that still shows where it came from.

import { inputsOf } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { newId } from './profile.ts';
import type { GameRecord } from './records.ts';

/** What the ids of all branches of one game begin with. It is the whole of a `newId`. */
export const stemOf = (id: string): string => id.slice(0, 24).padEnd(24, 'x');

export const branchId = (id: string): string => stemOf(id) + newId().slice(0, 16);

/** The same for two records of one ending of one game, whichever branch's id each has. */
export function endingOf(game: GameRecord): string {
  return JSON.stringify({ ...game, id: stemOf(game.id) }, Object.keys(game).sort());
}

/** Whether playing on from the first replay of a game can give the second. */
export function leadsTo(earlier: Replay, later: Replay): boolean {
  return inputsOf(earlier).every((inputs, side) => begins(inputs, inputsOf(later)[side] ?? ''));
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
