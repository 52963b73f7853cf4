// What the experiments share: the moments that they start from, and the results that they build on.

import { Button } from '../../../src/engine/button.ts';
import { TOP_LEVEL } from '../../../src/engine/dx/counters.ts';
import { COLUMNS, ROWS } from '../../../src/engine/dx/field.ts';
import { counted } from '../../../src/text/numbers.ts';
import type { Moment } from '../../emulators/rewindable-wasmboy.ts';
import { attempt, once, steady, Unmeasurable } from './findings.ts';
import { type Cell, LOW, MID_AIR, type Rig, type Span } from './rig.ts';

/** Where an upright I stands when its box is in the middle. */
const WELL = MID_AIR.x + 2;
/** A game begun at level 29 needs 75 to rise. */
const TETRISES_A_LEVEL = 80;
const INPUT_PATIENCE = 10;

/** Whole rows from this one down, but for one column. */
export function rowsFrom(top: number, gap: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) if (x !== gap) cells.push([x, y]);
  }
  return cells;
}

export class Survey {
  readonly rig: Rig;
  readonly startLevel: number;
  /** A spawn over an empty field, in the game as it was found. */
  readonly start: () => Moment;
  /** Such a spawn at a level, which is reached by clearing lines. */
  readonly level: (level: number) => Moment;
  /** Frames a row at a level. */
  readonly gravity: (level: number) => number | string;
  /** Frames from a press to the one on which it acts. */
  readonly inputDelay: () => number;

  /** The rig's game has a piece falling. */
  constructor(rig: Rig) {
    this.rig = rig;
    this.startLevel = this.levelNow;
    const found = rig.save();
    this.start = once(() => this.#freshSpawn(found));
    this.level = once((level) => this.#climbTo(level));
    this.gravity = once((level) => {
      rig.restore(this.level(level));
      return this.framesARow(0);
    });
    this.inputDelay = once(() => {
      rig.restore(this.start());
      for (let delay = 0; delay < INPUT_PATIENCE; delay++) {
        if (rig.hover(Button.Right) !== 0) return delay;
      }
      throw new Unmeasurable('Right did not move a piece in mid-air');
    });
  }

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

  /** The first level at which a piece hangs for more than so many frames a row. */
  slowerThan(frames: number): number | undefined {
    for (const level of this.levels()) if (Number(this.gravity(level)) > frames) return level;
    return undefined;
  }

  /** Times the falls of a piece that has just spawned. The first row may be cut short. */
  framesARow(buttons: number): number | string {
    const { rig } = this;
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

  /** Drops an upright I into a well so deep, up to its lock. */
  dropIntoWell(rows: number): void {
    this.rig.summon('I', 1);
    this.rig.paint(rowsFrom(ROWS - rows, WELL));
    this.rig.move(MID_AIR.x, LOW);
    this.rig.untilLock(Button.Down);
  }

  /** Clears 0–4 lines, and empties the field at the next spawn. It gives the time from the lock. */
  clear(rows: number): Span {
    const { rig } = this;
    const before = rig.memory.read().lines;
    this.dropIntoWell(rows);
    const span = rig.untilSpawn();
    const cleared = (rig.memory.read().lines - before) & 0xffff;
    if (cleared !== rows) {
      throw new Unmeasurable(`${counted(rows, 'full row')} counted as ${counted(cleared, 'line')}`);
    }
    rig.paint();
    return span;
  }

  /** The piece that was found may have been moved, or stand on a preset field. */
  #freshSpawn(found: Moment): Moment {
    const { rig } = this;
    rig.restore(found);
    rig.paint();
    // A shift makes the game look again at what the piece stands on, and lets go of the rest.
    rig.move(MID_AIR.x, MID_AIR.y);
    rig.tick(Button.Right);
    if (rig.memory.phase === 'falling') rig.untilLock(Button.Down);
    rig.paint();
    rig.untilSpawn();
    rig.paint();
    return rig.save();
  }

  #climbTo(level: number): Moment {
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
  }
}
