import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../emulator.ts';
import { koffi, type Pointer } from './native.ts';

/** By libretro's number: a pixel's size, and the lowest bit and the width of red, green and blue. */
export const PIXEL_FORMATS: readonly { bytes: number; shifts: number[]; widths: number[] }[] = [
  { bytes: 2, shifts: [10, 5, 0], widths: [5, 5, 5] },
  { bytes: 4, shifts: [16, 8, 0], widths: [8, 8, 8] },
  { bytes: 2, shifts: [11, 5, 0], widths: [5, 6, 5] },
];

export interface VideoFrame {
  pixels: Pointer;
  width: number;
  height: number;
  /** Bytes from one row to the next. */
  pitch: number;
}

/** The screen, from the middle of any border, as rows of red, green and blue bytes. Or black. */
export function pictureOf(frame: VideoFrame | undefined, pixelFormat: number): Uint8Array {
  const picture = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 3);
  if (!frame || frame.width < SCREEN_WIDTH || frame.height < SCREEN_HEIGHT) return picture;
  const { bytes, shifts, widths } = PIXEL_FORMATS[pixelFormat];
  const pixels = Buffer.from(koffi().view(frame.pixels, frame.pitch * frame.height));
  const left = (frame.width - SCREEN_WIDTH) >> 1;
  const top = (frame.height - SCREEN_HEIGHT) >> 1;
  for (let y = 0, to = 0; y < SCREEN_HEIGHT; y++) {
    for (let x = 0; x < SCREEN_WIDTH; x++) {
      const pixel = pixels.readUIntLE((top + y) * frame.pitch + (left + x) * bytes, bytes);
      for (let channel = 0; channel < 3; channel++) {
        const most = (1 << widths[channel]) - 1;
        picture[to++] = (((pixel >> shifts[channel]) & most) * 255) / most;
      }
    }
  }
  return picture;
}
