import { BUTTON_LETTERS, makeButtons } from '../../src/engine/button.ts';
import { clockSeconds } from '../../src/engine/dx/clock.ts';
import { type Field, makeBoard } from '../../src/engine/dx/field.ts';
import { NO_PIECE, pieceLetter } from '../../src/engine/dx/pieces.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { startState } from '../../src/engine/dx/start.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { directionName, type Side, type Snapshot } from './snapshot.ts';

/** Each mask's letters, made once instead of on every frame. */
const HELD = Array.from({ length: 1 << BUTTON_LETTERS.length }, (_, mask) => makeButtons(mask));

/** The TypeScript engine as one side of the comparison. */
export class EngineSide implements Side {
  snapshot: Snapshot;
  readonly game: DxState;
  #field: Field = [];
  #board: readonly string[] = [];

  constructor(setup: DxSetup) {
    this.game = startState(setup);
    this.snapshot = this.#read();
  }

  step(buttons: number): void {
    step(this.game, buttons);
    this.snapshot = this.#read();
  }

  /** It looks at the whole field each time, and makes new text only after a change. */
  #readBoard(): readonly string[] {
    const { field } = this.game;
    if (field.some((value, at) => value !== this.#field[at])) {
      this.#field = field.slice();
      this.#board = makeBoard(field);
    }
    return this.#board;
  }

  #read(): Snapshot {
    const game = this.game;
    const { randomizer, clears } = game;
    const falling = game.phase === 'falling';
    const over = game.phase === 'over';
    return {
      frame: game.frame >>> 0,
      clock: clockSeconds(game.frame >>> 0),
      mode: game.config.mode,
      phase: game.phase,
      result: game.result,
      timer: game.timer,
      board: this.#readBoard(),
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
      piece: falling ? pieceLetter(game.piece) : null,
      x: falling ? game.x : null,
      y: falling ? game.y : null,
      rotation: falling ? game.rotation : null,
      next: pieceLetter(game.next),
      dealt: game.dealt,
      held: HELD[game.held],
      direction: directionName(game.direction),
      armed: game.armed,
      das: game.das,
      fall: game.fall,
      rest: game.rest,
      state: randomizer.state >>> 0,
      pieceCount: randomizer.pieceCount,
      lastPiece: randomizer.lastPiece === NO_PIECE ? null : pieceLetter(randomizer.lastPiece),
      rerollCount: randomizer.rerollCount,
      power: over ? game.power : null,
      profilePower: over ? game.profilePower : null,
    };
  }
}
