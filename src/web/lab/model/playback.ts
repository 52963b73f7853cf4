// The engine and the test ROM from one place of a timeline on, in the comparison of `tdx verify`.

import { Comparison, type Divergence, goesOn } from '../../../../rom-harness/compare/comparison.ts';
import { RewindableWasmBoy } from '../../../../rom-harness/emulators/stepped-wasmboy.ts';
import type { Snapshot } from '../../../../rom-harness/gameboy/snapshot.ts';
import { EngineSide } from '../../../../rom-harness/sides/engine-side.ts';
import { savedOfFields } from '../../../../rom-harness/sides/rom-block.ts';
import { type RomOptions, RomSide } from '../../../../rom-harness/sides/rom-side.ts';
import type { DxSetup } from '../../../engine/dx/setup.ts';
import type { Timeline } from './timeline.ts';

interface Resume {
  at: number;
  /** The ROM's own state there, from an earlier playback. It never starts from the engine's. */
  rom: Snapshot;
}

export class Playback {
  at: number;
  /** The first difference that this playback has met. From there on, the ROM runs by itself. */
  divergence: Divergence | null = null;
  readonly side: RomSide;
  readonly #engine: EngineSide;
  readonly #comparison = new Comparison();
  #comparing = true;

  constructor(timeline: Timeline, options: RomOptions, resume?: Resume) {
    const setup = timeline.setup as DxSetup;
    this.at = resume?.at ?? 0;
    this.side = new RomSide(
      resume ? { ...setup, start: { state: savedOfFields(resume.rom, setup) } } : setup,
      options,
    );
    const start = resume && { start: { state: timeline.gameAt(resume.at).save() } };
    this.#engine = new EngineSide({ ...timeline.engineSetup, ...start } as DxSetup);
    this.#compare(null);
  }

  #compare(buttons: number | null): void {
    const frame = this.#comparison.compare(buttons, this.#engine.snapshot, this.side.snapshot);
    this.divergence = frame.divergence;
    this.#comparing = goesOn(frame);
  }

  /** @throws {RomError} If the ROM hangs, crashes or falls behind its screen. */
  step(buttons: number): void {
    this.side.step(buttons);
    if (this.#comparing) {
      this.#engine.step(buttons);
      this.#compare(buttons);
    }
    this.at++;
  }

  get canPeek(): boolean {
    return this.side.emulator instanceof RewindableWasmBoy;
  }

  /**
   * The present frame's picture, which is whole only a frame later. The console plays that frame
   * outside the comparison, and is put back. Only if it `canPeek`.
   */
  peek(): Uint8Array {
    const { side } = this;
    const emulator = side.emulator as RewindableWasmBoy;
    const [moment, snapshot] = [emulator.save(), side.snapshot];
    side.step(0);
    const picture = emulator.picture.slice();
    emulator.restore(moment);
    side.snapshot = snapshot;
    return picture;
  }
}
