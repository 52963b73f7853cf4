// Decoders that share no code with the encoders. Each gives rows of pixels as the art has them.

import { decompressFrames, parseGIF } from 'gifuct-js';
import { PNG } from 'pngjs';
import { rgb } from '../../src/art/palette.ts';

export function decodePng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, pixels: new Uint32Array(Uint8Array.from(data).buffer) };
}

/** What a viewer shows after each image, and for how many hundredths of a second. */
export function decodeGif(bytes) {
  const gif = parseGIF(Uint8Array.from(bytes).buffer);
  const { width, height } = gif.lsd;
  const screen = new Uint32Array(width * height);
  const controls = gif.frames.filter(({ image }) => image).map(({ gce }) => gce);
  return decompressFrames(gif, false).map((image, place) => {
    const { dims, pixels, colorTable, transparentIndex, disposalType } = image;
    if (disposalType !== 1) throw new Error('an image does not stay under the next');
    const colours = colorTable.map(([red, green, blue]) => rgb((red << 16) | (green << 8) | blue));
    for (let at = 0; at < pixels.length; at++) {
      const [x, y] = [dims.left + (at % dims.width), dims.top + Math.floor(at / dims.width)];
      if (pixels[at] !== transparentIndex) screen[y * width + x] = colours[pixels[at]];
    }
    return { width, height, pixels: screen.slice(), delay: controls[place].delay };
  });
}

export function enlarged({ width, height, pixels }, scale) {
  const at = (_, place) =>
    pixels[
      Math.floor(place / width / scale / scale) * width +
        Math.floor((place % (width * scale)) / scale)
    ];
  const length = pixels.length * scale ** 2;
  return { width: width * scale, height: height * scale, pixels: Uint32Array.from({ length }, at) };
}

/** Far quicker than `toEqual`, which walks every pixel. */
export function isSame(a, b) {
  return a.width === b.width && Buffer.from(a.pixels.buffer).equals(Buffer.from(b.pixels.buffer));
}
