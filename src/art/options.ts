import type { ActivePiece } from '../engine/game.ts';

/** What a picture needs beyond a trace line. */
export interface DrawOptions {
  /** Ultra's clock and the lines of 40 Lines count down. */
  mode?: string;
  patterns?: boolean;
  /** Whether cleared rows and locked pieces may turn white. */
  flash?: boolean;
  /** How far each side's line clear has got, from 0 to 1. */
  clearing?: readonly number[];
  /** The piece that has just locked. */
  locked?: ActivePiece;
  hideField?: boolean;
  hideNext?: boolean;
  /** A word across the player's field, in capitals. */
  banner?: string;
}
