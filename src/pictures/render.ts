// Every kind of picture, for the command and the lab alike.

import type { AnyGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { type FrameChoice, gameAt } from '../replay/game-at.ts';
import type { Replay } from '../replay/replay.ts';
import { grouped } from '../text/numbers.ts';
import { Camera } from './camera.ts';
import { film, framesBetween, type Span } from './film.ts';
import { type GifPart, makeGif } from './gif.ts';
import { makePng } from './png.ts';
import { makeSvg } from './svg.ts';
import { makeWiki } from './wiki.ts';

export { framesBetween };

/** The pictures of one frame, by their files' endings. */
export const STILLS = {
  png: (game, scale) => makePng(new Camera(game).shoot(), scale),
  svg: (game, scale) => makeSvg(new Camera(game).shoot(), scale),
  wiki: makeWiki,
} satisfies Record<string, (game: AnyGame, scale: number) => string | Uint8Array>;

export type Still = keyof typeof STILLS;

export interface GifOptions {
  from?: FrameChoice;
  to?: FrameChoice;
  scale: number;
  slow?: number;
}

/** @throws {InputError} At once, if the replay has no such span. */
export function renderGif(
  replay: Replay,
  { from = 'first', to = 'last', scale, slow }: GifOptions,
): Span & { parts: Generator<GifPart, void> } {
  const span = { from: gameAt(replay, from).frame, to: gameAt(replay, to).frame };
  const first = gameAt(replay, 'first').frame;
  need(
    framesBetween(first, span.from) <= framesBetween(first, span.to),
    `has no span from frame ${grouped(span.from)} back to frame ${grouped(span.to)}`,
  );
  return { ...span, parts: makeGif(film(replay, span, slow), scale) };
}
