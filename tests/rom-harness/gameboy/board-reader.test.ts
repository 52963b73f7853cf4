import { expect, test } from 'vitest';
import { boardReader } from '../../../rom-harness/gameboy/snapshot.ts';

test('a change in any one cell shows, and one beside the field does not', () => {
  const ram = new Uint8Array(3 + 0x2000).subarray(3);
  const cells = ram.subarray(0xd02, 0xd02 + 19 * 16);
  const read = boardReader(ram, '.X');
  for (let at = 0; at < cells.length; at++) {
    const before = read();
    cells[at] = 1;
    if (at % 16 < 10) expect(read().join('').lastIndexOf('X')).toBe((at >> 4) * 10 + (at % 16));
    else expect(read()).toBe(before);
  }
});
