import type { ComponentChildren, JSX } from 'preact';
import type { Cheer, Grandeur } from '../../../art/celebration.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import type { Profile } from '../../../profiles/profile.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Choices } from './choices.ts';

/** What a game is started from. */
export type Plan = Pick<SuspendedGame, 'replay' | 'opponent' | 'pair'>;

/** What the menus and the results need to know of one kind of game. */
export interface Kind<Result extends GameRecord = GameRecord, Played extends Replay = Replay> {
  rules: RulesName;
  /** Its cards on the mode screen. */
  games: readonly { id: GameRecord['kind']; name: string; blurb: string }[];
  /** By a replay's `mode`. */
  modeNames: Record<string, string>;
  /** Tells its replays from those of another kind with the same rules and mode. */
  owns?(replay: Replay): boolean;
  /** Stands before the mode in a downloaded replay's name. */
  filePrefix?: string;

  Options(chosen: Choices): JSX.Element;
  /** `undefined` while these choices cannot be played. */
  plan(chosen: Choices, profiles: readonly Profile[], player: Profile): Plan | undefined;
  /** What each new game takes afresh, even a retry. */
  startingNow?(profile: Profile): Partial<Played>;

  /** Follows the game's name, and sets its table apart. */
  variant(game: Result): string;
  headline(game: Result): string;
  /** The small print in a list of games. */
  details(game: Result): string[];
  /** The celebration that a game has earned, if any. */
  cheer(game: Result, isNewRecord: boolean): Cheer | undefined;
  /** The lines as the game's screen shows them, if that differs. */
  shownLines?(lines: number): number;
  /** What the result does to the profile, above the buttons. */
  Standing?(props: { game: Result; replay?: Played; isSaved: boolean }): ComponentChildren;
  /** More about the result, below everything else. */
  Breakdown?(props: { game: Result }): ComponentChildren;
}

/**
 * The celebration of a game for one.
 *
 * @param marks Whether it has reached each of up to three ever higher marks.
 */
export function soloCheer(isNewRecord: boolean, marks: readonly boolean[]): Cheer | undefined {
  const reached = marks.filter(Boolean).length;
  const grandeur = Math.max(reached, 1) as Grandeur;
  if (isNewRecord) return { words: 'NEW RECORD!', grandeur };
  return reached > 0
    ? { words: ['WELL PLAYED!', 'SPLENDID!', 'MASTERFUL!'][reached - 1], grandeur }
    : undefined;
}

/** Keeps a name that reads from right to left from reordering the text around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
