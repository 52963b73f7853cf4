import {
  CARTRIDGE_RAM,
  CARTRIDGE_RAM_SIZE,
  type Emulator,
  type Registers,
  type Stop,
} from '../emulator.ts';
import type { Core } from './core.ts';
import { DPAD } from './probe.ts';

/** A core with a game loaded, on loan to one emulator. */
export interface Loan {
  core: Core;
  /** The masks of directions that the core delivers. */
  directions: ReadonlySet<number>;
  giveBack(): void;
}

export class LibretroEmulator implements Emulator {
  /** Copied to and from the core around each run, so that no caller holds native memory. */
  readonly cartridgeRam = new Uint8Array(CARTRIDGE_RAM_SIZE);
  readonly #nativeRam: Uint8Array;
  #loan: Loan | undefined;

  constructor(loan: Loan) {
    this.#loan = loan;
    this.#nativeRam = loan.core.saveRam().subarray(0, CARTRIDGE_RAM_SIZE);
    this.cartridgeRam.set(this.#nativeRam);
  }

  get #open(): Loan {
    if (!this.#loan) throw new Error('the emulator is closed');
    return this.#loan;
  }

  get picture(): Uint8Array {
    return this.#open.core.picture();
  }

  get registers(): Registers {
    const { core } = this.#open;
    return core.kind.registers(core.saveState());
  }

  get programCounter(): number {
    return this.registers.pc;
  }

  delivers(buttons: number): boolean {
    return this.#open.directions.has(buttons & DPAD);
  }

  setButtons(buttons: number): void {
    this.#open.core.setButtons(buttons);
  }

  // A core has no way to tell of a crash, so one shows as a timeout.
  runToWrite(address: number, videoFrames: number): Stop {
    const { core } = this.#open;
    const ram = this.#nativeRam;
    ram.set(this.cartridgeRam.subarray(0, ram.length));
    const before = ram[address - CARTRIDGE_RAM];
    let changed = false;
    for (let frame = 0; frame < videoFrames && !changed; frame++) {
      if (!core.runFrame()) break;
      changed = ram[address - CARTRIDGE_RAM] !== before;
    }
    this.cartridgeRam.set(ram);
    return changed ? 'written' : 'timeout';
  }

  close(): void {
    this.#loan?.giveBack();
    this.#loan = undefined;
  }
}
