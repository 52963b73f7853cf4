import { expect, test } from 'vitest';
import { boardReader } from '../../../rom-harness/gameboy/snapshot.ts';

test('a change in any one cell shows, and one beside the field does not', () => {
  const cells = new Uint8Array(3 + 19 * 16).subarray(3);
  const read = boardReader(cells, 16, '.X');
  for (let at = 0; at < cells.length; at++) {
    const before = read();
    cells[at] = 1;
    if (at % 16 < 10) expect(read().join('').lastIndexOf('X')).toBe((at >> 4) * 10 + (at % 16));
    else expect(read()).toBe(before);
  }
});
