// A game that is played a piece at a time, by hands that keep to a `tap`.

import type { SoloGame } from '../engine/index.ts';
import { makeInputs } from '../input/inputs.ts';

export type SoloState = SoloGame['state'];

export interface PlayedSoFar {
  /** As its last piece stops falling. */
  game: SoloGame;
  /** The frames for which `tap` still forbids a press. */
  wait: number;
  way: Way;
}

/** The last piece's buttons, after those of `before`. It holds no game, so that those can be freed. */
interface Way {
  before?: Way;
  masks: number[];
}

export function startPlay(game: SoloGame): PlayedSoFar {
  return { game, wait: 0, way: { masks: [] } };
}

/** Plays until a piece locks or the game ends. It gives nothing if the presses come too fast. */
export function playPiece(
  from: PlayedSoFar,
  tap: number,
  buttonsAt: (frame: number) => number,
): PlayedSoFar | undefined {
  const game = from.game.clone();
  const masks: number[] = [];
  let { wait } = from;
  for (let hasFallen = false; game.phase !== 'over'; ) {
    if (game.phase === 'falling') hasFallen = true;
    else if (hasFallen) break;
    const buttons = buttonsAt(masks.length);
    const isPress = (buttons & ~game.side.held) !== 0;
    if (isPress && wait > 0) return undefined;
    wait = isPress ? tap - 1 : Math.max(0, wait - 1);
    game.step(buttons);
    masks.push(buttons);
  }
  return { game, wait, way: { before: from.way, masks } };
}

/** The buttons of each piece so far. */
export function piecesOf(play: PlayedSoFar): number[][] {
  const pieces: number[][] = [];
  for (let { way } = play; way.before; way = way.before) pieces.push(way.masks);
  return pieces.reverse();
}

export function inputsSoFar(play: PlayedSoFar): string {
  return makeInputs(piecesOf(play).flat());
}
