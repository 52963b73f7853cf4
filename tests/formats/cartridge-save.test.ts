import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';
import { cartridgeRamOf, parseCartridgeSave } from '../../src/formats/cartridge-save.ts';

/** A save with these blocks, each given from its second byte and keyed by its address. */
function saveWith(blocks, size = 8192, fill = 0xff) {
  const save = new Uint8Array(size).fill(fill);
  for (const [address, bytes] of blocks) {
    const at = address - 0xa000;
    save.fill(0, at, at + 128).set(bytes, at + 1);
    save[at + 127] = 0x55;
    save[at] = bytes.reduce((sum, byte) => sum + byte, 0x55);
  }
  return save;
}

const FIRST = [0xbc80, [0xcb, 5, 0x56, 0x34, 0x12, 0x99, 0x71, 0x17]];
const GUEST = [0xbe00, [0xcb, 1, 0x07, 0, 0, 0, 0xff, 0xff]];
const first = { slot: 1, guest: false, power: 6001, games: 5, totalLines: 123456 };
const guest = { slot: 4, guest: true, power: 65535, games: 1, totalLines: 7 };

test.each([8192, 8192 + 48, 32768, 131072 + 48])(
  'a save of %i bytes gives its profiles',
  (size) => {
    expect(parseCartridgeSave(saveWith([FIRST, GUEST], size))).toEqual({
      profiles: [first, guest],
      problems: [],
    });
  },
);

test('damaged blocks are named, and the others still read', () => {
  const save = saveWith([FIRST, [0xbd00, FIRST[1]], [0xbd80, [0xcb, 1, 0x0a]], GUEST]);
  save[0x1d7f] ^= 1;
  expect(parseCartridgeSave(save)).toEqual({
    profiles: [first, guest],
    problems: [
      'profile 2 has a wrong checksum',
      'profile 3 has total lines that are not valid BCD',
    ],
  });
});

test.each([
  ['an empty file', new Uint8Array(0), /it has 0 bytes/],
  ['a cut-off save', saveWith([FIRST]).subarray(0, 8191), /it has 8,191 bytes/],
  ['a ROM', saveWith([FIRST], 512 * 1024), /too large/],
  ['fresh RAM of zeros', saveWith([], 8192, 0), /none of its four blocks/],
  ['fresh RAM of ones', saveWith([]), /none of its four blocks/],
  ['only a damaged block', saveWith([GUEST]).fill(1, 0x1e10, 0x1e11), /guest profile has a wrong/],
])('%s is refused', (_, bytes, message) => {
  expect(() => parseCartridgeSave(bytes)).toThrow(InputError);
  expect(() => parseCartridgeSave(bytes)).toThrow(message);
});

/** A save as RetroArch compresses it, by Node's own zlib. */
function compressed(save, chunkBytes) {
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const parts = [Buffer.from('#RZIPv\x01#'), number(chunkBytes), number(save.length), number(0)];
  for (let at = 0; at < save.length; at += chunkBytes) {
    const chunk = deflateSync(save.subarray(at, at + chunkBytes));
    parts.push(number(chunk.length), chunk);
  }
  return Buffer.concat(parts);
}

const SAMPLE = readFileSync('fixtures/cases/compressed-save.srm');

const SWITCH = readFileSync('fixtures/cases/switch-online.sram');
const ZSTD = readFileSync('fixtures/cases/zstd-save.srm');
const withClock = Buffer.concat([SWITCH.subarray(0, 63), Buffer.alloc(33, 1), SWITCH.subarray(64)]);

test.each([
  ['compressed by zlib', SAMPLE],
  ['compressed by Zstandard', ZSTD],
  ['from Switch Online', SWITCH],
  ['from Switch Online, with a clock', withClock],
])('a save %s gives its RAM and its profiles', (_, bytes) => {
  expect(Buffer.from(cartridgeRamOf(bytes))).toEqual(SWITCH.subarray(-8192));
  expect(parseCartridgeSave(bytes).profiles).toEqual([
    { slot: 1, guest: false, power: 1234, games: 5, totalLines: 321 },
    { slot: 4, guest: true, power: 150, games: 2, totalLines: 47 },
  ]);
});

test.each([
  [8192, 1000],
  [131072 + 48, 131072],
])('a compressed save of %i bytes reads in chunks of %i', (size, chunkBytes) => {
  const { profiles } = parseCartridgeSave(compressed(saveWith([FIRST, GUEST], size), chunkBytes));
  expect(profiles).toEqual([first, guest]);
});

test('a compressed save that is cut off, or whose data is changed, is refused', () => {
  for (let at = 6; at < SAMPLE.length; at++) {
    expect(() => parseCartridgeSave(SAMPLE.subarray(0, at))).toThrow(/compressed .* cut off/);
  }
  for (let at = 26; at < SAMPLE.length; at++) {
    const changed = Uint8Array.from(SAMPLE).with(at, SAMPLE[at] ^ 1);
    expect(() => parseCartridgeSave(changed)).toThrow(/compressed .* damaged/);
  }
});

test.each([
  ['a newer version', Uint8Array.from(SAMPLE).with(6, 3), /of version 3/],
  ['a damaged Zstandard frame', Uint8Array.from(ZSTD).with(30, 0xff), /damaged/],
  ['a huge size', Uint8Array.from(SAMPLE).with(19, 1), /too large/],
  ['a save state', compressed(new Uint8Array(200_000), 131072), /too large/],
])('%s is refused, compressed', (_, bytes, message) => {
  expect(() => parseCartridgeSave(bytes)).toThrow(message);
});

test.each([
  ['a cut-off header', SWITCH.subarray(0, 50), /Switch Online save .* cut off/],
  ['cut-off RAM', SWITCH.subarray(0, -1), /it has 8,191 bytes/],
  ['a wrong length', Uint8Array.from(SWITCH).with(48, 13), /Switch Online save .* damaged/],
  ['another layout', Uint8Array.from(SWITCH).with(4, 4), /Switch Online save of version 4/],
])('a save from Switch Online with %s is refused, and never read shifted', (_, bytes, message) => {
  expect(() => cartridgeRamOf(bytes)).toThrow(message);
});
