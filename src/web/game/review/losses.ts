// The frames lost on each piece, against the fastest way to the same cells.

import type { PieceLetter } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { type AnyGame, startGame } from '../../../engine/index.ts';
import { playInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { placements } from '../../../search/index.ts';

export interface Question {
  replay: Replay;
  /** The place from which the player had the controls. */
  from: number;
  /** As in `placements`. */
  tap: number;
}

/** A piece's time begins at the lock before it, since a charge and an initial rotation begin there. */
export interface Loss {
  /** From 1. */
  number: number;
  piece: PieceLetter;
  /** The places at which its time began, and at which it locked. */
  from: number;
  to: number;
  lost: number;
  /** The inputs of the fastest way, from `from`. */
  fastest: string;
}

function compare(
  before: AnyGame,
  locked: AnyGame,
  tap: number,
): Pick<Loss, 'piece' | 'lost' | 'fastest'> {
  const { piece } = locked.lastPiece;
  const cells = cellsOf(locked.ruleSet, locked.lastPiece).join();
  const way = placements(before, { tap }).find((each) => each.cells.join() === cells);
  const frames = (locked.frame - before.frame) >>> 0;
  // A player whose hands beat the limit has lost nothing.
  return { piece, lost: way ? Math.max(frames - way.frames, 0) : 0, fastest: way?.inputs ?? '' };
}

/** One for each wanted piece that locked, in order. */
export function* lossesOf(
  { replay, from, tap }: Question,
  isWanted: (number: number) => boolean = () => true,
): Generator<Loss, void> {
  let began: { at: number; game: AnyGame } | undefined;
  let [at, number, lines, wasFalling] = [-1, 0, 0, false];
  for (const game of playInputs(startGame(replay), replay)) {
    const { phase, side } = game;
    // Ultra's time can run out on a piece that is still falling.
    const hasLocked =
      wasFalling && phase !== 'falling' && (phase !== 'over' || side.lines !== lines);
    [lines, wasFalling] = [side.lines, phase === 'falling'];
    if (++at === from) began = { at, game: game.clone() };
    else if (began && hasLocked) {
      if (isWanted(++number))
        yield { number, ...compare(began.game, game, tap), from: began.at, to: at };
      began = { at, game: game.clone() };
    }
  }
}
