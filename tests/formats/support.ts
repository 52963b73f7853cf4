import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';

export const KEY = 'LogKey:#Up|Down|Left|Right|Start|Select|B|A|Power|';

export const log = (rows, key = KEY) => ['[Input]', key, ...rows, '[/Input]', ''].join('\r\n');

export function movie(header, inputLog = log(['|.........|'])) {
  return zipSync({ 'Header.txt': strToU8(header), 'Input Log.txt': strToU8(inputLog) });
}

/** A copy of the sample .vbm with these bytes changed, and these frames if any are given. */
export function vbm(changes = {}, frames = undefined) {
  const sample = readFileSync('fixtures/cases/power-on.vbm');
  const data = frames ? Buffer.from(Uint16Array.from(frames).buffer) : sample.subarray(0x100);
  return Object.assign(Buffer.concat([sample.subarray(0, 0x100), data]), changes);
}

/** A link to this text as docs/formats.md gives the format, by Node's own means. */
export function packed(text) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(text));
  return `#replay=1.${Buffer.concat([checksum, deflateRawSync(text)]).toString('base64url')}`;
}

/** What people put after a code or a link. */
export const CAPTIONS = [
  '',
  '\nmy opener',
  ' the TSpin at level 9.',
  '\n\nThanks,\nA fellow player <david123@example.org>',
  '\r\n4wide PCO',
  '\nYouTube has it',
  '\n2024/12/01',
  ') is in my list',
  '。開幕テンプレ',
];

export const wrapped = (text, width, lineEnd = '\n') =>
  text.match(new RegExp(`.{1,${width}}`, 'g')).join(lineEnd);

/** The message with which a reader refuses its input. */
export function complaint(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  throw new Error('the input was accepted');
}
