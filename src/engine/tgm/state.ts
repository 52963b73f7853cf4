import type { Direction } from '../button.ts';
import { copyList, listOf } from '../copy.ts';
import type { Teller } from '../events.ts';
import type { GameResult } from '../game.ts';
import type { Field } from './field.ts';
import { EVERY_TGM_MODE, type TgmKicks, type TgmMode } from './modes.ts';
import type { Randomizer } from './randomizer.ts';

export const TGM_PHASES = ['ready', 'falling', 'flash', 'clearing', 'entry', 'over'] as const;
export type TgmPhase = (typeof TGM_PHASES)[number];

/** What a game is given at its start and never changes. Clones share it. */
export interface TgmConfig {
  readonly mode: TgmMode;
  readonly kicks: TgmKicks;
  /** The letters of `start.pieces`. */
  readonly pieces: string;
}

const NO_GATES = listOf(3, false);

/** All that a game holds. */
export class TgmState {
  config: TgmConfig;
  readonly field: Field;
  readonly randomizer: Randomizer;

  frame = 0;
  /** Frames since READY and GO. */
  clock = 0;
  phase: TgmPhase = 'ready';
  result: GameResult | null = null;
  /** Frames left in a phase other than `falling`. */
  timer: number = EVERY_TGM_MODE.readyDelay;

  level = 0;
  score = 0;
  lines = 0;
  combo = 1;
  /** Whether each GM gate has been passed. */
  readonly gates: boolean[] = NO_GATES.slice();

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

  tell: Teller['tell'] = undefined;

  constructor(config: TgmConfig, field: Field, randomizer: Randomizer) {
    this.config = config;
    this.field = field;
    this.randomizer = randomizer;
  }

  /** Copies all but the set-up, the field and what is still to be dealt. */
  copyCounters(other: TgmState): void {
    this.frame = other.frame;
    this.clock = other.clock;
    this.phase = other.phase;
    this.result = other.result;
    this.timer = other.timer;
    this.level = other.level;
    this.score = other.score;
    this.lines = other.lines;
    this.combo = other.combo;
    this.piece = other.piece;
    this.x = other.x;
    this.y = other.y;
    this.rotation = other.rotation;
    this.gravity = other.gravity;
    this.count = other.count;
    this.rest = other.rest;
    this.soft = other.soft;
    this.floorKicked = other.floorKicked;
    this.next = other.next;
    this.held = other.held;
    this.direction = other.direction;
    this.das = other.das;
    copyList(other.gates, this.gates);
  }

  copyFrom(other: TgmState): void {
    this.config = other.config;
    copyList(other.field, this.field);
    this.dealt = other.dealt;
    this.randomizer.state = other.randomizer.state;
    this.randomizer.started = other.randomizer.started;
    this.randomizer.history.set(other.randomizer.history);
    this.copyCounters(other);
  }

  clone(): TgmState {
    const randomizer = { ...this.randomizer, history: this.randomizer.history.slice() };
    const copy = new TgmState(this.config, this.field.slice(), randomizer);
    copy.dealt = this.dealt;
    copy.copyCounters(this);
    return copy;
  }
}
