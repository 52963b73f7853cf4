// The engine and the test ROM from one place of a timeline on, in the comparison of `tdx verify`.

import { RewindableWasmBoy } from '../../../../rom-harness/emulators/rewindable-wasmboy.ts';
import { Comparison, type Divergence, goesOn } from '../../../../rom-harness/lockstep/compare.ts';
import { EngineSide } from '../../../../rom-harness/lockstep/engine-side.ts';
import { type RomOptions, RomSide } from '../../../../rom-harness/lockstep/rom-side.ts';
import { savedOfFields } from '../../../../rom-harness/lockstep/saved-state.ts';
import type { Snapshot } from '../../../../rom-harness/lockstep/snapshot.ts';
import type { DxSavedState } from '../../../engine/dx/save.ts';
import type { DxSetup } from '../../../engine/dx/setup.ts';
import type { Timeline } from './timeline.ts';

/** An engine side at a place of a timeline of solo DX. */
export function engineSideAt(timeline: Timeline, state: DxSavedState): EngineSide {
  return new EngineSide({ ...(timeline.engineSetup as DxSetup), start: { state } });
}

export interface Resume {
  at: number;
  /** The ROM's own state there, from an earlier run. It never starts from the engine's. */
  rom: Snapshot;
}

export class RomRun {
  at: number;
  /** The first difference that this run has met. From there on, the ROM runs by itself. */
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
    this.#engine = resume
      ? engineSideAt(timeline, timeline.machineAt(resume.at).save() as DxSavedState)
      : new EngineSide(timeline.engineSetup as DxSetup);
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
   * outside the comparison, and is put back. Only for a run that `canPeek`.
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
