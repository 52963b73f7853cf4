import type { Direction } from '../button.ts';
import type { GameResult } from '../game.ts';
import type { Field } from './field.ts';
import type { Randomizer } from './randomizer.ts';
import type { DxMode, DxProfile } from './setup.ts';
import type { DxTiming } from './timing.ts';

export const DX_PHASES = ['entry', 'falling', 'clearing', 'over'] as const;
export type DxPhase = (typeof DX_PHASES)[number];

/** What a game is given at its start and never changes. Clones share it. */
export interface DxConfig {
  readonly mode: DxMode;
  readonly timing: DxTiming;
  readonly profile: DxProfile;
  /** The letters of `start.pieces`. */
  readonly pieces: string;
}

/**
 * All that a game holds. An address is the cartridge's, where one is published. The 32-bit
 * values are held signed, so that no step has to box a number; `>>> 0` gives their true value.
 */
export class DxState {
  config: DxConfig;
  /** $AD02. */
  field: Field;
  randomizer: Randomizer;

  /** 32 bits, signed. */
  frame = 0;
  /** $AC0F, with the result. */
  phase: DxPhase = 'entry';
  result: GameResult | null = null;
  /** Frames left in `entry` or `clearing`, or in `falling` of the wait before the first fall. */
  timer = 0;

  /** $AF97. */
  level = 0;
  /** 32 bits, signed. $AC26. */
  score = 0;
  /** $AF89. */
  shownScore = 0;
  /** 16 bits. $AC24. */
  lines = 0;
  /** $AF8D. */
  cappedLines = 0;
  /** Rows fallen in soft drops; 16 bits. $AFB2. */
  softDrop = 0;
  /** Singles, doubles, triples and Tetrises. $AC10. */
  clears: Uint16Array = new Uint16Array(4);

  /** The active piece, which means something only in `falling`. $AF85, $AF80, $AF81, $AF82. */
  piece = 0;
  x = 0;
  y = 0;
  rotation = 0;
  /** The preview. $AF84. */
  next = 0;
  /** How many of `start.pieces` are dealt. */
  dealt = 0;

  /** The last frame's buttons, of those that the rules read. */
  held = 0;
  direction: Direction = 0;
  /** Whether Down was pressed since the last lock. */
  armed = false;
  /** Frames to the next automatic shift. */
  das = 0;
  /** Frames that the piece has hung in its row. */
  fall = 0;
  /** Frames that the piece has rested in its row. */
  rest = 0;

  /** These two mean something only in `over`. */
  power = 0;
  profilePower = 0;

  constructor(config: DxConfig, field: Field, randomizer: Randomizer) {
    this.config = config;
    this.field = field;
    this.randomizer = randomizer;
  }

  copyFrom(other: DxState): void {
    Object.assign(this, other.clone());
  }

  clone(): DxState {
    const copy = Object.assign(new DxState(this.config, this.field, this.randomizer), this);
    copy.field = this.field.slice();
    copy.clears = this.clears.slice();
    copy.randomizer = { ...this.randomizer };
    return copy;
  }
}
