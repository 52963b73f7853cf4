import type { ActivePiece } from '../../../engine/game.ts';
import type { AnyGame } from '../../../engine/index.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';

export interface Verdict {
  passed: boolean;
  words: string;
}

export interface Drill {
  goal: string;
  hint: string;
  /** Drawn as an outline in the field. */
  target?: ActivePiece;
  /** The inputs that pass it, from where the player takes over. */
  solution: string;
  /** How far the player has got. */
  progress?(game: AnyGame): string;
  /** Asked after each frame, until it answers. */
  judge(game: AnyGame): Verdict | undefined;
}

/** How one go at a practice ended. */
export interface Attempt {
  replay: Replay;
  record: GameRecord;
  verdict?: Verdict;
}
