// What is known of two cores beyond the API. Any other serves without it.

import type { Registers } from '../emulator.ts';

export interface CoreKind {
  /** As on the command line, and in the names of its file and of Debian's package. */
  id: string;
  /** As the core gives it. */
  name: string;
  options: Readonly<Record<string, string>>;
  /** Such a core is given no log. mGBA would flood one, slowly, when a program crashes. */
  floodsLog?: true;
  /**
   * Where a save state's copy of cartridge RAM begins, if it must be blanked. On loading that copy,
   * mGBA leaves the memory that it has shown us for some of its own.
   */
  saveCopyAt?: number;
  /** libretro shows the CPU only inside a save state, whose layout is each core's own. */
  registers(saveState: Buffer): Registers;
}

/** A version, a thumbnail, and then values, each after a label and a three-byte size. */
function gambatteRegisters(state: Buffer): Registers {
  const registers = { b: 0, c: 0, d: 0, e: 0, h: 0, l: 0, pc: 0 };
  for (let at = 5 + state.readUIntBE(2, 3); at < state.length; ) {
    const end = state.indexOf(0, at);
    if (end <= at) break;
    const label = state.toString('latin1', at, end);
    const size = state.readUIntBE(end + 1, 3);
    if (label in registers) registers[label as keyof Registers] = state.readUIntBE(end + 4, size);
    at = end + 4 + size;
  }
  return registers;
}

/** From $20 stand A, F, B, C, D, E, H, L, SP and PC. */
function mgbaRegisters(state: Buffer): Registers {
  const [b, c, d, e, h, l] = state.subarray(0x22);
  return { b, c, d, e, h, l, pc: state.readUInt16LE(0x2a) };
}

export const CORE_KINDS: readonly CoreKind[] = [
  {
    id: 'gambatte',
    name: 'Gambatte',
    options: { gambatte_up_down_allowed: 'enabled', gambatte_gb_bootloader: 'disabled' },
    registers: gambatteRegisters,
  },
  {
    id: 'mgba',
    name: 'mGBA',
    options: { mgba_allow_opposing_directions: 'yes', mgba_use_bios: 'OFF' },
    floodsLog: true,
    // The size of its GBSerializedState.
    saveCopyAt: 0x11800,
    registers: mgbaRegisters,
  },
];
