import { hexDigits } from './numbers.ts';

/** How files that get chosen by mistake begin, in hexadecimal. */
const SIGNATURES: [kind: string, signature: RegExp][] = [
  ['a PNG picture', /^89504e47/],
  ['a JPEG picture', /^ffd8ff/],
  ['a GIF picture', /^47494638/],
  ['a WebP picture', /^52494646.{8}57454250/],
  ['a photo or a video', /^.{8}66747970/],
  ['a PDF document', /^25504446/],
  ['a zip file', /^504b0304/],
];

/** What such a file is, for a message. */
export function mistakenKind(bytes: Uint8Array): string | undefined {
  const head = hexDigits(bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}
