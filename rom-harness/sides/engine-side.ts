import { type Field, makeBoard } from '../../src/engine/dx/field.ts';
import { type DxSetup, startState } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { ALL_FIELDS } from '../gameboy/fields.ts';
import { gameReader, type Snapshot } from '../gameboy/snapshot.ts';
import type { Side } from './side.ts';

/** It looks at the whole field each time, and makes new text only after a change. */
function fieldReader(field: Field): () => readonly string[] {
  let seen: Field = [];
  let board: readonly string[] = [];
  return () => {
    for (let at = 0; at < field.length; at++) {
      if (field[at] !== seen[at]) [seen, board] = [field.slice(), makeBoard(field)];
    }
    return board;
  };
}

/** Gives a function that takes a snapshot of this game as it then is. */
export function snapshotsOf(game: DxState, fields = ALL_FIELDS): () => Snapshot {
  return gameReader(fields, game, fieldReader(game.field));
}

/** The TypeScript engine as one side of the comparison. */
export class EngineSide implements Side {
  snapshot: Snapshot;
  readonly game: DxState;
  readonly #read: () => Snapshot;

  constructor(setup: DxSetup) {
    this.game = startState(setup);
    this.#read = snapshotsOf(this.game);
    this.snapshot = this.#read();
  }

  step(buttons: number): void {
    step(this.game, buttons);
    this.snapshot = this.#read();
  }
}
