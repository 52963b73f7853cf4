// Bitmaps on a page's canvas. It is the only file here that needs a DOM.

import type { AnyView } from '../engine/index.ts';
import { type Bitmap, SceneBitmap } from './bitmap.ts';
import type { DrawOptions } from './painter.ts';
import { drawScene, sceneSize } from './scenes.ts';

type CopyRows = (top: number, rows: number) => void;

/** Gives a canvas a bitmap's size, and returns a function that copies the bitmap to it. */
function attach(canvas: HTMLCanvasElement, { width, height, pixels }: Bitmap): CopyRows {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  const context = canvas.getContext('2d');
  return (top, rows) => context?.putImageData(image, 0, 0, 0, top, width, rows);
}

/** Copies a bitmap to a canvas, which takes its size. */
export function present(canvas: HTMLCanvasElement, bitmap: Bitmap): void {
  attach(canvas, bitmap)(0, bitmap.height);
}

/** Draws trace lines of any rule set on a canvas. Between its panels the picture is transparent. */
export class GameScreen {
  readonly #canvas: HTMLCanvasElement;
  #bitmap = new SceneBitmap(0, 0);
  #show: CopyRows | undefined;
  #ruleSet: DrawOptions['ruleSet'];

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    // A browser short of graphics memory may empty a canvas, and the next frame must then be whole.
    canvas.oncontextrestored = () => {
      this.#bitmap = new SceneBitmap(0, 0);
    };
  }

  draw(view: AnyView, options: DrawOptions): void {
    const { ruleSet } = options;
    const [width, height] = sceneSize(view, ruleSet);
    if (
      this.#bitmap.width !== width ||
      this.#bitmap.height !== height ||
      this.#ruleSet !== ruleSet
    ) {
      this.#ruleSet = ruleSet;
      this.#bitmap = new SceneBitmap(width, height);
      this.#show = attach(this.#canvas, this.#bitmap);
    }
    drawScene(this.#bitmap, view, options);
    const changes = this.#bitmap.takeChanges();
    if (changes.height > 0) this.#show?.(changes.top, changes.height);
  }
}

/**
 * Keeps a canvas as large as its parent allows, with a whole number of the device's pixels to each
 * of its own, unless there is no room for one. The parent's size may depend on the canvas only
 * through its `--aspect`.
 *
 * @returns The undo.
 */
export function keepCrisp(canvas: HTMLCanvasElement): () => void {
  const parent = canvas.parentElement as HTMLElement;
  const fit = (): void => {
    parent.style.setProperty('--aspect', String(canvas.width / canvas.height));
    const room = Math.min(parent.clientWidth / canvas.width, parent.clientHeight / canvas.height);
    const scale = Math.floor(room * devicePixelRatio) / devicePixelRatio || room;
    canvas.style.width = `${canvas.width * scale}px`;
    canvas.style.height = `${canvas.height * scale}px`;
    // For what stands beside the canvas, and lines up with its top.
    parent.parentElement?.style.setProperty('--inset', `${canvas.offsetTop}px`);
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
