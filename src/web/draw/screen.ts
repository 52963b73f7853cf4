import { Bitmap } from './bitmap.ts';
import type { AnyView, DrawOptions } from './options.ts';
import { drawScene, sceneSize } from './scenes.ts';

export type { AnyView, DrawOptions };

/** Gives a canvas a bitmap's size, and returns a function that copies the bitmap to it. */
function attach(canvas: HTMLCanvasElement, { width, height, pixels }: Bitmap): () => void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  const context = canvas.getContext('2d');
  return () => context?.putImageData(image, 0, 0);
}

/** Copies a bitmap to a canvas, which takes its size. */
export function present(canvas: HTMLCanvasElement, bitmap: Bitmap): void {
  attach(canvas, bitmap)();
}

/** Draws trace lines of any rule set on a canvas. Between its panels the picture is transparent. */
export class GameScreen {
  readonly #canvas: HTMLCanvasElement;
  #bitmap = new Bitmap(0, 0);
  #show: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  draw(view: AnyView, options: DrawOptions = {}): void {
    const [width, height] = sceneSize(view);
    if (this.#bitmap.height !== height) {
      this.#bitmap = new Bitmap(width, height);
      this.#show = attach(this.#canvas, this.#bitmap);
    }
    drawScene(this.#bitmap, view, options);
    this.#show?.();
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
