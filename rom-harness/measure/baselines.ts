// What the experiments share: the moments that they start from, and the results that they build on.

import { Button } from '../../src/engine/button.ts';
import { TOP_LEVEL } from '../../src/engine/dx/counters.ts';
import { ROWS } from '../../src/engine/dx/field.ts';
import { TOP_SPEED_LEVEL } from '../../src/engine/dx/timing.ts';
import { type Cell, COLUMNS } from '../../src/engine/rule-set.ts';
import { counted } from '../../src/text/numbers.ts';
import type { SaveState } from '../emulators/emulator.ts';
import { attempt, exact, once, PLAYS_ALIKE, steady, Unmeasurable } from './findings.ts';
import { type Duration, type ExperimentRig, LOW, MID_AIR } from './rig.ts';

/** Where an upright I stands when its box is in the middle. */
const WELL = MID_AIR.x + 2;
/** A game begun at level 29 needs 75 to rise. */
const TETRISES_A_LEVEL = 80;
const LONGEST_INPUT_DELAY = 10;

/** Whole rows from this one down, but for one column. */
function rowsFrom(top: number, gap: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) if (x !== gap) cells.push([x, y]);
  }
  return cells;
}

export class Baselines {
  readonly rig: ExperimentRig;
  readonly startLevel: number;
  readonly #found: SaveState;

  /** The rig's game has a piece falling. */
  constructor(rig: ExperimentRig) {
    this.rig = rig;
    this.startLevel = this.levelNow;
    this.#found = rig.save();
  }

