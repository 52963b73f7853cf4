// A span of a replay as timed pictures. GIF counts time in hundredths of a second.

import type { Bitmap } from '../art/bitmap.ts';
import { startGame } from '../engine/index.ts';
import { playInputs } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { Camera } from './camera.ts';

/** Viewers show a picture with a shorter delay for a tenth of a second. */
const SHORTEST_DELAY = 2;

/** Frames that the replay has. Both are shown. */
export interface Span {
  from: number;
  to: number;
}

export interface Shot {
  picture: Bitmap;
  delay: number;
  /** The frame that the picture shows. */
  frame: number;
}

/**
 * Each frame starts on the nearest multiple of the shortest delay, so no error builds up. Where
 * several start together, the last is shown with the buttons of them all, so no tap is lost.
 *
 * @param slow How many times as long as in the game it is to take.
 */
export function* film(replay: Replay, { from, to }: Span, slow = 1): Generator<Shot, void> {
  const game = startGame(replay);
  const camera = new Camera(game);
  const stepsTo = (frame: number): number =>
    ((frame - from) * slow * 100) / game.ruleSet.framesPerSecond / SHORTEST_DELAY;
  const end = Math.round(stepsTo(to + 1) * SHORTEST_DELAY);
  const lastStep = Math.floor(end / SHORTEST_DELAY) - 1;
  const startOf = (frame: number): number =>
    frame > to ? end : Math.min(Math.round(stepsTo(frame)), lastStep) * SHORTEST_DELAY;

  const held = 'opponent' in replay ? [0, 0] : [0];
  const watched = {
    get phase(): string {
      return game.phase;
    },
    step(...masks: [number, number?]): void {
      game.step(...masks);
      if (game.frame >= from) for (const side of held.keys()) held[side] |= masks[side] ?? 0;
    },
  };
  for (const _ of playInputs(watched, replay)) {
    const { frame } = game;
    const delay = frame < from ? 0 : startOf(frame + 1) - startOf(frame);
    if (delay === 0) continue;
    yield { picture: camera.shoot(held), delay, frame };
    if (frame === to) return;
    held.fill(0);
  }
}
