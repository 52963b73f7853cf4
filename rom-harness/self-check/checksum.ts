// The checksum that the self-checking ROM must arrive at, from a snapshot alone: each field goes
// back into the bytes that would read as it. docs/self-check.md lists them.

import { parseButtons } from '../../src/engine/button.ts';
import { NO_PIECE, PIECE_LETTERS } from '../../src/engine/dx/pieces.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { PHASE_CODES, TILES } from '../gameboy/memory-map.ts';
import { DIRECTIONS, heldBits, long, word } from '../lockstep/block.ts';
import { directionName, type Snapshot, type Value } from '../lockstep/snapshot.ts';

const POLYNOMIAL = 0x1021;

const TABLE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ POLYNOMIAL : crc << 1;
  return crc;
});

/** CRC-16/XMODEM. It changes with any one byte, or any two neighbours. */
export function crc16(bytes: Iterable<number>): number {
  let crc = 0;
  for (const byte of bytes) crc = ((crc << 8) & 0xffff) ^ TABLE[(crc >> 8) ^ byte];
  return crc;
}

function bcd(value: Value, bytes: number): number[] {
  return Array.from({ length: bytes }, (_, place) => {
    const pair = Math.floor(Number(value) / 100 ** place) % 100;
    return (Math.floor(pair / 10) << 4) | (pair % 10);
  });
}

function pieceCode(letter: Value): number {
  return letter === null ? NO_PIECE : PIECE_LETTERS.indexOf(String(letter));
}

export function phaseCode({ phase, result }: Snapshot): number {
  return PHASE_CODES[(result ?? phase) as keyof typeof PHASE_CODES];
}

function phaseBytes(state: Snapshot): number[] {
  const { phase, x, y, rotation, piece, power, profilePower } = state;
  if (phase === 'over') return [...word(Number(power)), ...word(Number(profilePower))];
  if (phase !== 'falling') return [];
  return [Number(x) + 2, Number(y), (Number(rotation) + 2) % 4, pieceCode(piece)];
}

export function stateChecksum(state: Snapshot): number {
  const bytes: number[] = [];
  for (const row of state.board) for (const cell of row) bytes.push(TILES[cell]);
  const seconds = Number(state.clock);
  bytes.push(
    (DX_MODES as readonly Value[]).indexOf(state.mode),
    phaseCode(state),
    ...[state.singles, state.doubles, state.triples, state.tetrises, state.lines].flatMap(word),
    ...long(state.score),
    state.pieceCount,
    pieceCode(state.next),
    ...bcd(state.shownScore, 4),
    ...bcd(state.cappedLines, 3),
    ...bcd(Math.floor(seconds / 60) * 100 + (seconds % 60), 2),
    ...bcd(state.level, 1),
    ...word(state.softDrop),
    ...long(state.frame),
    state.timer,
    ...word(state.dealt),
    heldBits(parseButtons(String(state.held))),
    DIRECTIONS.findIndex((direction) => directionName(direction) === state.direction),
    ...[Number(state.armed), state.das, state.fall, state.rest],
    ...long(state.state),
    pieceCode(state.lastPiece),
    state.rerollCount,
    ...phaseBytes(state),
  );
  return crc16(bytes);
}
