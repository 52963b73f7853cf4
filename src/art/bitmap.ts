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
