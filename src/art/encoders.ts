// Bitmaps as PNG, SVG and GIF files.

import { encode } from 'fast-png';
import { GifWriter } from 'omggif';
import { Bitmap } from './bitmap.ts';
import type { Shot } from './camera.ts';
import { type Colour, channelsOf, cssOf, hexOf } from './palette.ts';

const MOST_COLOURS = 256;

/** A bitmap as PNG and GIF hold one: a palette, and an index into it for each pixel. */
interface Indexed {
  width: number;
  height: number;
  palette: Colour[];
  data: Uint8Array;
}

/** @param scale Each pixel becomes a square with this side. */
function indexed({ width, height, pixels }: Bitmap, scale: number): Indexed {
  const indices = new Map<Colour, number>();
  const stride = width * scale;
  const data = new Uint8Array(stride * height * scale);
  let [colour, index] = [-1, 0];
  for (let y = 0; y < height; y++) {
    const start = y * scale * stride;
    for (let x = 0, at = start; x < width; x++) {
      if (pixels[y * width + x] !== colour) {
        colour = pixels[y * width + x];
        index = indices.get(colour) ?? indices.size;
        indices.set(colour, index);
      }
      for (let copy = 0; copy < scale; copy++) data[at++] = index;
    }
    for (let row = 1; row < scale; row++)
      data.copyWithin(start + row * stride, start, start + stride);
  }
  if (indices.size > MOST_COLOURS) throw new Error(`a picture has ${indices.size} colours`);
  return { width: stride, height: height * scale, palette: [...indices.keys()], data };
}

export function makePng(bitmap: Bitmap, scale: number): Uint8Array {
  const { palette, ...image } = indexed(bitmap, scale);
  return encode(
    { ...image, channels: 1, palette: palette.map(channelsOf) },
    { zlib: { level: 9 } },
  );
}

/** The pixels as shapes, with a path for each colour. It needs no font and no other file. */
export function makeSvg({ width, height, pixels }: Bitmap, scale: number): string {
  const [ground] = pixels;
  const paths = new Map<Colour, string>([[ground, `M0 0h${width}v${height}H0z`]]);
  const left = pixels.slice();
  for (let start = 0; start < left.length; start++) {
    const colour = left[start];
    if (colour === ground) continue;
    // Takes the run that begins here, and as many rows of it as there are.
    const [x, y] = [start % width, Math.floor(start / width)];
    let [across, down] = [1, 0];
    while (x + across < width && left[start + across] === colour) across++;
    for (; y + down < height; down++) {
      const run = left.subarray(start + down * width, start + down * width + across);
      if (run.some((pixel) => pixel !== colour)) break;
      run.fill(ground);
    }
    paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${across}v${down}H${x}z`);
  }
  const size = `width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">`,
    ...Array.from(paths, ([colour, path]) => `<path fill="${cssOf(colour)}" d="${path}"/>`),
    '</svg>\n',
  ].join('\n');
}

const FOR_EVER = 0;
/** GIF's "disposal method" by which a picture stays under the next. */
const KEEP = 1;
const TRANSPARENT = 0;
/** More than the headers and a full palette take. */
const HEADER_BYTES = 1024;

/** A part of a picture, to be laid over the one before. */
interface Patch {
  x: number;
  y: number;
  bitmap: Bitmap;
  delay: number;
}

/** The least rectangle that holds every change, and in which all else is transparent. */
function patchOf(before: Bitmap, { picture, delay }: Shot): Patch | undefined {
  const { width, height, pixels } = picture;
  const old = before.pixels;
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === old[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    bottom = Math.floor(at / width) + 1;
    top = Math.min(top, bottom - 1);
  }
  if (bottom === 0) return undefined;
  const bitmap = new Bitmap(right - left, bottom - top);
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      if (pixels[at] !== old[at]) bitmap.dot(x - left, y - top, pixels[at]);
    }
  }
  return { x: left, y: top, bitmap, delay };
}

function write(writer: GifWriter, { x, y, bitmap, delay }: Patch, scale: number): void {
  const { width, height, palette, data } = indexed(bitmap, scale);
  const transparent = palette.indexOf(TRANSPARENT);
  const size = 2 ** Math.ceil(Math.log2(Math.max(palette.length, 2)));
  // It reads any list of numbers, though its types ask for an array.
  writer.addFrame(x * scale, y * scale, width, height, data as unknown as number[], {
    palette: Array.from({ length: size }, (_, index) => hexOf(palette[index] ?? 0)),
    transparent: transparent < 0 ? undefined : transparent,
    disposal: KEEP,
    delay,
  });
}

/** Some of a GIF's bytes, and the frame that has been reached. */
export interface GifPart {
  bytes: Uint8Array<ArrayBuffer>;
  frame: number;
}

/**
 * A looping GIF, in constant memory. Each shot gives a part, which may be empty, so that the caller
 * can show progress or stop.
 */
export function* makeGif(shots: Generator<Shot, void>, scale: number): Generator<GifPart, void> {
  let last = shots.next().value as Shot;
  const [width, height] = [last.picture.width * scale, last.picture.height * scale];
  // LZW spends at most 12 bits on a pixel.
  const buffer = new Uint8Array(2 * width * height + HEADER_BYTES);
  const writer = new GifWriter(buffer, width, height, { loop: FOR_EVER });
  const drain = (): GifPart => {
    const bytes = buffer.slice(0, writer.getOutputBufferPosition());
    writer.setOutputBufferPosition(0);
    return { bytes, frame: last.frame };
  };
  // A patch waits for the next change, which tells how long it lasts.
  let waiting: Patch = { x: 0, y: 0, bitmap: last.picture, delay: last.delay };
  for (const shot of shots) {
    const patch = patchOf(last.picture, shot);
    if (patch) write(writer, waiting, scale);
    else waiting.delay += shot.delay;
    [waiting, last] = [patch ?? waiting, shot];
    yield drain();
  }
  write(writer, waiting, scale);
  writer.end();
  yield drain();
}
