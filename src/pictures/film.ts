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

/** How many frames lead from one to another. A saved state's frame number may wrap on the way. */
export function framesBetween(from: number, to: number): number {
  return (to - from) >>> 0;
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
  const length = framesBetween(from, to) + 1;
  const timeOf = (frames: number): number => (frames * slow * 100) / game.ruleSet.framesPerSecond;
  const end = Math.round(timeOf(length));
  const lastStep = Math.floor(end / SHORTEST_DELAY) - 1;
  const startOf = (place: number): number =>
    place === length
      ? end
      : Math.min(Math.round(timeOf(place) / SHORTEST_DELAY), lastStep) * SHORTEST_DELAY;
  /** The present frame's place in the span, or `length` outside it. */
  const place = (): number => Math.min(framesBetween(from, game.frame), length);

  const held = 'opponent' in replay ? [0, 0] : [0];
  const watched = {
    get phase(): string {
      return game.phase;
    },
    step(...masks: [number, number?]): void {
      game.step(...masks);
      if (place() < length) for (const side of held.keys()) held[side] |= masks[side] ?? 0;
    },
  };
  for (const _ of playInputs(watched, replay)) {
    const { frame } = game;
    const delay = place() < length ? startOf(place() + 1) - startOf(place()) : 0;
    if (delay === 0) continue;
    yield { picture: camera.shoot(held), delay, frame };
    if (frame === to) return;
    held.fill(0);
  }
}
