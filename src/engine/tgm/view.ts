import { activePiece, type GameView, NO_ACTIVE_PIECE } from '../game.ts';
import { makeBoard } from './field.ts';
import { gradeOf } from './grades.ts';
import { PIECE_LETTERS, pieceLetter } from './pieces.ts';
import type { TgmPhase, TgmState } from './state.ts';

/** One line of a TGM trace. */
export interface TgmView extends GameView<TgmPhase> {
  /** Frames on the clock. */
  clock: number;
  /** `9` to `1`, `S1` to `S9`, or `GM`. */
  grade: string;
  /** Whether the GM gates at levels 300, 500 and 999 have been passed. */
  gates: boolean[];
}

export function viewState(game: TgmState): TgmView {
  return {
    frame: game.frame,
    phase: game.phase,
    level: game.level,
    ...(activePiece(game, PIECE_LETTERS) ?? NO_ACTIVE_PIECE),
    next: pieceLetter(game.next),
    board: makeBoard(game.field),
    score: game.score,
    lines: game.lines,
    result: game.result,
    clock: game.clock,
    grade: gradeOf(game.score, game.gates),
    gates: [...game.gates],
  };
}
