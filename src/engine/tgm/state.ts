import type { Direction } from '../button.ts';
import type { GameResult } from '../game.ts';
import type { Field } from './field.ts';
import type { Randomizer } from './randomizer.ts';
import type { TgmKicks, TgmMode } from './setup.ts';
import { READY_FRAMES } from './timing.ts';

export const TGM_PHASES = ['ready', 'falling', 'flash', 'clearing', 'entry', 'over'] as const;
export type TgmPhase = (typeof TGM_PHASES)[number];

/** What a game is given at its start and never changes. Clones share it. */
export interface TgmConfig {
  readonly mode: TgmMode;
  readonly kicks: TgmKicks;
  /** The letters of `start.pieces`. */
  readonly pieces: string;
}

/** All that a game holds. */
export class TgmState {
  config: TgmConfig;
  field: Field;
  randomizer: Randomizer;

  frame = 0;
  /** Frames since READY and GO. */
  clock = 0;
  phase: TgmPhase = 'ready';
  result: GameResult | null = null;
  /** Frames left in a phase other than `falling`. */
  timer: number = READY_FRAMES;

  level = 0;
  score = 0;
  lines = 0;
  combo = 1;
  /** Whether each GM gate has been passed. */
  gates: boolean[] = [false, false, false];

  /** The active piece, which means something only in `falling`. */
  piece = 0;
  x = 0;
  y = 0;
  rotation = 0;
  /** Its gravity, in 256ths of a row a frame, and the 256ths that it has still to fall. */
  gravity = 0;
  count = 0;
  /** Frames that it has rested in its row. */
  rest = 0;
  /** Frames that it has been soft-dropped. */
  soft = 0;
  /** Whether it has had its one floor kick. */
  floorKicked = false;
  /** The preview. */
  next = 0;
  /** How many of `start.pieces` are dealt. */
  dealt = 0;

  /** The last frame's buttons, of those that the rules read. */
  held = 0;
  /** The direction at the last charge, which need not be the last frame's. */
  direction: Direction = 0;
  das = 0;

  /** The sound that the last step called for. No rule reads it, and it is not saved. */
  sound: 'initialRotation' | 'landing' | null = null;

  constructor(config: TgmConfig, field: Field, randomizer: Randomizer) {
    this.config = config;
    this.field = field;
    this.randomizer = randomizer;
  }

  copyFrom(other: TgmState): void {
    Object.assign(this, other.clone());
  }

  clone(): TgmState {
    const copy = Object.assign(new TgmState(this.config, this.field, this.randomizer), this);
    copy.field = this.field.slice();
    copy.gates = [...this.gates];
    copy.randomizer = { ...this.randomizer, history: this.randomizer.history.slice() };
    return copy;
  }
}
