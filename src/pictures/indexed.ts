import type { Bitmap, Colour } from '../art/bitmap.ts';

const MOST_COLOURS = 256;

/** A bitmap as PNG and GIF hold one: a palette, and a place in it for each pixel. */
export interface Indexed {
  width: number;
  height: number;
  palette: Colour[];
  data: Uint8Array;
}

/** @param scale Each pixel becomes a square with this side. */
export function indexed({ width, height, pixels }: Bitmap, scale: number): Indexed {
  const places = new Map<Colour, number>();
  const stride = width * scale;
  const data = new Uint8Array(stride * height * scale);
  let [colour, place] = [-1, 0];
  for (let y = 0; y < height; y++) {
    const start = y * scale * stride;
    for (let x = 0, at = start; x < width; x++) {
      if (pixels[y * width + x] !== colour) {
        colour = pixels[y * width + x];
        place = places.get(colour) ?? places.size;
        places.set(colour, place);
      }
      for (let copy = 0; copy < scale; copy++) data[at++] = place;
    }
    for (let row = 1; row < scale; row++)
      data.copyWithin(start + row * stride, start, start + stride);
  }
  if (places.size > MOST_COLOURS) throw new Error(`a picture has ${places.size} colours`);
  return { width: stride, height: height * scale, palette: [...places.keys()], data };
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  return [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff];
}

/** 0xRRGGBB */
export function hexOf(colour: Colour): number {
  return channelsOf(colour).reduce((hex, channel) => (hex << 8) | channel);
}
