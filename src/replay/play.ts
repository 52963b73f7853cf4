import type { Game } from '../engine/game.ts';
import { parseInputs } from './inputs.ts';

/** Whatever takes one button mask a frame: the engine, or the ROM in an emulator. */
type Playable = Pick<Game, 'step'> & { readonly phase: unknown };

/**
 * Yields the game at its start and after each input. Inputs after its end are ignored. It is the
 * same object each time, so that a caller pays only for the frames that it looks at.
 */
export function* playInputs<G extends Playable>(game: G, inputs: string): Generator<G, void> {
  yield game;
  for (const buttons of parseInputs(inputs)) {
    if (game.phase === 'over') return;
    game.step(buttons);
    yield game;
  }
}
