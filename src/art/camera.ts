// Whole pictures of a game: one frame, or a span of frames with the buttons that are held.

import { Button } from '../engine/button.ts';
import { type AnyGame, startGame } from '../engine/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { playInputs } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { Bitmap, SceneBitmap } from './bitmap.ts';
import { drawText, GLYPH_HEIGHT, textWidth } from './font.ts';
import { type Colour, EDGE, INK, PANEL, PAPER, YELLOW } from './palette.ts';
import { drawOptionsOf, drawScene, sceneSize } from './scenes.ts';

/** The side of each of the five squares of the cross. */
const ARM = 6;
const PAD_HEIGHT = 3 * ARM;
const KEY = 13;
const GAP = 3;

const CROSS: readonly (readonly [buttons: number, column: number, row: number])[] = [
  [Button.Up, 1, 0],
  [Button.Left, 0, 1],
  [0, 1, 1],
  [Button.Right, 2, 1],
  [Button.Down, 1, 2],
];

/** A pad for each player, side by side across the bitmap, with the held buttons lit. */
function drawPads(
  bitmap: Bitmap,
  top: number,
  { buttons }: RuleSet,
  held: readonly number[],
): void {
  const keys = (['C', 'B', 'A'] as const).filter((key) => buttons & Button[key]);
  const width = 4 * ARM + keys.length * (GAP + KEY);
  for (const [player, mask] of held.entries()) {
    const left = Math.round((bitmap.width * (player + 0.5)) / held.length - width / 2);
    const face = (button: number): Colour => (mask & button ? YELLOW : EDGE);
    for (const [button, column, row] of CROSS) {
      bitmap.fill(left + column * ARM, top + row * ARM, ARM, ARM, face(button));
    }
    for (const [index, key] of keys.entries()) {
      const x = left + 4 * ARM + GAP + index * (GAP + KEY);
      const y = top + ((PAD_HEIGHT - KEY) >> 1);
      bitmap.fill(x + 1, y, KEY - 2, KEY, face(Button[key]));
      bitmap.fill(x, y + 1, KEY, KEY - 2, face(Button[key]));
      const [dx, dy] = [(KEY - textWidth(key)) >> 1, (KEY - GLYPH_HEIGHT) >> 1];
      drawText(bitmap, key, x + dx, y + dy, mask & Button[key] ? INK : PAPER);
    }
  }
}

const MARGIN = 4;

/** Takes pictures of one game as it goes on. They are opaque, so they look alike on any page. */
export class Camera {
  readonly #game: AnyGame;
  readonly #scene: SceneBitmap;

  constructor(game: AnyGame) {
    this.#game = game;
    this.#scene = new SceneBitmap(...sceneSize(game.view(), game.ruleSet));
  }

  /** @param held Each player's buttons, to be shown under the scene. */
  shoot(held?: readonly number[]): Bitmap {
    const [game, scene] = [this.#game, this.#scene];
    drawScene(scene, game.view(), drawOptionsOf(game));
    const below = scene.height + 2 * MARGIN;
    const picture = new Bitmap(scene.width + 2 * MARGIN, below + (held ? PAD_HEIGHT + MARGIN : 0));
    picture.stamp(scene, MARGIN, MARGIN);
    const { pixels } = picture;
    for (let at = 0; at < pixels.length; at++) if (pixels[at] === 0) pixels[at] = PANEL;
    if (held) drawPads(picture, below, game.ruleSet, held);
    return picture;
  }
}

/** In hundredths of a second. Viewers show a picture with a shorter delay for a tenth. */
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
  const startOf = (offset: number): number =>
    offset === length
      ? end
      : Math.min(Math.round(timeOf(offset) / SHORTEST_DELAY), lastStep) * SHORTEST_DELAY;
  /** The present frame's offset in the span, or `length` outside it. */
  const offset = (): number => Math.min(framesBetween(from, game.frame), length);

  const held = 'opponent' in replay ? [0, 0] : [0];
  const watched = {
    get phase(): string {
      return game.phase;
    },
    step(...masks: [number, number?]): void {
      game.step(...masks);
      if (offset() < length) for (const side of held.keys()) held[side] |= masks[side] ?? 0;
    },
  };
  for (const _ of playInputs(watched, replay)) {
    const { frame } = game;
    const delay = offset() < length ? startOf(offset() + 1) - startOf(offset()) : 0;
    if (delay === 0) continue;
    yield { picture: camera.shoot(held), delay, frame };
    if (frame === to) return;
    held.fill(0);
  }
}
