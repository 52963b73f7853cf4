// From cartridge RAM to a snapshot. Everything comes from emulated memory, and no two byte
// patterns read as one value.

import { makeButtons } from '../../src/engine/button.ts';
import { NO_PIECE, PIECE_LETTERS } from '../../src/engine/dx/pieces.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { CARTRIDGE_RAM } from '../emulators/emulator.ts';
import { boardReader } from '../gameboy/board-reader.ts';
import { hex, PHASE_CODES, PUBLISHED, ROW_STRIDE, TILES } from '../gameboy/memory-map.ts';
import { Ram } from '../gameboy/ram.ts';
import { type Addresses, DIRECTIONS, HELD_BITS } from './block.ts';
import { directionName, type Snapshot, type Value } from './snapshot.ts';

/** A table of what each byte means. A byte with no meaning reads as its hexadecimal text. */
function meanings(meaning: (byte: number) => Value | undefined): Value[] {
  return Array.from({ length: 256 }, (_, byte) => {
    const value = meaning(byte);
    return value === undefined ? hex(byte) : value;
  });
}

function keyOf(codes: Readonly<Record<string, number>>, byte: number): string | undefined {
  return Object.keys(codes).find((key) => codes[key] === byte);
}

const isEnd = (byte: number): boolean =>
  byte === PHASE_CODES.topout || byte === PHASE_CODES.finished;

const CELLS = Array.from({ length: 256 }, (_, byte) => keyOf(TILES, byte) ?? '?');
const MODES = meanings((byte) => DX_MODES[byte]);
const PHASES = meanings((byte) => (isEnd(byte) ? 'over' : keyOf(PHASE_CODES, byte)));
const RESULTS = meanings((byte) => (isEnd(byte) ? keyOf(PHASE_CODES, byte) : null));
const PIECES = meanings((byte) => PIECE_LETTERS[byte]);
const LAST_PIECES = meanings((byte) => (byte === NO_PIECE ? null : PIECE_LETTERS[byte]));
const ROTATIONS = meanings((byte) => (byte < 4 ? (byte + 2) % 4 : undefined));
const DIRECTION_NAMES = meanings((byte) => DIRECTIONS.map(directionName)[byte]);
const BOOLEANS = meanings((byte) => [false, true][byte]);
const HELD = meanings((byte) => {
  const bits = HELD_BITS.filter(([, bit]) => byte & bit);
  if (bits.reduce((known, [, bit]) => known | bit, 0) !== byte) return undefined;
  return makeButtons(bits.reduce((buttons, [button]) => buttons | button, 0));
});

export class MemoryReader extends Ram {
  readonly #at: Addresses;
  readonly #readBoard: () => readonly string[];

  constructor(cartridgeRam: Uint8Array, addresses: Addresses) {
    super(cartridgeRam);
    this.#at = addresses;
    const field = cartridgeRam.subarray(PUBLISHED.board - CARTRIDGE_RAM);
    this.#readBoard = boardReader(field, ROW_STRIDE, CELLS);
  }

  snapshot(): Snapshot {
    const at = this.#at;
    const phase = this.byte(PUBLISHED.phase);
    const falling = phase === PHASE_CODES.falling;
    const over = isEnd(phase);
    return {
      frame: this.long(at.frame),
      clock: this.clock(),
      mode: MODES[this.byte(PUBLISHED.mode)],
      phase: PHASES[phase],
      result: RESULTS[phase],
      timer: this.byte(at.timer),
      board: this.#readBoard(),
      level: this.bcd(PUBLISHED.level, 1),
      score: this.long(PUBLISHED.score),
      shownScore: this.bcd(PUBLISHED.shownScore, 4),
      lines: this.word(PUBLISHED.lines),
      cappedLines: this.bcd(PUBLISHED.cappedLines, 3),
      softDrop: this.word(PUBLISHED.softDrop),
      singles: this.word(PUBLISHED.singles),
      doubles: this.word(PUBLISHED.doubles),
      triples: this.word(PUBLISHED.triples),
      tetrises: this.word(PUBLISHED.tetrises),
      piece: falling ? PIECES[this.byte(PUBLISHED.piece)] : null,
      x: falling ? this.byte(PUBLISHED.x) - 2 : null,
      y: falling ? this.byte(PUBLISHED.y) : null,
      rotation: falling ? ROTATIONS[this.byte(PUBLISHED.rotation)] : null,
      next: PIECES[this.byte(PUBLISHED.next)],
      dealt: this.word(at.dealt),
      held: HELD[this.byte(at.held)],
      direction: DIRECTION_NAMES[this.byte(at.direction)],
      armed: BOOLEANS[this.byte(at.armed)],
      das: this.byte(at.das),
      fall: this.byte(at.fall),
      rest: this.byte(at.rest),
      state: this.long(at.state),
      pieceCount: this.byte(PUBLISHED.pieceCount),
      lastPiece: LAST_PIECES[this.byte(at.lastPiece)],
      rerollCount: this.byte(at.rerollCount),
      power: over ? this.word(at.power) : null,
      profilePower: over ? this.word(at.profilePower) : null,
    };
  }
}
