// All that an experiment may do to a ROM: hold buttons, rewind, read the published addresses, and
// write to the field and the active piece's four bytes.

import { Button } from '../../src/engine/button.ts';
import { ROWS } from '../../src/engine/dx/field.ts';
import { LONGEST_DELAY } from '../../src/engine/dx/timing.ts';
import { type Cell, COLUMNS } from '../../src/engine/rule-set.ts';
import { grouped } from '../../src/text/numbers.ts';
import { RomError, type SaveState } from '../emulators/emulator.ts';
import { FIELDS, PUBLISHED } from '../gameboy/fields.ts';
import { CARTRIDGE_RAM, ROW_STRIDE, TILES } from '../gameboy/memory-map.ts';
import type { ActiveName, CartridgeMachine, PublishedReader } from '../sides/cartridge-machine.ts';
import { Unmeasurable } from './findings.ts';

/** Over twice the longest delay that a timing can hold. */
export const LONGEST_WAIT = 600;
/** A piece may take that longest delay for each row, and then to lock. */
export const LONGEST_DESCENT = (ROWS + 1) * LONGEST_DELAY;
const MOST_FAILURES = 3;

/** Far from the walls and the floor, in any rotation. */
export const MID_AIR = { x: 3, y: 8 } as const;
/** The lowest row from which every shape has still to fall. */
export const LOW = 14;

/** A stretch of time in video frames, and in those of them on which the ROM read the joypad. */
export interface Duration {
  frames: number;
  ticks: number;
}

export class ExperimentRig {
  readonly memory: PublishedReader;
  /** Crashes and hangs. Each spoils only its own experiment, until there are too many to wait for. */
  readonly failures: RomError[] = [];
  readonly #machine: CartridgeMachine;
  readonly #onFrame: (frames: number) => void;

  constructor(machine: CartridgeMachine, onFrame: (frames: number) => void) {
    this.#machine = machine;
    this.memory = machine.memory;
    this.#onFrame = onFrame;
  }

  save(): SaveState {
    return this.#machine.emulator.save();
  }

  restore(state: SaveState): void {
    this.#machine.emulator.restore(state);
  }

  /** Holds the buttons until `done`, for a frame at least. `event` names it, for a failure. */
  until(
    buttons: number,
    event: string,
    done: () => boolean,
    limit: number = LONGEST_WAIT,
  ): Duration {
    const span = { frames: 0, ticks: 0 };
    do {
      // One that has stopped polling gets longer, and the machine then calls it hung.
      if (span.frames++ >= limit && this.#machine.emulator.polling) {
        throw new Unmeasurable(`${event} did not come in ${grouped(limit)} frames`);
      }
      if (this.#machine.emulator.polling) span.ticks++;
      this.#runFrame(buttons);
    } while (!done());
    return span;
  }

  /** One frame of the game, with any lag after it. */
  tick(buttons = 0): void {
    this.until(buttons, 'a read of the joypad', () => this.#machine.emulator.polling);
  }

  /** Until the piece changes its row. */
  untilFall(buttons = 0): Duration {
    const { y } = this.memory.active();
    return this.until(buttons, 'a fall', () => {
      if (this.memory.active().y !== y) return this.#machine.emulator.polling;
      if (this.memory.phase !== 'falling') throw new Unmeasurable('the piece locked in mid-air');
      return false;
    });
  }

  untilLock(buttons = 0): Duration {
    const board = this.memory.board();
    return this.until(
      buttons,
      'a lock',
      () => this.memory.phase !== 'falling' || this.memory.board() !== board,
      LONGEST_DESCENT,
    );
  }

  /** None, if the piece has locked already. */
  ticksToLock(buttons = 0): number {
    return this.memory.phase === 'falling' ? this.untilLock(buttons).ticks : 0;
  }

  untilSpawn(buttons = 0): Duration {
    return this.until(
      buttons,
      'a spawn',
      () => this.memory.phase === 'falling' && this.#machine.emulator.polling,
    );
  }

  /** Makes these cells blocks, and all others empty. */
  paint(blocks: Iterable<Cell> = []): void {
    const address = (x: number, y: number): number => PUBLISHED.board + y * ROW_STRIDE + x;
    for (let y = 0; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) this.#write(address(x, y), TILES['.']);
    }
    for (const [x, y] of blocks) this.#write(address(x, y), TILES.O);
  }

  /** A game may remember whether the piece rests, so move it only from and to mid-air, or turn it. */
  move(x: number, y: number): void {
    this.#set('x', x);
    this.#set('y', y);
  }

  /** Makes the active piece another, where it is. */
  swapFor(piece: string): void {
    this.#set('piece', piece);
  }

  /**
   * Empties the field, and puts this piece in mid-air. It comes into its rotation by a real turn,
   * so that whatever the game keeps beside the published bytes is fresh.
   */
  placeInMidAir(piece: string, rotation: number): void {
    this.paint();
    for (const from of [(rotation + 3) % 4, (rotation + 1) % 4]) {
      this.swapFor(piece);
      this.#set('rotation', from);
      for (let tick = 0; tick < 4 && this.memory.active().rotation === from; tick++) {
        this.hover(Button.A);
      }
      this.hover(0);
      const active = this.memory.active();
      if (active.piece === piece && active.rotation === rotation) return;
    }
    throw new Unmeasurable(`a ${piece} written to memory did not turn into rotation ${rotation}`);
  }

  /** One frame from mid-air, and back there. It gives the columns that the piece moved. */
  hover(buttons: number): number {
    this.move(MID_AIR.x, MID_AIR.y);
    this.tick(buttons);
    const { x, y } = this.memory.active();
    if (this.memory.phase !== 'falling' || y < MID_AIR.y - 2) {
      throw new Unmeasurable('the piece did not stay where it was written');
    }
    this.move(MID_AIR.x, MID_AIR.y);
    return x - MID_AIR.x;
  }

  #set(name: ActiveName, value: number | string): void {
    this.#write(PUBLISHED[name], FIELDS[name].as.encode(value, {}));
  }

  #write(address: number, byte: number): void {
    this.#machine.emulator.cartridgeRam[address - CARTRIDGE_RAM] = byte;
  }

  #runFrame(buttons: number): void {
    if (this.failures.length === MOST_FAILURES) throw new Unmeasurable('the ROM kept failing');
    try {
      this.#machine.runFrame(buttons);
    } catch (error) {
      if (!(error instanceof RomError)) throw error;
      this.failures.push(error);
      throw new Unmeasurable(error.message);
    }
    this.#onFrame(this.#machine.frames);
    if (this.memory.phase === 'over') throw new Unmeasurable('the game ended');
  }
}
