import type { DxSetup, DxStart } from '../dx/setup.ts';
import type { VersusSavedState } from './save.ts';

/** A checked set-up. Both sides get the level in every round, and the position in the first. */
export interface VersusSetup extends Omit<DxSetup, 'mode' | 'start'> {
  mode: 'versus';
  start: DxStart | { state: VersusSavedState };
}
