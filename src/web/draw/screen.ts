import { Bitmap } from './bitmap.ts';
import type { AnyView, DrawOptions } from './options.ts';
import { drawScene, sceneSize } from './scenes.ts';

export type { AnyView, DrawOptions };

/** Copies a bitmap to a canvas, which takes its size. */
export function present(canvas: HTMLCanvasElement, bitmap: Bitmap): void {
  const { width, height, pixels } = bitmap;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** Draws trace lines of any rule set on a canvas. Between its panels the picture is transparent. */
export class GameScreen {
  readonly #canvas: HTMLCanvasElement;
  #bitmap = new Bitmap(0, 0);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  draw(view: AnyView, options: DrawOptions = {}): void {
    const [width, height] = sceneSize(view);
    if (this.#bitmap.height !== height) this.#bitmap = new Bitmap(width, height);
    drawScene(this.#bitmap, view, options);
    present(this.#canvas, this.#bitmap);
  }
}

/**
 * Keeps a canvas as large as its parent allows, with a whole number of the device's pixels to each
 * of its own. The parent's size must not depend on the canvas.
 *
 * @returns The undo.
 */
export function keepCrisp(canvas: HTMLCanvasElement): () => void {
  const parent = canvas.parentElement as HTMLElement;
  const fit = (): void => {
    const room = Math.min(parent.clientWidth / canvas.width, parent.clientHeight / canvas.height);
    const scale = Math.max(Math.floor(room * devicePixelRatio), 1) / devicePixelRatio;
    canvas.style.width = `${canvas.width * scale}px`;
    canvas.style.height = `${canvas.height * scale}px`;
  };
  const resized = new ResizeObserver(fit);
  const reshaped = new MutationObserver(fit);
  resized.observe(parent);
  reshaped.observe(canvas, { attributeFilter: ['width', 'height'] });
  return () => {
    resized.disconnect();
    reshaped.disconnect();
  };
}
