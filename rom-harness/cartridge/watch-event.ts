// What a watch tells of each video frame.

import type { DxSavedState } from '../../src/engine/dx/save.ts';
import type { Divergence } from '../compare/comparison.ts';
import type { Published } from '../sides/cartridge-machine.ts';

/** Its `frame` counts video frames from power-on. */
export interface CartridgeDivergence extends Omit<Divergence, 'engine' | 'rom'> {
  engine: Published;
  rom: Published;
  /** Single changes under which the engine would have done as the ROM did, such as `dropAnew: no`. */
  fits: string[];
  /** The engine at the last spawn that both sides had, and the buttons up to this frame. */
  fromSpawn: { state: DxSavedState; inputs: string };
}

/** Why nothing is being compared. All but the first end at the next spawn. */
export type Waiting = 'menus' | 'divergence' | 'pause' | 'implausible' | 'unknown';

export type WatchEvent =
  | { kind: 'waiting'; reason: Waiting }
  /** A piece has spawned, and the engine has taken the ROM's state. */
  | { kind: 'attached' }
  | { kind: 'matched' }
  /** After a lock. The next spawn, or the game's end, will tell whether this frame matched. */
  | { kind: 'between' }
  /** The ROM dropped this frame of a game. */
  | { kind: 'lag' }
  | { kind: 'diverged'; divergence: CartridgeDivergence }
  /** Told once a game. `matched` is whether the engine followed it to this end. */
  | { kind: 'over'; matched: boolean };
