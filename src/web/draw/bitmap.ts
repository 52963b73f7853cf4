/** A pixel as `ImageData` holds it on a little-endian machine. 0 is transparent. */
export type Colour = number;

export function rgb(hex: number): Colour {
  return (0xff000000 | ((hex & 0xff) << 16) | (hex & 0xff00) | (hex >> 16)) >>> 0;
}

/** So much of the way from one colour to another. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  let mixed = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const [a, b] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
    mixed |= Math.round(a + (b - a) * amount) << shift;
  }
  return mixed >>> 0;
}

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

  /** Clipped to the bitmap. */
  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const left = Math.max(x, 0);
    const right = Math.min(x + width, this.width);
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.height); row++) {
      for (let column = left; column < right; column++) {
        this.pixels[row * this.width + column] = colour;
      }
    }
  }

  /** Copies a sprite that lies wholly inside this bitmap. */
  stamp(sprite: Bitmap, x: number, y: number): void {
    for (let row = 0; row < sprite.height; row++) {
      for (let column = 0; column < sprite.width; column++) {
        this.pixels[(y + row) * this.width + x + column] =
          sprite.pixels[row * sprite.width + column];
      }
    }
  }
}
