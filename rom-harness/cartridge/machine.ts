import { cartridgeRamOf } from '../../src/profiles/cartridge-save.ts';
import { Crash, type SteppedWasmBoy } from '../emulators/stepped-wasmboy.ts';
import { RomError } from '../lockstep/rom-side.ts';
import { hex } from './memory-map.ts';
import { PublishedReader } from './published.ts';

/** Twenty seconds: long enough for any opening logo. */
const DEAF_FRAMES = 1200;

/** A console with somebody else's ROM in it, of which only the published addresses are read. */
export class Machine<Emulator extends SteppedWasmBoy = SteppedWasmBoy> {
  readonly emulator: Emulator;
  readonly memory: PublishedReader;
  /** Video frames emulated. */
  frames = 0;
  #unpolled = 0;

  constructor(emulator: Emulator, save?: Uint8Array) {
    this.emulator = emulator;
    if (save) emulator.cartridgeRam.set(cartridgeRamOf(save));
    this.memory = new PublishedReader(emulator.cartridgeRam);
  }

  /** @throws {RomError} If the ROM crashes or hangs. */
  runFrame(buttons: number): void {
    this.frames++;
    try {
      this.emulator.runFrame(buttons);
    } catch (error) {
      throw error instanceof Crash ? this.#failure('crashed') : error;
    }
    this.#unpolled = this.emulator.polling ? 0 : this.#unpolled + 1;
    if (this.#unpolled >= DEAF_FRAMES) {
      throw this.#failure('hung, leaving the joypad unread for 20 seconds,');
    }
  }

  #failure(what: string): RomError {
    const where = hex(this.emulator.programCounter, 4);
    return new RomError(`the ROM ${what} on video frame ${this.frames}, at ${where}`, this.frames);
  }
}
