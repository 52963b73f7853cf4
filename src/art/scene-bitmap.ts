import { Bitmap } from './bitmap.ts';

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

  /** @param cell Any number that is this place's alone. */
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
