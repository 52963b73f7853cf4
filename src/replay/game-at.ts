import { type AnyGame, startGame } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import { playInputs } from '../input/play.ts';
import { grouped } from '../text/numbers.ts';
import type { Replay } from './replay.ts';

/** A frame's number, or one of a replay's two ends. */
export type FrameChoice = number | 'first' | 'last';

/** @throws {InputError} If the replay has no such frame. */
export function gameAt(replay: Replay, frame: FrameChoice): AnyGame {
  const game = startGame(replay);
  const first = game.frame;
  if (frame === 'first') return game;
  for (const _ of playInputs(game, replay)) if (game.frame === frame) return game;
  if (frame === 'last') return game;
  throw new InputError(
    `has frames ${grouped(first)} to ${grouped(game.frame)}, so no frame ${grouped(frame)}`,
  );
}
