// Running a ROM that is not ours, and reading its published addresses in the retail game's encodings.

import { ROWS } from '../../src/engine/dx/field.ts';
import { pieceId, SPAWN_ROTATION, SPAWN_X, SPAWN_Y } from '../../src/engine/dx/pieces.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { cartridgeRamOf } from '../../src/formats/cartridge-save.ts';
import { Crash, RomError, type SteppedEmulator, whereStopped } from '../emulators/emulator.ts';
import {
  type Encoding,
  FIELDS,
  PHASE,
  PUBLISHED,
  PUBLISHED_FIELDS,
  type PublishedName,
  type Snapshot,
  type Value,
} from '../gameboy/fields.ts';
import { hex, LOCKED, TILES } from '../gameboy/memory-map.ts';
import { MemoryReader, snapshotsOf } from '../gameboy/snapshot.ts';

/** The part of a game's state that has a published address. */
export type Published = Pick<Snapshot, PublishedName>;

/** The retail game has a phase of its own after a lock. */
const RETAIL_PHASE: Encoding = {
  ...PHASE,
  decode: (code) => (code === LOCKED ? 'entry' : PHASE.decode(code)),
};
const RETAIL_FIELDS = PUBLISHED_FIELDS.map((field) =>
  field.name === 'phase' ? { ...field, as: RETAIL_PHASE } : field,
);

/** The retail game draws an I with six tiles. Any unknown tile is some block. */
const retailCell = (tile: number): string => (tile > TILES.I && tile < TILES.I + 6 ? 'I' : 'X');

export type ActiveName = 'piece' | 'x' | 'y' | 'rotation';

export class PublishedReader extends MemoryReader<Published> {
  constructor(cartridgeRam: Uint8Array) {
    super(cartridgeRam, RETAIL_FIELDS, retailCell);
  }

  get phaseCode(): number {
    return this.byte(PUBLISHED.phase);
  }

  /** One of the engine's phases, or any other code as hexadecimal text. */
  get phase(): string {
    return String(RETAIL_PHASE.decode(this.phaseCode));
  }

  /** The piece's bytes, in whatever phase. */
  active(): { piece: string; x: number; y: number; rotation: number | string } {
    const read = (name: ActiveName): Value => FIELDS[name].as.decode(this.byte(PUBLISHED[name]));
    const [x, y] = [Number(read('x')), Number(read('y'))];
    return { piece: String(read('piece')), x, y, rotation: read('rotation') as number | string };
  }
}

/** An unpublished code or a value that is not valid reads as text that begins so. */
export function isUnknown(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith('$');
}

/** Why this cannot be a game for one player with a piece falling, if it cannot. */
export function whyImplausible(seen: Published): string | undefined {
  const at = (name: PublishedName): string => `${name} at ${hex(PUBLISHED[name], 4)}`;
  for (const name of ['mode', 'piece', 'next', 'rotation', 'level', 'shownScore'] as const) {
    if (isUnknown(seen[name])) return `${at(name)} reads ${seen[name]}`;
  }
  if (Number(seen.x) >= COLUMNS) return `${at('x')} is ${seen.x}, outside the field`;
  if (Number(seen.y) >= ROWS) return `${at('y')} is ${seen.y}, outside the field`;
  if (seen.board.some((row) => row.includes('.'))) return undefined;
  return `the field at ${hex(PUBLISHED.board, 4)} has no empty cell`;
}

export function isAtSpawn({ piece, x, y, rotation }: Published): boolean {
  const id = pieceId(String(piece));
  return x === SPAWN_X && y === SPAWN_Y[id] && rotation === SPAWN_ROTATION[id];
}

/** What a cartridge in the engine's state would hold. */
export function publishedOf(game: DxState): Published {
  return snapshotsOf(game, PUBLISHED_FIELDS)();
}

/** Twenty seconds: long enough for any opening logo. */
const DEAF_FRAMES = 1200;

/** A console with somebody else's ROM in it, of which only the published addresses are read. */
export class CartridgeMachine {
  readonly emulator: SteppedEmulator;
  readonly memory: PublishedReader;
  /** Video frames emulated. */
  frames = 0;
  /** Until a game is found, silence is no hang: the ROM may be anything at all. */
  gameFound = false;
  #unpolled = 0;

  constructor(emulator: SteppedEmulator, save?: Uint8Array) {
    this.emulator = emulator;
    if (save) emulator.cartridgeRam.set(cartridgeRamOf(save));
    this.memory = new PublishedReader(emulator.cartridgeRam);
  }

  /**
   * @throws {RomError} If the ROM crashes, or hangs once a game is found.
   * @throws {InputError} If it stops reading the joypad before that.
   */
  runFrame(buttons: number): void {
    this.frames++;
    try {
      this.emulator.runFrame(buttons);
    } catch (error) {
      throw error instanceof Crash ? this.#failure('crashed') : error;
    }
    this.#unpolled = this.emulator.polling ? 0 : this.#unpolled + 1;
    if (this.#unpolled < DEAF_FRAMES) return;
    if (this.gameFound) throw this.#failure('hung, leaving the joypad unread for 20 seconds,');
    throw new InputError(
      'left the joypad unread for 20 seconds before any game was found; it may not be Tetris DX',
    );
  }

  #failure(what: string): RomError {
    const where = whereStopped(this.emulator);
    return new RomError(`the ROM ${what} on video frame ${this.frames}${where}`, this.frames);
  }
}
