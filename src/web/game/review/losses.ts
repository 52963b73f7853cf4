// The frames lost on each piece, against the fastest way to the same cells.

import type { PieceLetter } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { type AnyGame, startGame } from '../../../engine/index.ts';
import { playInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { fastestWay } from '../../../search/placements.ts';

export interface Question {
  replay: Replay;
  /** The place from which the player had the controls. */
  from: number;
  /** As in `placements`. */
  tap: number;
}

/** A piece's time begins at the lock before it, since a charge and an initial rotation begin there. */
export interface Loss {
  piece: PieceLetter;
  /** The places at which its time began, and at which it locked. */
  from: number;
  to: number;
  lost: number;
  /** The inputs of the fastest way, from `from`. */
  fastest: string;
}

/** One for each piece that locked, in order. */
export function* lossesOf({ replay, from, tap }: Question): Generator<Loss, void> {
  let began: { at: number; game: AnyGame } | undefined;
  let [at, lines, wasFalling] = [-1, 0, false];
  for (const game of playInputs(startGame(replay), replay)) {
    const { phase, side, ruleSet } = game;
    // Ultra's time can run out on a piece that is still falling.
    const hasLocked =
      wasFalling && phase !== 'falling' && (phase !== 'over' || side.lines !== lines);
    [lines, wasFalling] = [side.lines, phase === 'falling'];
    if (++at === from) began = { at, game: game.clone() };
    else if (began && hasLocked) {
      const piece = ruleSet.pieceLetters[side.piece] as PieceLetter;
      const cells = cellsOf(ruleSet, {
        piece,
        x: side.x,
        y: side.y,
        rotation: side.rotation,
      });
      const way = fastestWay(began.game, cells, tap);
      // A player whose hands beat the limit has lost nothing.
      const lost = way ? Math.max(at - began.at - way.frames, 0) : 0;
      yield { piece, from: began.at, to: at, lost, fastest: way?.inputs ?? '' };
      began = { at, game: game.clone() };
    }
  }
}
