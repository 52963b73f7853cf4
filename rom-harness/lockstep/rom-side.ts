import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { hex } from '../cartridge/memory-map.ts';
import type { BootEmulator, Emulator } from '../emulators/emulator.ts';
import { type Addresses, readAddresses, withSetup } from './block.ts';
import { MemoryReader } from './memory-reader.ts';
import type { Side, Snapshot } from './snapshot.ts';

/** Five seconds of the console's time, in video frames. A healthy ROM boots in a few. */
const PATIENCE = 300;

/** The ROM hung, crashed, or fell behind its screen. */
export class RomError extends Error {
  override name = 'RomError';
  /** The game frame that it was working on. */
  readonly frame: number;

  constructor(message: string, frame: number) {
    super(message);
    this.frame = frame;
  }
}

export interface RomOptions {
  boot: BootEmulator;
  rom: Uint8Array;
  /** Whether the ROM draws and waits for VBlank, as it does on a console. */
  screen: boolean;
}

/** The test ROM in an emulator as one side of the comparison. */
export class RomSide implements Side {
  snapshot: Snapshot;
  readonly emulator: Emulator;
  readonly #at: Addresses;
  readonly #memory: MemoryReader;

  constructor(setup: DxSetup, { boot, rom, screen }: RomOptions) {
    this.#at = readAddresses(rom);
    this.emulator = boot(withSetup(rom, setup, screen ? 'screen' : 'fast'));
    this.#memory = new MemoryReader(this.emulator.cartridgeRam, this.#at);
    this.snapshot = this.#finishFrame('state' in setup.start ? setup.start.state.frame : 0);
  }

  step(buttons: number): void {
    this.emulator.setButtons(buttons);
    this.snapshot = this.#finishFrame((this.snapshot.frame + 1) >>> 0);
  }

  #finishFrame(frame: number): Snapshot {
    const stop = this.emulator.runToWrite(this.#at.frameDone, PATIENCE);
    if (stop !== 'written') {
      const what = stop === 'crashed' ? 'crashed' : 'hung';
      const where = hex(this.emulator.programCounter, 4);
      throw new RomError(`the ROM ${what} on frame ${frame}, at ${where}`, frame);
    }
    if (this.#memory.word(this.#at.missedVBlanks) > 0) {
      throw new RomError(`the ROM had missed a VBlank by frame ${frame}`, frame);
    }
    if (this.#memory.word(this.#at.lateWrites) > 0) {
      throw new RomError(`the ROM had written video after VBlank by frame ${frame}`, frame);
    }
    return this.#memory.snapshot();
  }
}
