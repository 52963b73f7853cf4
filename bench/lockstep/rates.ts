// Frames a second of the engine and of bare emulators, all at level 9 on the same random buttons.

import { bundledRom } from '../../rom-harness/bundled.ts';
import { wasmBoyCore } from '../../rom-harness/emulators/choose.ts';
import type { BootEmulator, Emulator } from '../../rom-harness/emulators/emulator.ts';
import { PUBLISHED } from '../../rom-harness/gameboy/fields.ts';
import {
  CARTRIDGE_RAM,
  CARTRIDGE_RAM_SIZE,
  PHASE_CODES,
} from '../../rom-harness/gameboy/memory-map.ts';
import { Random } from '../../rom-harness/random.ts';
import { type RomMode, readAddresses, withSetup } from '../../rom-harness/sides/rom-block.ts';
import { Button } from '../../src/engine/button.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { createGame } from './command.ts';

const LEVEL = 9;
const MILLISECONDS = 2000;
const TAPE_MASK = 0xffff;

/** Random sets of buttons, each held for 1–16 frames. Left never comes with Right, for mGBA. */
function randomTape(): Uint8Array {
  const random = new Random(1);
  const tape = new Uint8Array(TAPE_MASK + 1);
  for (let at = 0; at < tape.length; ) {
    const others = random.uint32() & (Button.Down | Button.A | Button.B);
    const until = at + random.between(1, 16);
    tape.fill(random.pick([0, Button.Left, Button.Right]) | others, at, until);
    at = until;
  }
  return tape;
}

export const TAPE: Uint8Array = randomTape();

/** Through the library's entry point, with each restart's `createGame` in the time. */
export function engineRate(): number {
  const started = performance.now();
  let frames = 0;
  for (let seed = 0; performance.now() - started < MILLISECONDS; seed++) {
    const game = createGame({ seed, level: LEVEL });
    while (game.phase !== 'over') game.step(TAPE[frames++ & TAPE_MASK]);
  }
  return (frames / (performance.now() - started)) * 1000;
}

type Stepper = Pick<Emulator, 'cartridgeRam' | 'setButtons' | 'runToWrite' | 'close'>;
type Boot = ((rom: Uint8Array) => Stepper) & Pick<BootEmulator, 'wholeFrames'>;

/** Only frames of a live game are timed: not the boot, and nothing after a top-out. */
export function emulatorRate(boot: Boot, run: RomMode): number {
  const rom = bundledRom();
  const at = readAddresses(rom);
  const signal = boot.wholeFrames ? at.frameDrawn : at.frameDone;
  let frames = 0;
  let elapsed = 0;
  for (let seed = 0; elapsed < MILLISECONDS; seed++) {
    const emulator = boot(withSetup(rom, resolveReplay({ seed, level: LEVEL }), run));
    const advance = (): void => {
      const stop = emulator.runToWrite(signal, 300);
      if (stop !== 'written') throw new Error(`The ROM stopped: ${stop}.`);
    };
    advance();
    const started = performance.now();
    while (emulator.cartridgeRam[PUBLISHED.phase - CARTRIDGE_RAM] !== PHASE_CODES.topout) {
      emulator.setButtons(TAPE[frames++ & TAPE_MASK]);
      advance();
    }
    elapsed += performance.now() - started;
    emulator.close?.();
  }
  return (frames / elapsed) * 1000;
}

/** The baseline: WasmBoy's core as it comes, with none of its speed flags, a video frame a step. */
export function bootPlainWasmBoy(rom: Uint8Array): Stepper {
  const { exports } = new WebAssembly.Instance(wasmBoyCore(), { env: { abort: () => {} } });
  const core = exports as Record<string, (...args: number[]) => number>;
  const { buffer } = exports.memory as WebAssembly.Memory;
  const address = (name: string): number => (exports[name] as WebAssembly.Global).value;
  new Uint8Array(buffer).set(rom, address('CARTRIDGE_ROM_LOCATION'));
  core.config(0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
  const { Right, Down, Left, A, B } = Button;
  return {
    cartridgeRam: new Uint8Array(buffer, address('CARTRIDGE_RAM_LOCATION'), CARTRIDGE_RAM_SIZE),
    setButtons: (held) =>
      core.setJoypadState(0, ...[Right, Down, Left, A, B].map((button) => held & button), 0, 0),
    runToWrite: () => {
      core.clearAudioBuffer();
      return core.executeFrame() < 0 ? 'crashed' : 'written';
    },
  };
}
