// A homebrew cartridge that behaves as the retail game is likely to, for testing the tools that
// read a foreign ROM. It is written from the published rules and memory map alone, and shares no
// code with the engine or our own ROM, so that it is an independent witness.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeOnce, runTool } from '../../scripts/rom/toolchain.ts';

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

const DEFAULT_HANDLING = {
  order: ['turn', 'shift', 'fall'] as readonly string[],
  restarts: ['kick', 'fall'] as readonly string[],
  cancels: ['down'] as readonly string[],
  dasCharges: true,
  dropAnew: true,
  dropWhileShifting: false,
  dropLock: 'rest',
  dropPoints: 'row',
  kicks: {} as Record<string, readonly number[] | null | undefined>,
};

/** As x and y, by the button and the rotation that the piece leaves. */
const USUAL_KICKS = {
  A: ['-1,-1', '1,-1', '1,1', '-1,1'],
  B: ['1,-1', '1,1', '-1,1', '-1,-1'],
};

/** Departures that no key explains: a single scores 50, or a J shifts left by two columns. */
export const FAULTS = ['score', 'move'] as const;

/** The timing and the handling are as in a replay, and are not checked here. */
export interface TestCartridgeOptions {
  timing?: Partial<typeof DEFAULT_TIMING>;
  handling?: Partial<typeof DEFAULT_HANDLING>;
  fault?: (typeof FAULTS)[number];
  /** If false, the main program reads the joypad after it wakes. */
  pollInVBlank?: boolean;
}

const SAVE = { start: 0xa000, size: 0x2000 };
const SUSPENSION = { address: 0xb800, mark: 'RESUME' };

const SOURCES = fileURLToPath(new URL('.', import.meta.url));

const C_FLAGS = [
  ...['-msm83', '--std-sdcc11', '--Werror'],
  '--less-pedantic', // The options leave some code unreachable
  ...['--max-allocs-per-node', '300'], // Little searching for registers, since a test waits
];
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
      // Preprocessed, since most files use few of the options.
      runTool('sdcc', [...C_FLAGS, '-E', name, '-o', 'source.i'], folder);
      makeOnce(join(folder, `${name}.rel`), readFileSync(join(folder, 'source.i'), 'utf8'), () =>
        runTool('sdcc', [...C_FLAGS, '-c', name, '-o', `${name}.rel`], folder),
      );
      objects.push(`${name}.rel`);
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
  const { fault, pollInVBlank = true } = options;
  const handling = { ...DEFAULT_HANDLING, ...options.handling };
  const bits = (moves: readonly string[]): string =>
    [0, ...moves.map((move) => `BY_${move.toUpperCase()}`)].join('|');
  const macros = {
    ...DEFAULT_TIMING,
    ...options.timing,
    order: handling.order,
    restarts: bits(handling.restarts),
    cancels: bits(handling.cancels),
    dasCharges: handling.dasCharges,
    dropAnew: handling.dropAnew,
    dropWhileShifting: handling.dropWhileShifting,
    lockOnStep: handling.dropLock === 'step',
    pointsAtLock: handling.dropPoints === 'lock',
    kicks: kickTable(handling.kicks),
    faultMove: fault === 'move',
    faultScore: fault === 'score',
    pollInVblank: pollInVBlank,
    suspensionAddress: SUSPENSION.address,
    suspensionMark: `"${SUSPENSION.mark}"`,
  };
  // `dasDelay` becomes `DAS_DELAY`, and so on.
  return Object.entries(macros)
    .map(([key, value]) => `#define ${key.replace(/[A-Z]/g, '_$&').toUpperCase()} ${value}\n`)
    .join('');
}

/** The rows of a C array, by piece, rotation and button. */
function kickTable(kicks: typeof DEFAULT_HANDLING.kicks): string[] {
  const kick = (piece: string, rotation: number, button: 'A' | 'B'): string => {
    const given = kicks[`${piece}${rotation}${button}`];
    return `{${given === null ? '0,0' : (given ?? USUAL_KICKS[button][rotation])}}`;
  };
  return [...'ITZSJLO'].map(
    (piece) => `{${[0, 1, 2, 3].map((at) => `{${kick(piece, at, 'A')},${kick(piece, at, 'B')}}`)}}`,
  );
}
