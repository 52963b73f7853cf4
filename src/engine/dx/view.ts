import { activePiece, type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import { shownLines } from './counters.ts';
import { makeBoard } from './field.ts';
import { PIECE_LETTERS, pieceLetter } from './pieces.ts';
import type { DxPhase, DxState } from './state.ts';

/** One line of a DX trace. `score` and `lines` are the internal, wrapping counters. */
export interface DxView extends GameView<DxPhase> {
  /** The soft-drop tally. */
  softDrop: number;
  /** The two numbers as the screen shows them. */
  shownScore: number;
  shownLines: number;
  /** The game's power and the profile's new one, in full; `null` until the game is over. */
  power: number | null;
  profilePower: number | null;
}

export function viewState(game: DxState): DxView {
  const over = game.phase === 'over';
  const { piece, x, y, rotation } = activePiece(game, PIECE_LETTERS) ?? NO_ACTIVE_PIECE;
  return {
    frame: game.frame >>> 0,
    phase: game.phase,
    level: game.level,
    piece,
    x,
    y,
    rotation,
    next: pieceLetter(game.next),
    board: makeBoard(game.field),
    score: game.score >>> 0,
    lines: game.lines,
    result: game.result,
    softDrop: game.softDrop,
    shownScore: game.shownScore,
    shownLines: shownLines(game.cappedLines),
    power: over ? game.power : null,
    profilePower: over ? game.profilePower : null,
  };
}
