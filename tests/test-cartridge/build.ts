// A homebrew cartridge that behaves as the retail game is likely to, for testing the tools that
// read a foreign ROM. It is written from the published rules and memory map alone, and shares no
// code with the engine or our own ROM, so that it is an independent witness.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runTool } from '../../scripts/rom/toolchain.ts';

/** In frames. */
const DEFAULT_TIMING = {
  gravity: [
    52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2,
  ] as readonly number[],
  dasDelay: 9,
  dasRepeat: 3,
  softDrop: 2,
  lockDelay: 32,
  firstFall: 32,
  gravityMargin: 4,
  entryDelay: 4,
  lineClearDelay: 50,
};
const MAY_BE_ZERO = ['firstFall', 'gravityMargin'];

const STEPS = ['turn', 'shift', 'fall'] as const;

export interface TestCartridgeOptions {
  timing?: Partial<typeof DEFAULT_TIMING>;
  /** The steps of a frame of falling, each once. Resting and locking belong to `fall`. */
  order?: readonly (typeof STEPS)[number][];
  /** What cuts a new piece's wait short. By default, only a soft drop. */
  cancel?: readonly ('down' | 'shift' | 'turn')[];
  /** Clockwise kicks go the wrong way sideways, or a single scores 50. */
  fault?: 'kick' | 'score';
  /** If false, the main program reads the joypad after it wakes. */
  pollInVBlank?: boolean;
}

const SAVE = { start: 0xa000, size: 0x2000 };
const SUSPENSION = { address: 0xb800, mark: 'RESUME' };

const SOURCES = fileURLToPath(new URL('.', import.meta.url));

// Little searching for registers, since a test waits for the build.
const C_FLAGS = ['-msm83', '--std-sdcc11', '--Werror', '--max-allocs-per-node', '300'];
const LINK_FLAGS = ['-msm83', '--no-std-crt0', '--code-loc', '0x150', '--data-loc', '0xC000'];
const HEADER_FLAGS = [
  '-Z', // A Game Boy header, with its checksums
  '-yC', // Game Boy Color only
  ...['-yn', 'TESTBLOCKS'],
  ...['-yt', '0x03'], // MBC1 with RAM and a battery
  ...['-yo', '32'], // 16 KiB banks of ROM
  ...['-ya', '1'], // 8 KiB banks of RAM
];

export function buildTestCartridge(options: TestCartridgeOptions = {}): Uint8Array {
  const header = optionsHeader(options);
  const folder = mkdtempSync(join(tmpdir(), 'tdx-test-cartridge-'));
  try {
    cpSync(SOURCES, folder, { recursive: true });
    writeFileSync(join(folder, 'options.h'), header);

    // Linked first, because it declares the order of the areas.
    runTool('sdasgb', ['-g', '-o', 'boot.rel', 'boot.s'], folder);
    const objects = ['boot.rel'];
    for (const name of readdirSync(folder).sort()) {
      if (!name.endsWith('.c')) continue;
      runTool('sdcc', [...C_FLAGS, '-c', name], folder);
      objects.push(name.replace(/c$/, 'rel'));
    }
    runTool('sdcc', [...LINK_FLAGS, '-o', 'rom.ihx', ...objects], folder);
    runTool('makebin', [...HEADER_FLAGS, 'rom.ihx', 'rom.gbc'], folder);
    return new Uint8Array(readFileSync(join(folder, 'rom.gbc')));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Battery RAM with which the cartridge asks "continue?" once a profile is chosen. */
export function suspendedSave(): Uint8Array {
  const save = new Uint8Array(SAVE.size);
  save.set(new TextEncoder().encode(SUSPENSION.mark), SUSPENSION.address - SAVE.start);
  return save;
}

function optionsHeader(options: TestCartridgeOptions): string {
  const { timing, order = STEPS, cancel = ['down'], fault, pollInVBlank = true } = options;
  if (order.length !== STEPS.length || !STEPS.every((step) => order.includes(step))) {
    throw new RangeError(`order must name each of ${STEPS.join(', ')} once`);
  }
  const macros = {
    ...timingMacros(timing),
    ORDER: order.join(),
    CANCEL_DOWN: Number(cancel.includes('down')),
    CANCEL_SHIFT: Number(cancel.includes('shift')),
    CANCEL_TURN: Number(cancel.includes('turn')),
    FAULT_KICK: Number(fault === 'kick'),
    FAULT_SCORE: Number(fault === 'score'),
    POLL_IN_VBLANK: Number(pollInVBlank),
    SUSPENSION_ADDRESS: SUSPENSION.address,
    SUSPENSION_MARK: `"${SUSPENSION.mark}"`,
  };
  return Object.entries(macros)
    .map(([name, value]) => `#define ${name} ${value}\n`)
    .join('');
}

/** `dasDelay` becomes `DAS_DELAY`, and so on. */
function timingMacros(timing: TestCartridgeOptions['timing'] = {}): Record<string, string> {
  const macros: Record<string, string> = {};
  for (const [key, usual] of Object.entries(DEFAULT_TIMING)) {
    const values = [timing[key as keyof typeof timing] ?? usual].flat();
    const count = [usual].flat().length;
    const least = MAY_BE_ZERO.includes(key) ? 0 : 1;
    const inRange = (value: number) => Number.isInteger(value) && value >= least && value <= 255;
    if (values.length !== count || !values.every(inRange)) {
      throw new RangeError(`timing.${key} must be ${count} of the whole numbers ${least}-255`);
    }
    macros[key.replace(/[A-Z]/g, '_$&').toUpperCase()] = values.join();
  }
  return macros;
}
