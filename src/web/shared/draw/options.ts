import type { DxMode } from '../../../engine/dx/state.ts';
import type { DxView } from '../../../engine/dx/view.ts';
import type { ActivePiece } from '../../../engine/game.ts';
import type { TgmView } from '../../../engine/tgm/view.ts';
import type { VersusView } from '../../../engine/versus/view.ts';

export type AnyView = DxView | VersusView | TgmView;

/** What a picture needs beyond a trace line. */
export interface DrawOptions {
  /** Ultra's clock and the lines of 40 Lines count down. */
  mode?: DxMode;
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
