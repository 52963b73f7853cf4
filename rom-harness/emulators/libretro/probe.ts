// Whether a core can serve is found by experiment, with a program apart from the ROM under test,
// whose faults must not pass for the emulator's.

import { makeButtons } from '../../../src/engine/button.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { bundledRom } from '../../bundled.ts';
import { mendChecksums } from '../../gameboy/header.ts';
import { CARTRIDGE_RAM_SIZE, joypadButtons } from '../../gameboy/memory-map.ts';
import type { Core } from './core.ts';

/** The program's variables, from $A000. */
const [HELD, MODEL, RUNNING, ASKED, ECHOED, LATCHED, CHANGES] = [0, 1, 2, 3, 4, 5, 6];
const RUNNING_MARK = 0x5a;
/** What the boot ROM of a Game Boy Color leaves in A. */
const COLOR_MODEL = 0x11;

const ENTRY = 0x100;
const AFTER_HEADER = 0x150;
const JUMP_PAST_HEADER = [0x00, 0xc3, 0x50, 0x01];
const store = (variable: number): number[] => [0xea, variable, 0xa0];
const READ_ROW = [0xe0, 0x00, 0xf0, 0x00, 0xf0, 0x00, 0x2f, 0xe6, 0x0f]; // With 1 for held
const START = [
  ...[0x47, 0x3e, 0x0a, 0xea, 0x00, 0x00], // Keep A, and open cartridge RAM
  ...[0x78, ...store(MODEL), 0x3e, RUNNING_MARK, ...store(RUNNING)],
  ...[0x0e, 0x00], // C gathers every key that has been held
  ...[0x51, 0x59], // D has the last reading, and E counts those that differ from the one before
];
const LOOP = [
  ...[0x3e, 0x20, ...READ_ROW, 0x47], // The directions, into B
  ...[0x3e, 0x10, ...READ_ROW, 0xcb, 0x37, 0xb0], // The buttons above them
  ...[0xba, 0x28, 0x02, 0x57, 0x1c, 0x7b, ...store(CHANGES), 0x7a, ...store(HELD)],
  ...[0xb1, 0x4f, ...store(LATCHED)],
  ...[0xfa, ASKED, 0xa0, ...store(ECHOED)],
];
const JUMP_BACK = [0x18, 0x100 - LOOP.length - 2];

/** Twenty seconds. A core may play a boot ROM, which takes about three. */
const MOST_BOOT_FRAMES = 1200;
const MOST_SETTLING_FRAMES = 8;

/** Plain data, which one process can send to another. */
export interface Abilities {
  /** The masks of directions that reach a program unchanged. */
  directions: number[];
  /** Video frames until a program starts. */
  bootFrames: number;
  /** Video frames until a program has seen new buttons. */
  settlingFrames: number;
}

/** The video frames that it took, if it came about. */
function runUntil(core: Core, done: () => boolean, mostFrames: number): number | undefined {
  for (let frames = 1; frames <= mostFrames; frames++) {
    core.runFrame();
    if (done()) return frames;
  }
  return undefined;
}

function echoes(core: Core, value: number): boolean {
  const ram = core.cartridgeRam();
  ram[ASKED] = value;
  return runUntil(core, () => ram[ECHOED] === value, MOST_SETTLING_FRAMES) !== undefined;
}

function hold(core: Core, bits: number): number | undefined {
  core.setButtons(joypadButtons(bits));
  return runUntil(core, () => core.cartridgeRam()[HELD] === bits, MOST_SETTLING_FRAMES);
}

function start(core: Core): number {
  const rom = bundledRom();
  rom.set(JUMP_PAST_HEADER, ENTRY);
  rom.set([...START, ...LOOP, ...JUMP_BACK], AFTER_HEADER);
  mendChecksums(rom);
  if (!core.load(rom)) throw new InputError(`${core.name} does not load a Game Boy Color ROM`);
  const ram = core.cartridgeRam();
  if (ram.length < CARTRIDGE_RAM_SIZE) {
    throw new InputError(`${core.name} does not expose the 8 KiB of a cartridge's RAM`);
  }
  ram[RUNNING] = 0;
  const bootFrames = runUntil(core, () => ram[RUNNING] === RUNNING_MARK, MOST_BOOT_FRAMES);
  if (bootFrames === undefined) {
    throw new InputError(
      `${core.name} shows no sign of running a program in the RAM that it exposes`,
    );
  }
  if (ram[MODEL] !== COLOR_MODEL) {
    throw new InputError(`${core.name} emulates a Game Boy without colour`);
  }
  if (!echoes(core, 1) || !echoes(core, 2)) {
    throw new InputError(`${core.name} ignores writes to the RAM that it exposes`);
  }
  return bootFrames;
}

/** @throws {InputError} With the reason why the core cannot serve. */
export function probeAbilities(core: Core): Abilities {
  // Twice, as a core has to play one game after another.
  start(core);
  core.unload();
  const abilities: Abilities = { directions: [], bootFrames: start(core), settlingFrames: 1 };
  // The four buttons alone, and then each set of directions, down to none.
  for (const bits of [0x10, 0x20, 0x40, 0x80, ...Array.from({ length: 16 }, (_, n) => 15 - n)]) {
    const frames = hold(core, bits);
    // Some cores drop opposite directions, whatever their options say.
    const opposite = (bits & 3) === 3 || (bits & 12) === 12;
    if (frames !== undefined) {
      abilities.settlingFrames = Math.max(abilities.settlingFrames, frames);
      if (bits < 0x10) abilities.directions.push(joypadButtons(bits));
    } else if (!opposite) {
      throw new InputError(
        `${core.name} does not deliver the input ${makeButtons(joypadButtons(bits))}`,
      );
    }
  }
  core.unload();
  return abilities;
}

/**
 * SameBoy imitates a switch: for half a millisecond after a change, the button reads at random
 * (Core/joypad.c), and its core has no option against that. A frame begins with VBlank, so that is
 * when a game reads the pad. The program here reads it about eight times meanwhile.
 */
function bounces(core: Core): boolean {
  const ram = core.cartridgeRam();
  const pressesAndReleases = Array.from({ length: 16 }, (_, at) => [1 << (at % 8), 0]).flat();
  return pressesAndReleases.some((bits) => {
    const before = ram[CHANGES];
    hold(core, bits);
    return ((ram[CHANGES] - before) & 0xff) > 1;
  });
}

/**
 * Somebody else's ROM cannot be made to wait for its buttons, and is tried from save states.
 *
 * @throws {InputError} With the reason why the core cannot serve for that.
 */
export function probeForAnyRom(core: Core): void {
  start(core);
  const state = core.saveState();
  if (!state) throw new InputError(`${core.name} makes no save states, which this command needs`);
  if (bounces(core)) {
    throw new InputError(
      `${core.name} makes its buttons bounce, so a cartridge would read presses that were never ` +
        'made; use another emulator for this command',
    );
  }
  core.loadState(state);
  if (!echoes(core, 3) || core.cartridgeRam()[LATCHED] !== 0) {
    throw new InputError(
      `${core.name} does not come back whole from a save state, which this command needs`,
    );
  }
  core.unload();
}
