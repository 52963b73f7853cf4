import type { ActivePiece } from '../engine/game.ts';
import type { RuleSet } from '../engine/rule-set.ts';

/** What a picture needs beyond a trace line. */
export interface DrawOptions {
  /** The game's own, where a variant has other colours or shows more rows. */
  ruleSet?: RuleSet;
  /** Ultra's clock and the lines of 40 Lines count down. */
  mode?: string;
  patterns?: boolean;
  /** Whether cleared rows and locked pieces may turn white. */
  flash?: boolean;
  /** How far each side's line clear has got, from 0 to 1. */
  clearing?: readonly number[];
  /** The piece that has just locked. */
  locked?: ActivePiece;
  /** Where a drill wants the piece. */
  target?: ActivePiece;
  hideField?: boolean;
  hideNext?: boolean;
  /** Words across the player's field, in capitals, and across the opponent's. */
  banner?: string;
  opponentBanner?: string;
  /** Up to three capitals over each field of a match. */
  sideNames?: readonly string[];
}
