import { CELL_LETTERS, cellIndex } from '../../src/engine/dx/field.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { startState } from '../../src/engine/dx/start.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { boardReader } from '../gameboy/board-reader.ts';
import { ALL_FIELDS } from './fields.ts';
import { gameReader, type Side, type Snapshot } from './snapshot.ts';

/** The TypeScript engine as one side of the comparison. */
export class EngineSide implements Side {
  snapshot: Snapshot;
  readonly game: DxState;
  readonly #read: () => Snapshot;

  constructor(setup: DxSetup) {
    this.game = startState(setup);
    const cells = this.game.field.subarray(cellIndex(0, 0));
    const readBoard = boardReader(cells, cellIndex(0, 1) - cellIndex(0, 0), CELL_LETTERS);
    this.#read = gameReader(ALL_FIELDS, this.game, readBoard);
    this.snapshot = this.#read();
  }

  step(buttons: number): void {
    step(this.game, buttons);
    this.snapshot = this.#read();
  }
}
