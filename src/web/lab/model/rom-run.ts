// The engine and the test ROM from one place of a timeline on, in the pipeline of `tdx verify`.

import { Subject } from 'rxjs';
import { RewindableWasmBoy } from '../../../../rom-harness/emulators/rewindable-wasmboy.ts';
import type { Divergence } from '../../../../rom-harness/lockstep/compare.ts';
import { EngineSide } from '../../../../rom-harness/lockstep/engine-side.ts';
import { compareSides } from '../../../../rom-harness/lockstep/pipeline.ts';
import { type RomOptions, RomSide } from '../../../../rom-harness/lockstep/rom-side.ts';
import type { Snapshot } from '../../../../rom-harness/lockstep/snapshot.ts';
import type { DxSavedState } from '../../../engine/dx/save.ts';
import type { DxSetup } from '../../../engine/dx/setup.ts';
import { SAVED_STATE_VERSION } from '../../../engine/game.ts';
import { activeOf } from '../../../engine/geometry.ts';
import type { Timeline } from './timeline.ts';

/** What the ROM's memory held, in the form in which the ROM takes it back. */
function savedFrom(snapshot: Snapshot, { mode, timing, profile, start }: DxSetup): DxSavedState {
  const { singles, doubles, triples, tetrises, state, pieceCount, lastPiece, rerollCount } =
    snapshot;
  return {
    ...snapshot,
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    board: [...snapshot.board],
    mode,
    timing,
    profile,
    pieces: 'state' in start ? start.state.pieces : start.pieces,
    clears: [singles, doubles, triples, tetrises],
    active: activeOf(snapshot as Parameters<typeof activeOf>[0]) ?? null,
    randomizer: { state, pieceCount, lastPiece, rerollCount },
  } as DxSavedState;
}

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
  readonly #buttons$ = new Subject<number>();
  #comparing = true;
  #error: unknown;

  constructor(timeline: Timeline, options: RomOptions, resume?: Resume) {
    const setup = timeline.setup as DxSetup;
    this.at = resume?.at ?? 0;
    this.side = new RomSide(
      resume ? { ...setup, start: { state: savedFrom(resume.rom, setup) } } : setup,
      options,
    );
    const engine = resume
      ? engineSideAt(timeline, timeline.machineAt(resume.at).save() as DxSavedState)
      : new EngineSide(timeline.engineSetup as DxSetup);
    compareSides(this.#buttons$, engine, this.side).subscribe({
      next: ({ divergence }) => {
        this.divergence = divergence;
      },
      complete: () => {
        this.#comparing = false;
      },
      error: (error) => {
        this.#error = error;
      },
    });
  }

  /** @throws {RomError} If the ROM hangs, crashes or falls behind its screen. */
  step(buttons: number): void {
    if (this.#comparing) this.#buttons$.next(buttons);
    else this.side.step(buttons);
    if (this.#error) throw this.#error;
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
