// Reading a ROM that is not ours: only the published addresses, in the retail game's encodings.

import { clockSeconds } from '../../src/engine/dx/clock.ts';
import { makeBoard, ROWS } from '../../src/engine/dx/field.ts';
import {
  PIECE_LETTERS,
  pieceId,
  pieceLetter,
  SPAWN_ROTATION,
  SPAWN_X,
  SPAWN_Y,
} from '../../src/engine/dx/pieces.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { CARTRIDGE_RAM } from '../emulators/emulator.ts';
import { boardReader } from '../gameboy/board-reader.ts';
import { hex, LOCKED, PHASE_CODES, PUBLISHED, ROW_STRIDE, TILES } from '../gameboy/memory-map.ts';
import { Ram } from '../gameboy/ram.ts';
import type { Snapshot } from '../lockstep/snapshot.ts';

/** The part of a game's state that has a published address. */
export type Published = Pick<Snapshot, keyof typeof PUBLISHED | 'result'>;

const PHASES: Readonly<Record<number, string>> = {
  [PHASE_CODES.falling]: 'falling',
  [LOCKED]: 'entry',
  [PHASE_CODES.entry]: 'entry',
  [PHASE_CODES.clearing]: 'clearing',
  [PHASE_CODES.topout]: 'over',
  [PHASE_CODES.finished]: 'over',
};
const RESULTS: Readonly<Record<number, string>> = {
  [PHASE_CODES.topout]: 'topout',
  [PHASE_CODES.finished]: 'finished',
};

/** The retail game draws an I with six tiles. Any unknown tile is some block. */
const I_TILES = 6;
const CELLS = Array.from({ length: 256 }, () => 'X').fill('I', TILES.I, TILES.I + I_TILES);
for (const [letter, tile] of Object.entries(TILES)) CELLS[tile] = letter;

export const X_BIAS = 2;
/** Between a rotation and its byte, either way. */
export const flipRotation = (rotation: number): number => (rotation + 2) % 4;

export class PublishedReader extends Ram {
  readonly board: () => readonly string[];

  constructor(cartridgeRam: Uint8Array) {
    super(cartridgeRam);
    const field = cartridgeRam.subarray(PUBLISHED.board - CARTRIDGE_RAM);
    this.board = boardReader(field, ROW_STRIDE, CELLS);
  }

  get phaseCode(): number {
    return this.byte(PUBLISHED.phase);
  }

  /** One of the engine's phases, or any other code as hexadecimal text. */
  get phase(): string {
    return PHASES[this.phaseCode] ?? hex(this.phaseCode);
  }

  #named(address: number, names: ArrayLike<string>): string {
    return names[this.byte(address)] ?? hex(this.byte(address));
  }

  /** The piece's bytes, in whatever phase. */
  active(): { piece: string; x: number; y: number; rotation: number | string } {
    const rotation = this.byte(PUBLISHED.rotation);
    return {
      piece: this.#named(PUBLISHED.piece, PIECE_LETTERS),
      x: this.byte(PUBLISHED.x) - X_BIAS,
      y: this.byte(PUBLISHED.y),
      rotation: rotation < 4 ? flipRotation(rotation) : hex(rotation),
    };
  }

  read(): Published {
    const { phase } = this;
    return {
      clock: this.clock(),
      mode: this.#named(PUBLISHED.mode, DX_MODES),
      phase,
      result: RESULTS[this.phaseCode] ?? null,
      board: this.board(),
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
      ...(phase === 'falling' ? this.active() : NO_ACTIVE),
      next: this.#named(PUBLISHED.next, PIECE_LETTERS),
      pieceCount: this.byte(PUBLISHED.pieceCount),
    };
  }
}

const NO_ACTIVE = { piece: null, x: null, y: null, rotation: null } as const;

/** An unpublished code or a value that is not valid reads as text that begins so. */
export function isUnknown(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith('$');
}

/** Why this cannot be a game for one player with a piece falling, if it cannot. */
export function nonsense(seen: Published): string | undefined {
  const at = (name: keyof typeof PUBLISHED): string => `${name} at ${hex(PUBLISHED[name], 4)}`;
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
  const { piece, x, y, rotation, clears } = game;
  return {
    clock: clockSeconds(game.frame >>> 0),
    mode: game.config.mode,
    phase: game.phase,
    result: game.result,
    board: makeBoard(game.field),
    level: game.level,
    score: game.score >>> 0,
    shownScore: game.shownScore,
    lines: game.lines,
    cappedLines: game.cappedLines,
    softDrop: game.softDrop,
    singles: clears[0],
    doubles: clears[1],
    triples: clears[2],
    tetrises: clears[3],
    ...(game.phase === 'falling' ? { piece: pieceLetter(piece), x, y, rotation } : NO_ACTIVE),
    next: pieceLetter(game.next),
    pieceCount: game.randomizer.pieceCount,
  };
}
