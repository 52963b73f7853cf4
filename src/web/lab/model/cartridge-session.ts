// Somebody's own ROM in the lab: the user plays it, and the engine is compared with it meanwhile.

import { CartridgeWatch, type WatchOptions } from '../../../../rom-harness/cartridge/watch.ts';
import type {
  CartridgeDivergence,
  WatchEvent,
} from '../../../../rom-harness/cartridge/watch-summary.ts';
import { RomError } from '../../../../rom-harness/emulators/emulator.ts';
import { SteppedWasmBoy } from '../../../../rom-harness/emulators/stepped-wasmboy.ts';
import { checkRom } from '../../../../rom-harness/gameboy/header.ts';
import { CartridgeMachine } from '../../../../rom-harness/sides/cartridge-machine.ts';
import { type DxView, viewState } from '../../../engine/dx/game.ts';
import { InputError } from '../../../engine/input-error.ts';
import { InputRecorder } from '../../../input/inputs.ts';

/** Two minutes: longer than anyone spends in the menus. */
const LONGEST_STAY_IN_MENUS = 7200;

export class CartridgeSession {
  readonly watch: CartridgeWatch;
  /** Every button since power-on. */
  readonly recorder = new InputRecorder();
  event: WatchEvent = { kind: 'waiting', reason: 'menus' };
  /** The engine a frame ago, which is what a console's picture shows. */
  pictured: DxView | undefined;
  /** The last frame's. */
  buttons = 0;
  failure: string | undefined;
  #present: DxView | undefined;

  /**
   * @param core WasmBoy's core, compiled.
   * @throws {InputError} For a file that is no ROM, or no save.
   */
  constructor(
    core: WebAssembly.Module,
    rom: Uint8Array,
    options: WatchOptions & { save?: Uint8Array },
  ) {
    checkRom(rom);
    const machine = new CartridgeMachine(new SteppedWasmBoy(core, rom), options.save);
    this.watch = new CartridgeWatch(machine, options);
  }

  /** The one on this very frame. */
  get divergence(): CartridgeDivergence | undefined {
    return this.event.kind === 'diverged' ? this.event.divergence : undefined;
  }

  step(buttons: number): void {
    if (this.failure !== undefined) return;
    const { watch } = this;
    try {
      this.event = watch.step(buttons);
    } catch (error) {
      if (error instanceof RomError) this.failure = error.message;
      else if (error instanceof InputError) this.failure = `the ROM ${error.message}`;
      else throw error;
      return;
    }
    this.buttons = buttons;
    this.recorder.add(buttons);
    this.pictured = this.#present;
    this.#present = watch.engine && watch.game && viewState(watch.game);
  }

  /** What is going on, in a sentence or two. */
  get status(): string {
    const { event } = this;
    const { frames, videoFrames, implausibleMemory } = this.watch.summary;
    if (this.failure !== undefined) return `Stopped: ${this.failure}.`;
    if (event.kind === 'diverged') {
      return `The two differ in ${event.divergence.fields.map(({ name }) => name).join(', ')}.`;
    }
    if (event.kind !== 'waiting' && event.kind !== 'over') return 'Attached: comparing each frame.';
    switch (event.kind === 'waiting' ? event.reason : 'menus') {
      case 'implausible':
        return `This ROM’s memory makes no sense as Tetris DX: ${implausibleMemory}.`;
      case 'divergence':
        return 'After a difference, the engine attaches again at the next spawn.';
      case 'pause':
        return 'After a pause, the engine attaches again at the next spawn.';
      case 'unknown':
        return 'This piece’s timers are not known. The engine attaches at the next spawn.';
      default:
        return frames === 0 && videoFrames > LONGEST_STAY_IN_MENUS
          ? 'No game has started in two minutes. If a piece is falling, this ROM does not keep its state where Tetris DX does.'
          : 'Play through the menus. The engine attaches when a piece appears.';
    }
  }
}
