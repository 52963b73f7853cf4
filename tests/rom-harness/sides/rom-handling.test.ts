// The ROM under each key of the handling. The expected values are worked out from docs/dx-rules.md.

import { lastValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { lockstep } from '../../../rom-harness/index.ts';

const at = (piece, x, y, rotation) => ({ active: { piece, x, y, rotation } });
const RESTING = at('T', 3, 16, 2);
const IN_THE_AIR = at('T', 3, 5, 2);
/** A turn to rotation 2, by A, is blocked by the wall. */
const AT_THE_WALL = at('T', -1, 5, 1);
const ON_A_LEDGE = { ...at('T', 3, 15, 2), board: ['....X.....'] };
const UNSPAWNED = { pieces: 'T' };
const UNTURNED = [...Array(17).fill('..........'), '...TTT....', '....T.....'];

// biome-ignore format: a row a case
test.each([
  [{ order: ['fall', 'turn', 'shift'] }, RESTING, '1:LDA', { phase: 'falling', x: 2, rotation: 3 }],
  [{ order: ['fall', 'turn', 'shift'] }, RESTING, '1:DA', { board: UNTURNED }],
  [{ order: ['turn', 'shift', 'fall'] }, AT_THE_WALL, '1:RA', { x: 1, y: 4 }],
  [{ order: ['shift', 'turn', 'fall'] }, AT_THE_WALL, '1:RA', { x: 0, y: 5 }],
  [{ restarts: ['shift'] }, RESTING, '5:. 1:L', { rest: 1 }],
  [{ restarts: ['shift'] }, at('O', -1, 16, 0), '5:. 1:L', { rest: 6 }],
  [{ restarts: ['turn'] }, at('O', 3, 16, 0), '5:. 1:A', { rest: 1 }],
  [{ restarts: ['kick'] }, ON_A_LEDGE, '5:. 1:L 51:.', { y: 16, rest: 5 }],
  [{ restarts: ['turn'] }, at('T', 3, 17, 0), '5:. 1:A', { y: 16, rest: 6 }],
  [{ cancels: ['shift'] }, UNSPAWNED, '4:. 1:A 1:L', { timer: 0, fall: 2 }],
  [{ cancels: ['shift'] }, UNSPAWNED, '4:. 1:A', { timer: 55 }],
  [{ cancels: ['turn'] }, UNSPAWNED, '4:. 1:A', { timer: 0 }],
  [{ cancels: [] }, UNSPAWNED, '4:. 55:D', { y: 0, timer: 1 }],
  [{ cancels: [] }, UNSPAWNED, '4:. 56:D', { y: 1, score: 1 }],
  [{ dasCharges: false }, UNSPAWNED, '4:L', { das: 9 }],
  [{ dropAnew: false }, RESTING, '1:D', { phase: 'entry', armed: true }],
  [{ dropWhileShifting: true }, IN_THE_AIR, '2:LD', { x: 2, y: 6, score: 1 }],
  [{ dropLock: 'step' }, RESTING, '1:D', { phase: 'falling', fall: 1, rest: 1 }],
  [{ dropLock: 'step' }, RESTING, '2:D', { phase: 'entry', fall: 2, rest: 1 }],
  [{ dropPoints: 'lock' }, IN_THE_AIR, '6:D', { dropped: 3, score: 0, softDrop: 0 }],
  [{ dropPoints: 'lock' }, IN_THE_AIR, '6:D 1:.', { dropped: 0, score: 0 }],
  [{ dropPoints: 'lock' }, IN_THE_AIR, '23:D', { dropped: 0, shownScore: 11, softDrop: 11 }],
  [{ kicks: { T1A: null } }, AT_THE_WALL, '1:A', { x: -1, rotation: 1 }],
  [{ kicks: { T1B: null, L1A: null } }, AT_THE_WALL, '1:A', { x: 0, y: 4 }],
  [{ kicks: { T1A: [2, 0] } }, AT_THE_WALL, '5:. 1:A', { x: 1, y: 5, fall: 1 }],
  // The furthest that a box can overhang on each side.
  [{ kicks: { I1A: [-2, 0] } }, at('I', -2, 5, 1), '1:A', { x: -2, rotation: 1 }],
  [{ kicks: { I3A: [2, 0] } }, at('I', 8, 5, 3), '1:A', { x: 8, rotation: 3 }],
  [{ kicks: { I0A: [0, 2] } }, at('I', 3, 17, 0), '1:A', { y: 17, rotation: 0 }],
  [{ kicks: { I1A: [2, -2] } }, at('I', -2, 0, 1), '1:A', { y: 0, rotation: 1 }],
])('%j from %j, after %s', async (handling, start, inputs, rom) => {
  const last = await lastValueFrom(lockstep({ handling, start, inputs }));
  expect(last).toMatchObject({ divergence: null, rom });
});