  /** A spawn over an empty field. The piece that was found may have moved, or stand on a preset one. */
  readonly start = once((): SaveState => {
    const { rig } = this;
    rig.restore(this.#found);
    rig.paint();
    // A shift makes the game look again at what the piece stands on, and lets go of the rest.
    rig.move(MID_AIR.x, MID_AIR.y);
    rig.tick(Button.Right);
    rig.ticksToLock(Button.Down);
    rig.paint();
    rig.untilSpawn();
    rig.paint();
    return rig.save();
  });

  /** Such a spawn at a level, which is reached by clearing lines. */
  readonly level = once((level: number): SaveState => {
    if (level === this.startLevel) return this.start();
    if (level < this.startLevel) {
      throw new Unmeasurable(`the game began at level ${this.startLevel}`);
    }
    this.rig.restore(this.level(level - 1));
    for (let tetrises = 0; tetrises < TETRISES_A_LEVEL; tetrises++) {
      this.clear(4);
      if (this.levelNow === level) return this.rig.save();
      if (this.levelNow !== level - 1) {
        throw new Unmeasurable(`the level went from ${level - 1} to ${this.levelNow}`);
      }
    }
    throw new Unmeasurable(`the level stayed at ${level - 1} for ${TETRISES_A_LEVEL * 4} lines`);
  });

  /** Frames a row at a level. */
  readonly gravity = once((level: number) => this.framesARow(level, 0));
  /** The same, for an experiment that builds on it. */
  readonly exactGravity = (level: number): number =>
    exact(this.gravity(level), `gravity at level ${level}`);

  /** Frames from a landing on the bare floor to the lock, at a level. */
  readonly rest = once((level: number) => this.landAndLock(level, 0));

  /** Frames from a spawn to the first fall, at a level. */
  readonly hang = once((level: number): number => {
    this.rig.restore(this.level(level));
    return this.rig.untilFall().ticks;
  });
  /** The same, with Down held. */
  readonly dropHang = once(
    (level: number) => this.firstFall(level, Button.Down, Button.Down).ticks,
  );

  /** Frames from a press to the one on which it acts. */
  readonly inputDelay = once((): number => {
    this.rig.restore(this.start());
    for (let delay = 0; delay < LONGEST_INPUT_DELAY; delay++) {
      if (this.rig.hover(Button.Right) !== 0) return delay;
    }
    throw new Unmeasurable('Right did not move a piece in mid-air');
  });

  get levelNow(): number {
    return Number(this.rig.memory.read().level);
  }

  /** The levels that can be reached, from the first up. It climbs no further than it is asked. */
  *levels(): Generator<number, void> {
    this.start();
    for (let level = this.startLevel; level <= TOP_LEVEL; level++) {
      if (attempt(() => this.level(level)) instanceof Unmeasurable) return;
      yield level;
    }
  }

  /** Whether the levels reached leave no value of a timing unseen. */
  get reachesEverySpeed(): boolean {
    return this.startLevel === 0 && [...this.levels()].includes(TOP_SPEED_LEVEL);
  }

  /** For a rule whose values play alike, for this reason, at the levels that were reached. */
  alike(reason: string): Unmeasurable {
    const end = this.reachesEverySpeed ? PLAYS_ALIKE : 'at the levels that were reached';
    return new Unmeasurable(`${reason}, ${end}`);
  }

  levelWhere(holds: (level: number) => boolean | undefined): number | undefined {
    for (const level of this.levels()) if (holds(level)) return level;
    return undefined;
  }

  /** The first of the levels at which this is enough, or else at which it is greatest. */
  levelWithMost(amount: (level: number) => number, enough: number = Infinity): number {
    return (
      this.levelWhere((level) => amount(level) >= enough) ??
      [...this.levels()].reduce((best, level) => (amount(level) > amount(best) ? level : best))
    );
  }

  /** The first level at which a piece hangs for more than so many frames a row. */
  slowerThan(frames: number): number | undefined {
    return this.levelWhere((level) => Number(this.gravity(level)) > frames);
  }

  /** The first level at which a press acts before the next fall. */
  get calmLevel(): number {
    const level = this.slowerThan(this.inputDelay() + 1);
    if (level !== undefined) return level;
    throw new Unmeasurable('gravity is too fast to tell a move from a fall');
  }

  /** A piece in mid-air just after a fall, at that level. */
  pose(piece: string, rotation: number): SaveState {
    const { rig } = this;
    rig.restore(this.level(this.calmLevel));
    rig.placeInMidAir(piece, rotation);
    rig.untilFall();
    return rig.save();
  }

  /**
   * Plays so many frames, with these buttons pressed in time to act on the last of them. The input
   * delay must be measured already, as measuring it rewinds the game.
   */
  pressOn(frame: number, buttons: number): void {
    const early = frame - this.inputDelay();
    for (let tick = 1; tick <= frame; tick++) this.rig.tick(tick === early ? buttons : 0);
  }

  /** Keeps the piece in mid-air until just before that frame, with the buttons on their way. */
  hoverUpTo(frame: number, buttons: number): void {
    const early = frame - this.inputDelay();
    for (let tick = 1; tick < frame; tick++) this.rig.hover(tick < early ? 0 : buttons);
  }

  /** Lets an O fall on to a floor at this row, and leaves it on the frame of its landing. */
  land(level: number, floor: number, buttons = 0): void {
    const { rig } = this;
    const delay = buttons === 0 ? 0 : this.inputDelay();
    rig.restore(this.level(level));
    rig.placeInMidAir('O', 0);
    for (let tick = 0; tick < delay; tick++) rig.hover(buttons);
    rig.paint(rowsFrom(floor, COLUMNS - 1));
    rig.move(MID_AIR.x, floor - 4);
    rig.untilFall(buttons);
  }

  /** Frames from a landing on the bare floor to the lock, with these buttons held since mid-air. */
  landAndLock(level: number, buttons: number): number {
    this.land(level, ROWS, buttons);
    return this.rig.ticksToLock(buttons);
  }

  /**
   * The frames from a T's spawn to its first fall, with `first` acting on the first of them and
   * `later` on the others, and whether that first frame shifted or turned it.
   */
  firstFall(level: number, first: number, later: number): { ticks: number; steered: boolean } {
    const { rig } = this;
    const delay = this.inputDelay();
    /** What to hold on a frame, counted from the spawn's. */
    const held = (frame: number): number =>
      frame + delay > 1 ? later : frame + delay === 1 ? first : 0;
    rig.restore(this.level(level));
    if (delay > 0) {
      // A late press has to come before the spawn, so this takes the next piece.
      this.landAndLock(level, 0);
      const locked = rig.save();
      const entry = rig.untilSpawn().ticks;
      if (entry < delay) throw new Unmeasurable('a press comes too late for a new piece');
      rig.restore(locked);
      for (let frame = 1 - entry; frame <= 0; frame++) rig.tick(held(frame));
    }
    // An O may not turn at all.
    rig.swapFor('T');
    const before = rig.memory.active();
    rig.tick(held(1));
    const { x, y, rotation } = rig.memory.active();
    const ticks = y > before.y ? 1 : 1 + rig.untilFall(later).ticks;
    return { ticks, steered: x !== before.x || rotation !== before.rotation };
  }

  /** Times the falls of a new piece. The first row may be cut short. */
  framesARow(level: number, buttons: number): number | string {
    const { rig } = this;
    rig.restore(this.level(level));
    rig.untilFall(buttons);
    const samples: number[] = [];
    for (let total = 0; samples.length < 3 || (total < 24 && samples.length < 10); ) {
      const { y } = rig.memory.active();
      const { ticks } = rig.untilFall(buttons);
      const rows = rig.memory.active().y - y;
      if (rows !== 1) return `${counted(rows, 'row')} at once`;
      samples.push(ticks);
      total += ticks;
    }
    return steady(samples);
  }

  /** Puts an upright I one row short of the bottom of a well so deep. */
  placeInWell(rows: number): void {
    this.rig.placeInMidAir('I', 1);
    this.rig.paint(rowsFrom(ROWS - rows, WELL));
    this.rig.move(MID_AIR.x, LOW);
  }

  /** Clears 0–4 lines, and empties the field at the next spawn. It gives the time from the lock. */
  clear(rows: number): Duration {
    const { rig } = this;
    const before = rig.memory.read().lines;
    this.placeInWell(rows);
    rig.untilLock(Button.Down);
    const span = rig.untilSpawn();
    const cleared = (rig.memory.read().lines - before) & 0xffff;
    if (cleared !== rows) {
      throw new Unmeasurable(`${counted(rows, 'full row')} counted as ${counted(cleared, 'line')}`);
    }
    rig.paint();
    return span;
  }
}
