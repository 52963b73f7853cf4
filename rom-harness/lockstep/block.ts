// The test ROM's own block, which docs/rom-block.md lays out: reading its head, and building a
// set-up into it. Only what a replay says goes in, never a value that the engine worked out.

import { Button, directionOf, parseButtons } from '../../src/engine/button.ts';
import { NO_PIECE, pieceId } from '../../src/engine/dx/pieces.ts';
import type { DxSavedState } from '../../src/engine/dx/save.ts';
import type { DxSetup, DxStart } from '../../src/engine/dx/setup.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { DELAY_KEYS, LONGEST_DELAY } from '../../src/engine/dx/timing.ts';
import { InputError, need } from '../../src/engine/input-error.ts';
import { CARTRIDGE_RAM, CARTRIDGE_RAM_SIZE } from '../emulators/emulator.ts';
import { checkRom, mendChecksums } from '../gameboy/header.ts';
import { hex, PHASE_CODES, TILES } from '../gameboy/memory-map.ts';

const BLOCK = 0x200;
const BLOCK_SIZE = 0x600;
const SIGNATURE = 'TDXBLOCK';
const VERSION = 2;
/** Version 1 has room for the gravities and six delays. */
const VERSION_1_TIMING_BYTES = 27;

const RUNS = ['play', 'screen', 'fast', 'self-check'] as const;
/** `play` shows the title first. `screen` and `fast` run in lockstep, with the screen on or off. */
export type Run = (typeof RUNS)[number];

/** In the order of the block's table. */
const UNPUBLISHED = [
  'frameDone',
  'frame',
  'timer',
  'dealt',
  'held',
  'direction',
  'armed',
  'das',
  'fall',
  'rest',
  'state',
  'lastPiece',
  'rerollCount',
  'power',
  'profilePower',
  'missedVBlanks',
  'lateWrites',
  'frameDrawn',
  'verdict',
  'verdictFrame',
] as const;
export type Addresses = Record<(typeof UNPUBLISHED)[number], number>;

/** Each button that the rules read, with its bit in the ROM's `held`. */
export const HELD_BITS: readonly (readonly [button: number, bit: number])[] = [
  [Button.Right, 0x01],
  [Button.Left, 0x02],
  [Button.Down, 0x08],
  [Button.A, 0x10],
  [Button.B, 0x20],
];

export function heldBits(buttons: number): number {
  return HELD_BITS.reduce((bits, [button, bit]) => (buttons & button ? bits | bit : bits), 0);
}

/** In the order of the ROM's `direction`: none, right, left. */
export const DIRECTIONS: readonly number[] = [0, 1, -1];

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
  const entries = UNPUBLISHED.map((name, index) => {
    const address = block[0x10 + index * 2] | (block[0x11 + index * 2] << 8);
    if (address < CARTRIDGE_RAM || address > CARTRIDGE_RAM + CARTRIDGE_RAM_SIZE - 4) {
      throw new InputError(
        `has a damaged set-up block: ${name} is at ${hex(address, 4)}, outside cartridge RAM`,
      );
    }
    return [name, address];
  });
  return Object.fromEntries(entries);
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
export function withSetup(rom: Uint8Array, setup: DxSetup, run: Run, checkFrames = 0): Uint8Array {
  checkCanPlay(rom, setup);
  const patched = Uint8Array.from(rom);
  const block = patched.subarray(BLOCK, BLOCK + BLOCK_SIZE).fill(0, 0x40);
  const { timing, profile, start } = setup;
  block.set([RUNS.indexOf(run), 'state' in start ? 2 : 1], 0x09);
  const delays = [...timing.gravity, ...DELAY_KEYS.map((key) => timing[key])];
  if (block[0x08] === 1) block.set(delays.slice(0, VERSION_1_TIMING_BYTES), 0x40);
  else block.set(delays, 0xc0);
  block.set([DX_MODES.indexOf(setup.mode)], 0x5b);
  block.set([...word(profile.power), ...long(profile.games)], 0x5e);
  if ('state' in start) writeSavedState(block, start.state);
  else writePosition(block, { ...setup, ...start });
  block.set(long(checkFrames), 0xf0);
  mendChecksums(patched);
  return patched;
}

export function word(value: number): number[] {
  return [value & 0xff, (value >>> 8) & 0xff];
}

export function long(value: number): number[] {
  return [...word(value), ...word(value >>> 16)];
}

function writePosition(
  block: Uint8Array,
  position: DxStart & Pick<DxSetup, 'level' | 'height' | 'seed'>,
): void {
  const { active, board, pieces } = position;
  block.set([position.level, position.height], 0x5c);
  block.set([position.seed, position.score, position.lines].flatMap(long), 0x64);
  block.set(word(position.softDrop), 0x70);
  block.set(
    active ? [pieceId(active.piece), active.x, active.y, active.rotation] : [NO_PIECE],
    0x72,
  );
  block.set([...word(pieces.length), board.length], 0x76);
  block.set(
    Array.from(board.join(''), (cell) => TILES[cell]),
    0x100,
  );
  block.set(Array.from(pieces, pieceId), 0x200);
}

function writeSavedState(block: Uint8Array, state: DxSavedState): void {
  const { randomizer } = state;
  writePosition(block, {
    ...state,
    height: 0,
    seed: randomizer.state,
    lines: state.cappedLines,
    active: state.active ?? undefined,
  });
  const buttons = parseButtons(state.held);
  const held = heldBits(buttons);
  const direction = DIRECTIONS.indexOf(directionOf(buttons));
  const phase = state.phase === 'over' ? (state.result ?? 'topout') : state.phase;
  const lastPiece = randomizer.lastPiece === null ? NO_PIECE : pieceId(randomizer.lastPiece);
  block.set([...long(state.frame), PHASE_CODES[phase], state.timer], 0x80);
  block.set([...long(state.shownScore), ...[state.lines, ...state.clears].flatMap(word)], 0x86);
  block.set([pieceId(state.next), ...word(state.dealt)], 0x94);
  block.set([held, direction, Number(state.armed), state.das, state.fall, state.rest], 0x97);
  block.set([randomizer.pieceCount, lastPiece, randomizer.rerollCount], 0x9d);
  block.set([state.power ?? 0, state.profilePower ?? 0].flatMap(word), 0xa0);
}
