// Playing recorded inputs into a game, and changing or cutting them.

import type { Game } from '../engine/game.ts';
import { type AnyGame, type Setup, startGame } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import { grouped } from '../text/numbers.ts';
import { cutInputs, parseInputs } from './inputs.ts';

type Recorded = { inputs: string; opponent?: { inputs: string } };

/** Whatever takes one button mask a frame: the engine, or the ROM in an emulator. */
type Playable = Pick<Game, 'step'> & { readonly phase: unknown };

/**
 * Yields the game at its start and after each input. Inputs after its end are ignored. It is the
 * same object each time, so that a caller pays only for the frames that it looks at.
 */
export function* playInputs<G extends Playable>(game: G, replay: Recorded): Generator<G, void> {
  const own = parseInputs(replay.inputs);
  const other = parseInputs(replay.opponent?.inputs ?? '');
  yield game;
  while (game.phase !== 'over') {
    // In versus, the side whose inputs end first holds nothing from then on.
    const buttons = own.next().value;
    const opponentButtons = other.next().value;
    if (buttons === undefined && opponentButtons === undefined) return;
    game.step(buttons ?? 0, opponentButtons ?? 0);
    yield game;
  }
}

/** The written inputs of the one player, or of both. */
export function inputsOf({ inputs, opponent }: Recorded): string[] {
  return opponent ? [inputs, opponent.inputs] : [inputs];
}

/** The replay with other inputs. The opponent's count only in a match. */
export function withInputs<R extends Recorded>(replay: R, inputs = '', opponent = ''): R {
  return { ...replay, inputs, ...(replay.opponent && { opponent: { inputs: opponent } }) };
}

/** A replay that ends after so many inputs. */
export function cutReplay<R extends Recorded>(replay: R, frames: number): R {
  return withInputs(replay, ...inputsOf(replay).map((inputs) => cutInputs(inputs, frames)));
}

/** A frame's number, or one of a replay's two ends. */
export type FrameChoice = number | 'first' | 'last';

/** @throws {InputError} If the replay has no such frame. */
export function gameAt(replay: Setup & Recorded, frame: FrameChoice): AnyGame {
  const game = startGame(replay);
  const first = game.frame;
  if (frame === 'first') return game;
  for (const _ of playInputs(game, replay)) if (game.frame === frame) return game;
  if (frame === 'last') return game;
  throw new InputError(
    `has frames ${grouped(first)} to ${grouped(game.frame)}, so no frame ${grouped(frame)}`,
  );
}
