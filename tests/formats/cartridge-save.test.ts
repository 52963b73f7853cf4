import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';
import { parseCartridgeSave } from '../../src/formats/cartridge-save.ts';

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
