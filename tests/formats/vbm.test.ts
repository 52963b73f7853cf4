import { expect, test } from 'vitest';
import { parseVbm } from '../../src/formats/vbm.ts';
import { complaint, vbm } from './support.ts';

const [FRAMES, START, CONTROLLERS, CONSOLE] = [0x0c, 0x14, 0x15, 0x16];
const INPUTS = '3:. 1:S 2:. 4:L 1:RA 2:D 1:UB 1:E';

test.each([
  ['a count that is one too few', { [FRAMES]: 14 }],
  ['the first Game Boy', { [CONSOLE]: 0 }],
  ['the Super Game Boy', { [CONSOLE]: 4 }],
  ['the second controller alone', { [CONTROLLERS]: 2 }],
])('a movie with %s gives every frame', (_, changes) => {
  expect(parseVbm(vbm(changes)).replay.inputs).toBe(INPUTS);
});

test('the frames begin where the header says', () => {
  const bytes = vbm({ [FRAMES]: 1, 60: 4 }, [0xffff, 0xffff, 1]);
  expect(parseVbm(bytes).replay.inputs).toBe('1:A');
});

test('of several controllers the first is kept, with a note if another is used', () => {
  const two = (frames) => parseVbm(vbm({ [FRAMES]: 2, [CONTROLLERS]: 3 }, frames));
  expect(two([1, 0, 2, 0])).toMatchObject({ replay: { inputs: '1:A 1:B' }, notes: [] });
  expect(two([1, 8, 2, 0])).toMatchObject({
    replay: { inputs: '1:A 1:B' },
    notes: [expect.stringContaining('first controller')],
  });
});

test('a title may fill its field', () => {
  const bytes = vbm().fill('TWELVE CHARS', 0x24, 0x30).fill(0, 0x40, 0x80);
  expect(parseVbm(bytes).replay.meta).toEqual({ movie: { GameName: 'TWELVE CHARS' } });
});

test.each([
  ['saved RAM', vbm({ [START]: 2 }), 'starts from saved RAM, not from power-on'],
  ['the old Reset', vbm({ [FRAMES]: 2 }, [0, 0x400]), 'presses Reset on frame 2'],
  ['the new Reset', vbm({ [FRAMES]: 2 }, [0x800, 0]), 'presses Reset on frame 1'],
  ['the Advance', vbm({ [CONSOLE]: 1 }), "another console's movie"],
  ['no controller', vbm({ [CONTROLLERS]: 0 }), 'no controller'],
  ['another version', vbm({ 4: 2 }), 'of version 2'],
  ['frames in the header', vbm({ 61: 0 }), 'begin within its header'],
])('%s is refused by name', (_, bytes, cause) => {
  expect(complaint(() => parseVbm(bytes))).toContain(cause);
});

test('a movie cut anywhere is refused', () => {
  const whole = vbm();
  for (let length = 4; length < whole.length; length++) {
    expect(complaint(() => parseVbm(whole.subarray(0, length)))).toContain('is cut off');
  }
});
