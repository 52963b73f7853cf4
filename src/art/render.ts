// Every kind of picture file, for the command and the lab alike. The lab loads it on demand.

import type { GameView } from '../engine/game.ts';
import { activeOf, cellsOf, EMPTY_ROW } from '../engine/geometry.ts';
import type { AnyGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type FrameChoice, gameAt } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { grouped } from '../text/numbers.ts';
import { Camera, film, framesBetween, type Span } from './camera.ts';
import { type GifPart, makeGif, makePng, makeSvg } from './encoders.ts';

/** The markup of tetris.wiki, as harddrop.com/wiki/Help:Playfield describes it. */
function playfield(view: GameView, ruleSet: RuleSet): string {
  // G is the wiki's grey block.
  const cells = view.board.map((row) => [...row.replace(/[X=]/g, 'G')]);
  const active = activeOf(view);
  if (active) for (const [x, y] of cellsOf(ruleSet, active)) if (y >= 0) cells[y][x] = active.piece;
  const [hidden, ...visible] = cells.map((row) => row.join(''));
  const rows = hidden === EMPTY_ROW ? visible : [hidden, ...visible];
  return `<playfield>\n${rows.join('\n')}\n</playfield>\n`;
}

/** Each player's field with its piece. The hidden row is there only if something is in it. */
function makeWiki(game: AnyGame): string {
  const view = game.view();
  const sides = 'opponent' in view ? [view, view.opponent] : [view];
  return sides.map((side) => playfield(side, game.ruleSet)).join('');
}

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
