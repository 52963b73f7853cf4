// The test ROM's own block, which rom/block.h lays out: reading its head, and building a
// set-up into it. Only what a replay says goes in, never a value that the engine worked out.

import { directionOf, parseButtons } from '../../src/engine/button.ts';
import {
  byHandlingKey,
  type DxHandling,
  type HandlingRow,
  tuningOf,
  wholeHandling,
} from '../../src/engine/dx/handling.ts';
import { KICK_TURNS } from '../../src/engine/dx/kicks.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import type { DxSavedState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { DELAY_KEYS } from '../../src/engine/dx/timing.ts';
import { NO_ACTIVE_PIECE, SAVED_STATE_VERSION } from '../../src/engine/game.ts';
import { activeOf } from '../../src/engine/geometry.ts';
import { InputError, need } from '../../src/engine/input-error.ts';
import {
  ALL_FIELDS,
  directionName,
  FIELDS,
  type FieldEntry,
  type Snapshot,
  type UnpublishedName,
  type Value,
} from '../gameboy/fields.ts';
import { checkRom, mendChecksums } from '../gameboy/header.ts';
import {
  boardTiles,
  CARTRIDGE_RAM,
  CARTRIDGE_RAM_SIZE,
  hex,
  littleEndian,
} from '../gameboy/memory-map.ts';

const BLOCK = 0x200;
const BLOCK_SIZE = 0x600;
const SIGNATURE = 'TDXBLOCK';
const VERSION = 3;

/** Offsets in the block. Those of the state's fields are in their table. */
const AT = {
  version: 0x08,
  run: 0x09,
  checkFrames: 0x0c,
  setup: 0x40,
  height: 0x42,
  profile: 0x43,
  lengths: 0x5b,
  timing: 0x90,
  handling: 0xc0,
  pieces: 0x200,
};

const NO_KICK = [-128, 0];

const ROM_MODES = ['play', 'screen', 'fast', 'self-check', 'waiting'] as const;
/**
 * `play` shows the title first. `screen` and `fast` run in lockstep, with the screen on or off.
 * `waiting` is as `screen`, and stands still after each frame until it is told to go on.
 */
export type RomMode = (typeof ROM_MODES)[number];

/** The offsets at which the block gives the addresses of what the ROM tells beside its state. */
const SIGNALS = {
  frameDone: 0x10,
  missedVBlanks: 0x30,
  lateWrites: 0x32,
  frameDrawn: 0x34,
  verdict: 0x36,
  verdictFrame: 0x38,
  frameSeen: 0x3a,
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
  need(
    block[AT.version] === VERSION,
    `has a set-up block of version ${block[AT.version]}, and this release reads only version ` +
      `${VERSION}; write the ROM again with "tdx rom"`,
  );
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

/** Every field of the state, with its address in this build. */
export function fieldsAt(addresses: Addresses): FieldEntry[] {
  return ALL_FIELDS.map((field) => ({
    address: addresses[field.name as UnpublishedName],
    ...field,
  }));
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
  const patched = Uint8Array.from(rom);
  const block = patched.subarray(BLOCK, BLOCK + BLOCK_SIZE).fill(0, AT.setup);
  const { timing, handling, profile, start } = setup;
  block.set([ROM_MODES.indexOf(mode), 'state' in start ? 2 : 1], AT.run);
  block.set(littleEndian(checkFrames, 4), AT.checkFrames);
  block.set([...timing.gravity, ...DELAY_KEYS.map((key) => timing[key])], AT.timing);
  block.set(handlingBytes(wholeHandling(handling)), AT.handling);
  block.set([...littleEndian(profile.power, 2), ...littleEndian(profile.games, 4)], AT.profile);
  writeStart(block, setup);
  mendChecksums(patched);
  return patched;
}

/** The keys follow one another in the order of their rows, and a value is its index in its row. */
function handlingBytes(handling: DxHandling): number[] {
  return Object.values(byHandlingKey((row, key) => valueBytes(row, handling[key]))).flat();
}

function valueBytes(row: HandlingRow, value: unknown): number[] {
  if (row.form === 'kicks') return kickBytes(value as DxHandling['kicks']);
  const indices = [value].flat().map((one) => (row.values as readonly unknown[]).indexOf(one));
  return row.form === 'set' ? [indices.reduce((bits, index) => bits | (1 << index), 0)] : indices;
}

/** Only the overrides: the ROM has its own table of kicks. */
function kickBytes(kicks: DxHandling['kicks']): number[] {
  return KICK_TURNS.flatMap(({ name }) =>
    kicks[name] === null ? NO_KICK : (kicks[name] ?? [0, 0]),
  );
}

function writeStart(block: Uint8Array, { mode, level, height, seed, start }: DxSetup): void {
  const { board, pieces } = 'state' in start ? start.state : start;
  block.set([...littleEndian(pieces.length, 2), board.length], AT.lengths);
  block.set(boardTiles(board), FIELDS.board.saved);
  block.set(Array.from(pieces, pieceId), AT.pieces);
  if ('state' in start) {
    writeFields(block, fieldsOfSaved(start.state));
    return;
  }
  const { score, lines: cappedLines, softDrop, active = NO_ACTIVE_PIECE } = start;
  writeFields(block, { mode, level, state: seed, score, cappedLines, softDrop, ...active });
  block[AT.height] = height;
}

function writeFields(block: Uint8Array, values: Partial<Snapshot>): void {
  for (const { name, as, saved } of ALL_FIELDS) {
    const value = values[name] as Value | undefined;
    if (!as || !saved || value === undefined) continue;
    const raw = as.plainInBlock ? Number(value) : as.encode(value, values);
    block.set(littleEndian(raw, as.bytes), saved);
  }
}

/** Not by way of the engine, or a fault in its restoring would reach both sides and not show. */
function fieldsOfSaved(saved: DxSavedState): Omit<Snapshot, 'clock'> {
  const [singles, doubles, triples, tetrises] = saved.clears;
  return {
    ...saved,
    dropped: saved.dropped ?? 0,
    ...saved.randomizer,
    ...(saved.active ?? NO_ACTIVE_PIECE),
    ...{ singles, doubles, triples, tetrises },
    direction: directionName(directionOf(parseButtons(saved.held))),
  };
}

/** What a side held, in the form in which the ROM takes it back. */
export function savedOfFields(snapshot: Snapshot, setup: DxSetup): DxSavedState {
  const { profile, start } = setup;
  const { singles, doubles, triples, tetrises } = snapshot;
  const { state, pieceCount, lastPiece, rerollCount } = snapshot;
  return {
    ...snapshot,
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    board: [...snapshot.board],
    ...tuningOf(setup),
    profile,
    pieces: 'state' in start ? start.state.pieces : start.pieces,
    clears: [singles, doubles, triples, tetrises],
    active: activeOf(snapshot as Parameters<typeof activeOf>[0]) ?? null,
    randomizer: { state, pieceCount, lastPiece, rerollCount },
  } as DxSavedState;
}
