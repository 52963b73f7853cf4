import type { Direction } from '../button.ts';
import { copyList, listOf } from '../copy.ts';
import type { Teller } from '../events.ts';
import type { GameResult } from '../game.ts';
import type { Field } from './field.ts';
import { type HandlingRules, handlingRules, type Tuning } from './handling.ts';
import type { Randomizer } from './randomizer.ts';

/** In the order of the cartridge's mode byte. */
export const DX_MODES = ['marathon', 'ultra', '40lines'] as const;
export type DxMode = (typeof DX_MODES)[number];

/** The player's standing before this game. */
export interface DxProfile {
  power: number;
  games: number;
}

export const DX_PHASES = ['entry', 'falling', 'clearing', 'over'] as const;
export type DxPhase = (typeof DX_PHASES)[number];

/** What a game is given at its start and never changes. Clones share it. */
export interface DxConfig extends Readonly<Tuning> {
  readonly mode: DxMode;
  readonly profile: DxProfile;
  /** The letters of `start.pieces`. */
  readonly pieces: string;
}

const NO_CLEARS = listOf(4, 0);

/**
 * All that a game holds. An address is the cartridge's, where one is published. The 32-bit
 * values are held signed, so that no step has to box a number; `>>> 0` gives their true value.
 */
export class DxState {
  // These are only declared, so that they never hold `undefined` and V8 need not check them.
  declare config: DxConfig;
  /** The config's handling. */
  declare rules: HandlingRules;
  /** $AD02. */
  declare readonly field: Field;
  declare readonly randomizer: Randomizer;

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
  /** Singles, doubles, triples and Tetrises; 16 bits each. $AC10. */
  readonly clears: number[] = NO_CLEARS.slice();

  /** The active piece, which means something only in `falling`. Set it by `bringIn`. $AF85, $AF80, $AF81, $AF82. */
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
  /** `Button.Down` while the soft drop is armed, or else 0. */
  armed = 0;
  /** Frames to the next automatic shift. */
  das = 0;
  /** Frames that the piece has hung in its row. */
  fall = 0;
  /** Frames that the piece has rested since its lock delay last began. */
  rest = 0;
  /** Rows of a soft drop that are still to be scored, where they score at the lock. */
  dropped = 0;

  /** These four follow from the rest, and are worked out once in `movement.ts`. */
  blockedRows = 0;
  gravity = 0;
  dropFrames = 0;
  lockFrames = 0;

  /** These two mean something only in `over`. */
  power = 0;
  profilePower = 0;

  tell: Teller['tell'] = undefined;

  constructor(
    config: DxConfig,
    field: Field,
    randomizer: Randomizer,
    rules: HandlingRules = handlingRules(config.handling),
  ) {
    this.config = config;
    this.rules = rules;
    this.field = field;
    this.randomizer = randomizer;
  }

  get resting(): boolean {
    return (this.blockedRows & (2 << this.y)) !== 0;
  }

  /**
   * Copies all but the set-up, the field and what is still to be dealt. Searches spend much of
   * their time here, so it names each field, and a test finds any that it leaves out.
   */
  copyCounters(other: DxState): void {
    this.frame = other.frame;
    this.phase = other.phase;
    this.result = other.result;
    this.timer = other.timer;
    this.level = other.level;
    this.score = other.score;
    this.shownScore = other.shownScore;
    this.lines = other.lines;
    this.cappedLines = other.cappedLines;
    this.softDrop = other.softDrop;
    this.piece = other.piece;
    this.x = other.x;
    this.y = other.y;
    this.rotation = other.rotation;
    this.next = other.next;
    this.held = other.held;
    this.direction = other.direction;
    this.armed = other.armed;
    this.das = other.das;
    this.fall = other.fall;
    this.rest = other.rest;
    this.dropped = other.dropped;
    this.blockedRows = other.blockedRows;
    this.gravity = other.gravity;
    this.dropFrames = other.dropFrames;
    this.lockFrames = other.lockFrames;
    this.power = other.power;
    this.profilePower = other.profilePower;
    copyList(other.clears, this.clears);
  }

  copyFrom(other: DxState): void {
    this.config = other.config;
    this.rules = other.rules;
    copyList(other.field, this.field);
    Object.assign(this.randomizer, other.randomizer);
    this.dealt = other.dealt;
    this.copyCounters(other);
  }

  clone(): DxState {
    const copy = new DxState(this.config, this.field.slice(), { ...this.randomizer }, this.rules);
    copy.dealt = this.dealt;
    copy.copyCounters(this);
    return copy;
  }
}
