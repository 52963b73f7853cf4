import { makeButtons } from '../../../src/engine/button.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { CARTRIDGE_RAM, CARTRIDGE_RAM_SIZE } from '../../gameboy/memory-map.ts';
import type { Emulator, Registers, RewindableEmulator, StopReason } from '../emulator.ts';
import type { Core } from './core.ts';
import { type Abilities, DPAD } from './probe.ts';

/** A core with a game loaded, on loan to one emulator. */
export interface Loan {
  core: Core;
  abilities: Abilities;
  giveBack(): void;
}

interface CoreMoment {
  state: Buffer;
  cartridgeRam: Uint8Array;
}

export class LibretroEmulator implements Emulator, RewindableEmulator {
  /** Copied to and from the core around each run, so that no caller holds native memory. */
  readonly cartridgeRam = new Uint8Array(CARTRIDGE_RAM_SIZE);
  #nativeRam: Uint8Array;
  #loan: Loan | undefined;

  constructor(loan: Loan) {
    this.#loan = loan;
    this.#nativeRam = this.#findRam();
    this.cartridgeRam.set(this.#nativeRam);
  }

  #findRam(): Uint8Array {
    return this.#open.core.cartridgeRam().subarray(0, CARTRIDGE_RAM_SIZE);
  }

  get #open(): Loan {
    if (!this.#loan) throw new Error('the emulator is closed');
    return this.#loan;
  }

  get picture(): Uint8Array {
    return this.#open.core.picture();
  }

  get registers(): Registers | undefined {
    const { core } = this.#open;
    const state = core.kind && core.saveState();
    return state && core.kind?.registers(state);
  }

  get programCounter(): number | undefined {
    return this.registers?.pc;
  }

  delivers(buttons: number): boolean {
    return this.#open.abilities.directions.includes(buttons & DPAD);
  }

  setButtons(buttons: number): void {
    this.#open.core.setButtons(buttons);
  }

  // A core has no way to tell of a crash, so one shows as a timeout.
  runToWrite(address: number, videoFrames: number): StopReason {
    const at = address - CARTRIDGE_RAM;
    const before = this.cartridgeRam[at];
    const { core, abilities } = this.#open;
    const frames = videoFrames + Math.max(0, abilities.bootFrames - core.frames);
    for (let frame = 0; frame < frames && this.polling; frame++) {
      this.#run();
      if (this.cartridgeRam[at] !== before) return 'written';
    }
    return 'timeout';
  }

  /** A core does not tell when a program reads the joypad, so only a stalled one is known not to. */
  get polling(): boolean {
    return !this.#open.core.hasStalled;
  }

  runFrame(buttons: number): void {
    if (!this.delivers(buttons)) {
      throw new InputError(`this build of the core cannot deliver ${makeButtons(buttons)}`);
    }
    this.setButtons(buttons);
    if (this.polling) this.#run();
  }

  #run(): void {
    this.#nativeRam.set(this.cartridgeRam.subarray(0, this.#nativeRam.length));
    this.#open.core.runFrame();
    this.cartridgeRam.set(this.#nativeRam);
  }

  save(): CoreMoment {
    const { core } = this.#open;
    let state = core.saveState();
    // SameBoy makes none before its first frame.
    if (!state && core.frames === 0) {
      this.#run();
      state = core.saveState();
    }
    if (!state) throw new InputError(`${core.name} did not make a save state`);
    return { state, cartridgeRam: this.cartridgeRam.slice() };
  }

  restore({ state, cartridgeRam }: CoreMoment): void {
    this.#open.core.loadState(state);
    this.#nativeRam = this.#findRam();
    this.cartridgeRam.set(cartridgeRam);
  }

  close(): void {
    this.#loan?.giveBack();
    this.#loan = undefined;
  }
}
