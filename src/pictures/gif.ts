import { GifWriter } from 'omggif';
import { Bitmap } from '../art/bitmap.ts';
import type { Shot } from './film.ts';
import { hexOf, indexed } from './indexed.ts';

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
    palette: Array.from({ length: size }, (_, place) => hexOf(palette[place] ?? 0)),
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
