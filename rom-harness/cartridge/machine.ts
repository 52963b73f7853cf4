import { InputError } from '../../src/engine/input-error.ts';
import { cartridgeRamOf } from '../../src/formats/cartridge-save.ts';
import { Crash, type SteppedEmulator, whereStopped } from '../emulators/emulator.ts';
import { RomError } from '../gameboy/rom-error.ts';
import { PublishedReader } from './published.ts';

/** Twenty seconds: long enough for any opening logo. */
const DEAF_FRAMES = 1200;

/** A console with somebody else's ROM in it, of which only the published addresses are read. */
export class CartridgeMachine<Emulator extends SteppedEmulator = SteppedEmulator> {
  readonly emulator: Emulator;
  readonly memory: PublishedReader;
  /** Video frames emulated. */
  frames = 0;
  /** Until a game is found, silence is no hang: the ROM may be anything at all. */
  gameFound = false;
  #unpolled = 0;

  constructor(emulator: Emulator, save?: Uint8Array) {
    this.emulator = emulator;
    if (save) emulator.cartridgeRam.set(cartridgeRamOf(save));
    this.memory = new PublishedReader(emulator.cartridgeRam);
  }

  /**
   * @throws {RomError} If the ROM crashes, or hangs once a game is found.
   * @throws {InputError} If it stops reading the joypad before that.
   */
  runFrame(buttons: number): void {
    this.frames++;
    try {
      this.emulator.runFrame(buttons);
    } catch (error) {
      throw error instanceof Crash ? this.#failure('crashed') : error;
    }
    this.#unpolled = this.emulator.polling ? 0 : this.#unpolled + 1;
    if (this.#unpolled < DEAF_FRAMES) return;
    if (this.gameFound) throw this.#failure('hung, leaving the joypad unread for 20 seconds,');
    throw new InputError(
      'left the joypad unread for 20 seconds before any game was found; it may not be Tetris DX',
    );
  }

  #failure(what: string): RomError {
    const where = whereStopped(this.emulator);
    return new RomError(`the ROM ${what} on video frame ${this.frames}${where}`, this.frames);
  }
}
