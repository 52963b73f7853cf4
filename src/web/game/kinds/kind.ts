import type { ComponentChildren, JSX } from 'preact';
import type { RulesName } from '../../../engine/rule-set.ts';
import type { Profile } from '../../../profiles/profile.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Choices } from '../choices.ts';

/** What a game is started from. */
export type Plan = Pick<SuspendedGame, 'replay' | 'opponent'>;

/** What the menus and the results need to know of one kind of game. */
export interface Kind<Result extends GameRecord = GameRecord, Played extends Replay = Replay> {
  rules: RulesName;
  /** Its cards on the mode screen. */
  games: readonly { id: GameRecord['kind']; name: string; blurb: string }[];
  /** By a replay's `mode`. */
  modeNames: Record<string, string>;
  /** Stands before the mode in a downloaded replay's name. */
  filePrefix?: string;
  /** Whether the rules count down to the start, so that the page need not. */
  hasCountdown?: boolean;

  Options(chosen: Choices): JSX.Element;
  /** `undefined` while these choices cannot be played. */
  plan(chosen: Choices, profiles: readonly Profile[]): Plan | undefined;
  /** What each new game takes afresh, even a retry. */
  startingNow?(profile: Profile): Partial<Played>;

  /** Follows the game's name, and sets its table apart. */
  variant(game: Result): string;
  headline(game: Result): string;
  /** The small print in a list of games. */
  details(game: Result): string[];
  /** The words of the celebration that a game has earned, if any. */
  cheer(game: Result, isNewRecord: boolean): string | undefined;
  /** The lines as the game's screen shows them, if that differs. */
  shownLines?(lines: number): number;
  /** What the result does to the profile, above the buttons. */
  Standing?(props: { game: Result; replay: Played; isSaved: boolean }): ComponentChildren;
  /** More about the result, below everything else. */
  Breakdown?(props: { game: Result }): ComponentChildren;
}

/** The celebration of a game for one. */
export function soloCheer(isNewRecord: boolean, isGood: boolean): string | undefined {
  if (isNewRecord) return 'NEW RECORD!';
  return isGood ? 'WELL PLAYED!' : undefined;
}
