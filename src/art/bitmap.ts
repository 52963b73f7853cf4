import type { Colour } from './palette.ts';

/** The side of the square that one of the game's pixels becomes. */
export const SCALE = { usual: 2, most: 16 } as const;

/** From this many pixels on, the built-in fill repays the cost of calling it. */
const LONG_RUN = 24;

/** Pixels in plain memory. One copy a frame to a canvas costs less than hundreds of draw calls. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array<ArrayBuffer>;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
  }

  /** One pixel, which must lie inside. */
  dot(x: number, y: number, colour: Colour): void {
    this.pixels[y * this.width + x] = colour;
  }

  /** Clipped to the bitmap. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { pixels, width: stride } = this;
    const left = Math.max(x, 0);
    const length = Math.min(x + width, stride) - left;
    const end = Math.min(y + height, this.height) * stride;
    for (let start = Math.max(y, 0) * stride + left; start < end; start += stride) {
      if (length >= LONG_RUN) pixels.fill(colour, start, start + length);
      else for (let at = start; at < start + length; at++) pixels[at] = colour;
    }
  }

  /** Copies a sprite that lies wholly inside this bitmap. */
  stamp({ pixels: from, width }: Bitmap, x: number, y: number): void {
    const { pixels, width: stride } = this;
    for (let at = 0, start = y * stride + x; at < from.length; start += stride) {
      for (let column = 0; column < width; column++) pixels[start + column] = from[at++];
    }
  }
}

/** A game's bitmap. It knows what it shows, so that a frame paints and copies only what changes. */
export class SceneBitmap extends Bitmap {
  #top = this.height;
  #bottom = 0;
  /** What each part outside the fields' cells shows, by its top row. */
  readonly #parts = new Map<number, string>();
  /** The sprite in each cell of the fields, as in a console's tile map. */
  readonly #tiles: (Bitmap | undefined)[] = [];

  /** Paints a part that lies within these rows, unless its description is as it was. */
  paintRows(top: number, height: number, description: string, paint: () => void): void {
    if (description === this.#parts.get(top)) return;
    this.#parts.set(top, description);
    paint();
    this.#touch(top, top + height);
  }

  /** @param cell Any number that is this cell's alone. */
  tile(cell: number, sprite: Bitmap, x: number, y: number): void {
    if (this.#tiles[cell] === sprite) return;
    this.#tiles[cell] = sprite;
    this.stamp(sprite, x, y);
    this.#touch(y, y + sprite.height);
  }

  /** Notes that cells have been painted over, so that the next frame paints them all again. */
  coverTiles(): void {
    this.#tiles.fill(undefined);
    this.#touch(0, this.height);
  }

  /** The rows of pixels that have changed since this was last asked. The height may be 0. */
  takeChanges(): { top: number; height: number } {
    const changes = { top: this.#top, height: Math.max(this.#bottom - this.#top, 0) };
    this.#top = this.height;
    this.#bottom = 0;
    return changes;
  }

  #touch(top: number, bottom: number): void {
    this.#top = Math.min(this.#top, top);
    this.#bottom = Math.max(this.#bottom, bottom);
  }
}
