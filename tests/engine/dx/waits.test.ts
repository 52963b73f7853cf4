import { describe, expect, test } from 'vitest';
import { played } from '../../support.ts';

/** The T spawns on frame 4, in row 0. */
const spawned = (setup, inputs) =>
  played({ ...setup, start: { pieces: 'T', ...setup.start } }, `4:. ${inputs}`);
const ON_THE_FLOOR = { active: { piece: 'T', x: 4, y: 17, rotation: 0 } };

/** The game on the frame before the nth idle one, and on that one. */
const around = (frames, later) => [later(`${frames - 1}:.`), later(`${frames}:.`)];

describe.each([
  [0, {}, 56],
  [1, {}, 52],
  [5, {}, 36],
  [6, {}, 32],
  [20, {}, 32],
  [30, {}, 32],
  [0, { firstFall: 60, lockDelay: 60 }, 60],
  [30, { firstFall: 0, lockDelay: 1 }, 6],
  [0, { gravityMargin: 202 }, 254],
  [0, { gravityMargin: 203 }, 255],
  [0, { gravityMargin: 204 }, 255],
  [0, { gravityMargin: 255 }, 255],
  [9, { gravityMargin: 0, firstFall: 11, lockDelay: 11 }, 11],
])('at level %i with %o, %i frames pass', (level, timing, frames) => {
  test('before the first fall', () => {
    expect(spawned({ level, timing }, '').save().timer).toBe(frames);
    expect(around(frames, (idle) => spawned({ level, timing }, idle).view().y)).toEqual([0, 1]);
  });

  test('before a lock', () => {
    const phase = (idle) => played({ level, timing, start: ON_THE_FLOOR }, idle).phase;
    expect(around(frames, phase)).toEqual(['falling', 'entry']);
  });
});

describe('with no margin', () => {
  const timing = { gravityMargin: 0 };

  test('a piece locks sooner than it would fall', () => {
    const phase = (idle) => played({ timing, start: ON_THE_FLOOR }, idle).phase;
    expect(around(32, phase)).toEqual(['falling', 'entry']);
  });

  test.each([
    [0, 32, 52],
    [20, 0, 2],
  ])('at level %i, a wait of %i leaves the first fall to gravity', (level, firstFall, frames) => {
    const setup = { level, timing: { ...timing, firstFall } };
    expect(spawned(setup, '').save().timer).toBe(firstFall);
    expect(around(frames, (idle) => spawned(setup, idle).view().y)).toEqual([0, 1]);
  });
});

test('a level-up shortens the wait of the very next piece', () => {
  const active = { piece: 'I', x: 7, y: 15, rotation: 1 };
  const timer = (lines) =>
    played({ level: 5, start: { board: ['XXXXXXXXX.'], active, lines } }, '1:D 54:.').save().timer;
  expect([timer(58), timer(59)]).toEqual([36, 32]);
});

describe('the first-fall wait', () => {
  const level = 20;

  test('holds back the first row alone', () => {
    expect(around(34, (idle) => spawned({ level }, idle).view().y)).toEqual([1, 2]);
  });

  test('runs on through shifts and plain turns', () => {
    const steered = (idle) => spawned({ level }, `1:L 1:A ${idle}`).save();
    expect(around(30, steered)).toMatchObject([
      { timer: 1, fall: 31, active: { x: 2, y: 0, rotation: 3 } },
      { timer: 0, fall: 0, active: { y: 1 } },
    ]);
  });

  test('ends with the first row of a soft drop, which scores', () => {
    const later = (inputs) => spawned({ level }, inputs).save();
    expect(later('1:D')).toMatchObject({ timer: 31, score: 0, active: { y: 0 } });
    expect(later('2:D')).toMatchObject({ timer: 0, score: 1, active: { y: 1 } });
    expect(around(2, (idle) => later(`2:D ${idle}`).active.y)).toEqual([1, 2]);
  });

  test('outlasts Down with a direction held', () => {
    expect(spawned({ level }, '31:DL').save()).toMatchObject({ timer: 1, active: { y: 0 } });
  });

  test('ends with a kick, and not with a turn that is refused', () => {
    const atTheWall = (turn) => spawned({ level }, `1:B 16:L 1:${turn}`).save();
    expect(atTheWall('A')).toMatchObject({ timer: 14, active: { x: -1, y: 0, rotation: 1 } });
    expect(atTheWall('B')).toMatchObject({
      timer: 0,
      fall: 1,
      active: { x: 0, y: 1, rotation: 0 },
    });
  });

  test('does not put off the lock of a piece that spawns at rest', () => {
    const setup = {
      level,
      timing: { firstFall: 99 },
      start: { board: Array(16).fill('....X.....') },
    };
    expect(around(32, (idle) => spawned(setup, idle).save())).toMatchObject([
      { phase: 'falling', timer: 68 },
      { phase: 'entry', timer: 4 },
    ]);
  });

  test('is not given to `start.active`', () => {
    const setup = { level, start: { active: { piece: 'T', x: 3, y: 0, rotation: 2 } } };
    expect(played(setup).save().timer).toBe(0);
    expect(around(2, (idle) => played(setup, idle).view().y)).toEqual([0, 1]);
  });

  test('lets `fall` count to 255 and no further', () => {
    const state = { ...spawned({}, '').save(), timer: 4, fall: 253 };
    const later = [1, 2, 3, 4].map((frames) => played({ start: { state } }, `${frames}:.`).save());
    expect(later.map(({ fall }) => fall)).toEqual([254, 255, 255, 0]);
    expect(later.map(({ active }) => active.y)).toEqual([0, 0, 0, 1]);
  });
});
