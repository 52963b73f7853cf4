// The engine behind a cartridge's memory, on which the experiments take a fraction of a second.

import { PublishedReader } from '../../../rom-harness/cartridge/published.ts';
import { CARTRIDGE_RAM, ROW_STRIDE } from '../../../rom-harness/gameboy/memory-map.ts';
import { littleEndian } from '../../../rom-harness/gameboy/ram.ts';
import { TILES } from '../../../rom-harness/lockstep/codes.ts';
import { PUBLISHED, PUBLISHED_FIELDS } from '../../../rom-harness/lockstep/fields.ts';
import { copyList } from '../../../src/engine/copy.ts';
import { makeBoard, parseField } from '../../../src/engine/dx/field.ts';
import { setActive } from '../../../src/engine/dx/movement.ts';
import { startState } from '../../../src/engine/dx/setup.ts';
import { step } from '../../../src/engine/dx/step.ts';
import { resolveDxSetup } from '../../../src/replay/dx-setup.ts';

const NAMES = ['phase', 'piece', 'x', 'y', 'rotation', 'level', 'lines', 'score'];
const FIELDS = PUBLISHED_FIELDS.filter(({ name }) => NAMES.includes(name));

export class EngineConsole {
  cartridgeRam = new Uint8Array(0x2000);
  polling = true;
  #memory = new PublishedReader(this.cartridgeRam);
  #game;
  #onTheirWay;
  #board;

  constructor(tuning, inputDelay = 0) {
    this.#game = startState(resolveDxSetup(tuning));
    this.#onTheirWay = Array(inputDelay).fill(0);
    this.#publish(true);
  }

  runFrame(buttons) {
    const game = this.#game;
    if (this.#memory.board() !== this.#board) {
      this.#board = this.#memory.board();
      copyList(parseField(this.#board), game.field);
    }
    if (game.phase === 'falling') setActive(game, this.#memory.active());
    const { phase } = game;
    this.#onTheirWay.push(buttons);
    step(game, this.#onTheirWay.shift());
    this.#publish(game.phase !== phase);
  }

  #publish(withBoard) {
    const [game, ram] = [this.#game, this.cartridgeRam];
    for (const { address, as, of } of FIELDS) {
      ram.set(littleEndian(as.encode(of(game), game), as.bytes), address - CARTRIDGE_RAM);
    }
    if (!withBoard) return;
    for (const [y, row] of makeBoard(game.field).entries()) {
      const tiles = Array.from(row, (cell) => TILES[cell]);
      ram.set(tiles, PUBLISHED.board - CARTRIDGE_RAM + y * ROW_STRIDE);
    }
  }

  save() {
    return [this.#game.clone(), [...this.#onTheirWay], this.cartridgeRam.slice()];
  }

  restore([game, onTheirWay, ram]) {
    this.#game.copyFrom(game);
    this.#onTheirWay = [...onTheirWay];
    this.cartridgeRam.set(ram);
    this.#board = undefined;
  }
}
