// The test ROM's own block, which docs/rom.md lays out: reading its head, and building a
// set-up into it. Only what a replay says goes in, never a value that the engine worked out.

import { pieceId } from '../../src/engine/dx/pieces.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { DELAY_KEYS, LONGEST_DELAY } from '../../src/engine/dx/timing.ts';
import { NO_ACTIVE_PIECE } from '../../src/engine/game.ts';
import { InputError, need } from '../../src/engine/input-error.ts';
import { checkRom, mendChecksums } from '../gameboy/header.ts';
import { CARTRIDGE_RAM, CARTRIDGE_RAM_SIZE, hex } from '../gameboy/memory-map.ts';
import { littleEndian } from '../gameboy/ram.ts';
import { boardTiles } from './codes.ts';
import type { Value } from './encodings.ts';
import { ALL_FIELDS, FIELDS, type Snapshot, type UnpublishedName } from './fields.ts';
import { fieldsOfSaved } from './saved-state.ts';

const BLOCK = 0x200;
const BLOCK_SIZE = 0x600;
const SIGNATURE = 'TDXBLOCK';
const VERSION = 2;
/** Version 1 has room for the gravities and six delays. */
const VERSION_1_TIMING_BYTES = 27;

const ROM_MODES = ['play', 'screen', 'fast', 'self-check', 'waiting'] as const;
/**
 * `play` shows the title first. `screen` and `fast` run in lockstep, with the screen on or off.
 * `waiting` is as `screen`, and stands still after each frame until it is told to go on.
 */
export type RomMode = (typeof ROM_MODES)[number];

/** The offsets at which the block gives the addresses of what the ROM tells beside its state. */
const SIGNALS = {
  frameDone: 0x10,
  missedVBlanks: 0x2e,
  lateWrites: 0x30,
  frameDrawn: 0x32,
  verdict: 0x34,
  verdictFrame: 0x36,
};
const POINTERS = [
  ...Object.entries(SIGNALS),
  ...ALL_FIELDS.flatMap(({ name, pointer }) => (pointer ? [[name, pointer] as const] : [])),
].sort(([, a], [, b]) => a - b);

export type Addresses = Record<keyof typeof SIGNALS | UnpublishedName, number>;

/** Checks that this is a build of the test ROM, and finds its unpublished state. */
export function readAddresses(rom: Uint8Array): Addresses {
  checkRom(rom);
  const block = rom.subarray(BLOCK, BLOCK + BLOCK_SIZE);
  if (String.fromCharCode(...block.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw new InputError(
      'is not a build of the test ROM, as it has no set-up block; other ROMs need --cartridge',
    );
  }
  if (block[0x08] < 1 || block[0x08] > VERSION) {
    throw new InputError(
      `has a set-up block of version ${block[0x08]}, and this release reads up to ${VERSION}`,
    );
  }
  const entries = POINTERS.map(([name, pointer]) => {
    const address = block[pointer] | (block[pointer + 1] << 8);
    if (address < CARTRIDGE_RAM || address > CARTRIDGE_RAM + CARTRIDGE_RAM_SIZE - 4) {
      throw new InputError(
        `has a damaged set-up block: ${name} is at ${hex(address, 4)}, outside cartridge RAM`,
      );
    }
    return [name, address];
  });
  return Object.fromEntries(entries);
}

/** Where to tell a `waiting` ROM to go on. Older builds give no address. */
export function frameSeenAddress(rom: Uint8Array): number {
  const address = rom[BLOCK + 0x38] | (rom[BLOCK + 0x39] << 8);
  need(
    address >= CARTRIDGE_RAM && address < CARTRIDGE_RAM + CARTRIDGE_RAM_SIZE,
    'the ROM is too old to wait for this emulator; write it again with "tdx rom"',
  );
  return address;
}

/** A ROM with the version 1 block knows nothing of the first-fall wait, nor of a state in one. */
export function canPlay(rom: Uint8Array, { timing, start }: DxSetup): boolean {
  if (rom[BLOCK + 0x08] > 1) return true;
  const state = 'state' in start ? start.state : undefined;
  const waits = state?.phase === 'falling' && (state.timer > 0 || state.fall === LONGEST_DELAY);
  return timing.firstFall === 0 && timing.gravityMargin === 0 && !waits;
}

export function checkCanPlay(rom: Uint8Array, setup: DxSetup): void {
  need(
    canPlay(rom, setup),
    'the ROM has the version 1 block, which plays only games with no firstFall and no ' +
      'gravityMargin; write the ROM again with "tdx rom"',
  );
}

/**
 * A copy of the ROM that runs this way from this set-up, with its checksums mended.
 *
 * @param checkFrames For `self-check`: how many inputs the upper banks hold.
 */
export function withSetup(
  rom: Uint8Array,
  setup: DxSetup,
  mode: RomMode,
  checkFrames = 0,
): Uint8Array {
  checkCanPlay(rom, setup);
  const patched = Uint8Array.from(rom);
  const block = patched.subarray(BLOCK, BLOCK + BLOCK_SIZE).fill(0, 0x40);
  const { timing, profile, start } = setup;
  block.set([ROM_MODES.indexOf(mode), 'state' in start ? 2 : 1], 0x09);
  const delays = [...timing.gravity, ...DELAY_KEYS.map((key) => timing[key])];
  if (block[0x08] === 1) block.set(delays.slice(0, VERSION_1_TIMING_BYTES), 0x40);
  else block.set(delays, 0xc0);
  block.set([...littleEndian(profile.power, 2), ...littleEndian(profile.games, 4)], 0x5e);
  writeStart(block, setup);
  block.set(littleEndian(checkFrames, 4), 0xf0);
  mendChecksums(patched);
  return patched;
}

function writeStart(block: Uint8Array, { mode, level, height, seed, start }: DxSetup): void {
  const { board, pieces } = 'state' in start ? start.state : start;
  block.set([...littleEndian(pieces.length, 2), board.length], 0x76);
  block.set(boardTiles(board), FIELDS.board.saved);
  block.set(Array.from(pieces, pieceId), 0x200);
  if ('state' in start) {
    writeFields(block, fieldsOfSaved(start.state));
    return;
  }
  const { score, lines: cappedLines, softDrop, active = NO_ACTIVE_PIECE } = start;
  writeFields(block, { mode, level, state: seed, score, cappedLines, softDrop, ...active });
  block[0x5d] = height;
}

function writeFields(block: Uint8Array, values: Partial<Snapshot>): void {
  for (const { name, as, saved } of ALL_FIELDS) {
    const value = values[name] as Value | undefined;
    if (!as || !saved || value === undefined) continue;
    const raw = as.plainInBlock ? Number(value) : as.encode(value, values);
    block.set(littleEndian(raw, as.bytes), saved);
  }
}
