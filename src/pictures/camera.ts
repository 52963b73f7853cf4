import { Bitmap } from '../art/bitmap.ts';
import { drawOptionsOf } from '../art/game-options.ts';
import { PANEL } from '../art/palette.ts';
import { SceneBitmap } from '../art/scene-bitmap.ts';
import { drawScene, sceneSize } from '../art/scenes.ts';
import type { AnyGame } from '../engine/index.ts';
import { drawPads, PAD_HEIGHT } from './pad.ts';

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
