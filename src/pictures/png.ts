import { encode } from 'fast-png';
import type { Bitmap } from '../art/bitmap.ts';
import { channelsOf, indexed } from './indexed.ts';

export function makePng(bitmap: Bitmap, scale: number): Uint8Array {
  const { palette, ...image } = indexed(bitmap, scale);
  return encode(
    { ...image, channels: 1, palette: palette.map(channelsOf) },
    { zlib: { level: 9 } },
  );
}
