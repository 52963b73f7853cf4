// `tdx-lockstep/harness`, for Node. Every later release keeps what is exported here.

import { defer, finalize, type Observable } from 'rxjs';
import { parseInputs } from '../src/input/inputs.ts';
import { type ReplayOptions, resolveReplay } from '../src/replay/replay.ts';
import { inFile } from '../src/text/messages.ts';
import { bundledRom } from './bundled.ts';
import { compareSides, paced } from './compare/check.ts';
import type { ComparedFrame } from './compare/comparison.ts';
import { chooseEmulator } from './emulators/choose.ts';
import { RomSide } from './sides/rom-side.ts';
import { EngineSide, soloDx } from './sides/side.ts';

export type { ComparedFrame, Divergence, FieldDifference } from './compare/comparison.ts';
export { formatDivergence } from './compare/divergence-text.ts';
export { RomError } from './emulators/emulator.ts';
export type { Snapshot } from './gameboy/fields.ts';
export { UndeliverableInput } from './sides/rom-side.ts';

export interface LockstepOptions {
  /** A build of the test ROM, in place of the bundled one. */
  rom?: Uint8Array;
  /** Has the ROM draw and wait for VBlank, as on a console. Much slower. */
  screen?: boolean;
  /**
   * `wasmboy` (the default), `gambatte`, `mgba`, or the path of any libretro core.
   * On a core the screen is always on.
   */
  emulator?: string;
}

/**
 * Plays a replay on the engine and on the ROM, and emits both states for every frame. It ends with
 * the inputs, the game, or the first divergence. Unsubscribe to cancel.
 *
 * The stream fails with an `InputError` for a bad replay, a file that is not the test ROM or a
 * missing emulator, with an `UndeliverableInput` at buttons that the emulator cannot hold, and with
 * a `RomError` if the ROM hangs, crashes or falls behind its screen.
 */
export function lockstep(
  options: ReplayOptions,
  { rom, screen = false, emulator }: LockstepOptions = {},
): Observable<ComparedFrame> {
  return defer(() => {
    const replay = soloDx(resolveReplay(options));
    const { boot } = chooseEmulator(emulator);
    const engineSide = new EngineSide(replay);
    const romSide = inFile(
      'rom',
      () => new RomSide(replay, { boot, rom: rom ?? bundledRom(), screen }),
    );
    return compareSides(paced(parseInputs(replay.inputs), {}), engineSide, romSide).pipe(
      finalize(() => romSide.close()),
    );
  });
}
