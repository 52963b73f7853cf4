import { boardReader } from '../gameboy/board-reader.ts';
import { CARTRIDGE_RAM, ROW_STRIDE } from '../gameboy/memory-map.ts';
import { Ram } from '../gameboy/ram.ts';
import type { Addresses } from './block.ts';
import { TILES } from './codes.ts';
import { ALL_FIELDS, PUBLISHED } from './fields.ts';
import { ramReader, type Snapshot } from './snapshot.ts';

const CELLS = Array.from({ length: 256 }, () => '?');
for (const [letter, tile] of Object.entries(TILES)) CELLS[tile] = letter;

/** The test ROM's state. Everything comes from emulated memory, and nothing is guessed. */
export class MemoryReader extends Ram {
  readonly snapshot: () => Snapshot;

  constructor(cartridgeRam: Uint8Array, addresses: Addresses) {
    super(cartridgeRam);
    const tiles = cartridgeRam.subarray(PUBLISHED.board - CARTRIDGE_RAM);
    const readBoard = boardReader(tiles, ROW_STRIDE, CELLS);
    this.snapshot = ramReader(ALL_FIELDS, this, { ...addresses, ...PUBLISHED }, readBoard);
  }
}
