import { describe, expect, test } from 'vitest';
import { createGame, makeReplay, parseReplay } from '../../../src/index.ts';
import { played } from '../../support.ts';

const at = (piece, x, y, rotation, more = {}) => ({ active: { piece, x, y, rotation }, ...more });
const IN_THE_AIR = at('T', 4, 5, 0);
const ON_THE_FLOOR = at('T', 4, 17, 0);
/** Its turns are blocked by the wall, and kick it right. */
const AT_THE_WALL = at('T', -1, 16, 1);
const NEW_T = { pieces: 'TT' };

function after(handling, start, inputs, timing = {}) {
  const game = played({ handling, start, timing }, inputs);
  return { ...game.save(), ...game.active };
}

// biome-ignore format: a row a case
describe.each([
  ['order: the shift frees the turn', { order: ['shift', 'turn', 'fall'] }, at('T', -1, 5, 1), '1:RA', { x: 1, y: 4 }, { x: 0, y: 5 }],
  ['order: a lock ends the step', { order: ['fall', 'turn', 'shift'] }, at('T', 4, 16, 2), '1:DB', { board: expect.arrayContaining(['.....TT...']) }, { board: expect.arrayContaining(['....TTT...']) }],
  ['restarts: shift', { restarts: ['shift'] }, ON_THE_FLOOR, '9:. 1:L', { rest: 10 }, { rest: 1 }],
  ["restarts: the O's turn", { restarts: ['turn'] }, at('O', 4, 16, 0), '9:. 1:A', { rest: 10 }, { rest: 1 }],
  ['restarts: no kick', { restarts: ['fall'] }, AT_THE_WALL, '9:. 1:A', { y: 15, rest: 0, fall: 1 }, { y: 15, rest: 9, fall: 1 }],
  ['restarts: no fall', { restarts: ['kick'] }, at('O', -1, 15, 0, { board: ['X.........'] }), '9:. 1:R 1:. 50:.', { y: 16, rest: 0 }, { y: 16, rest: 9 }],
  ['cancels: shift', { cancels: ['shift'] }, NEW_T, '4:. 1:L', { timer: 55 }, { timer: 0 }],
  ['cancels: turn', { cancels: ['turn'] }, NEW_T, '4:. 1:A', { timer: 55 }, { timer: 0 }],
  ['cancels: not Down', { cancels: [] }, NEW_T, '4:. 10:D', { y: 5 }, { y: 0, timer: 46 }],
  ['dasCharges', { dasCharges: false }, NEW_T, '10:L', { x: 2 }, { x: 3, das: 3 }],
  ['dropAnew', { dropAnew: false }, ON_THE_FLOOR, '9:D', { softDrop: 0 }, { softDrop: 2 }],
  ['dropWhileShifting', { dropWhileShifting: true }, IN_THE_AIR, '4:DL', { y: 5 }, { y: 7 }],
  ['dropLock: on landing', { dropLock: 'step' }, at('T', 4, 16, 0), '3:D', { phase: 'entry' }, { phase: 'falling', fall: 1, rest: 1 }],
  ['dropLock: a step later', { dropLock: 'step' }, at('T', 4, 16, 0), '4:D', { timer: 3 }, { phase: 'entry', timer: 4 }],
  ['dropPoints: in the drop', { dropPoints: 'lock' }, IN_THE_AIR, '6:D', { score: 3 }, { score: 0, dropped: 3 }],
  ['dropPoints: only the last drop scores', { dropPoints: 'lock' }, IN_THE_AIR, '6:D 1:. 20:D', { score: 12 }, { score: 9, softDrop: 9 }],
  ['kicks: none', { kicks: { T1A: null } }, AT_THE_WALL, '1:A', { rotation: 2 }, { rotation: 1 }],
  ['kicks: in its row', { kicks: { T1A: [2, 0] } }, at('T', -1, 5, 1), '9:. 1:A', { x: 0, y: 4 }, { x: 1, y: 5, fall: 1 }],
  ['kicks: far into the left wall', { kicks: { I1A: [-2, 0] } }, at('I', -2, 5, 1), '1:A', { rotation: 1 }, { rotation: 1, x: -2 }],
  ['kicks: far into the right wall', { kicks: { I3A: [2, 0] } }, at('I', 8, 5, 3), '1:A', { rotation: 3 }, { rotation: 3, x: 8 }],
])('%s', (_, handling, start, inputs, usual, handled) => {
  test('by default', () => expect(after(undefined, start, inputs)).toMatchObject(usual));
  test('as handled', () => expect(after(handling, start, inputs)).toMatchObject(handled));
});

test('a move that does not fit restarts and cancels nothing', () => {
  const handling = { restarts: ['shift', 'turn', 'kick'], kicks: { T1A: null } };
  expect(after(handling, AT_THE_WALL, '9:. 1:LA').rest).toBe(10);
});

test('the rows of a drop stop at 255, and score before the lines', () => {
  const start = at('I', 0, 15, 0, { board: ['....XXXXXX'] });
  const state = { ...createGame({ handling: { dropPoints: 'lock' }, start }).save(), dropped: 254 };
  const end = played({ start: { state } }, '5:D').save();
  expect([end.score, end.softDrop, end.dropped]).toEqual([295, 255, undefined]);
});

describe('in a file', () => {
  const written = (options) => JSON.parse(makeReplay(options));

  test('only departures are written, in one spelling', () => {
    const handling = {
      kicks: { t1b: null, I0A: [-1, -1], i1a: [0, 2] },
      restarts: ['FALL', 'kick'],
      cancels: ['Turn', 'down'],
      dropLock: 'STEP',
    };
    expect(JSON.stringify(written({ handling }).handling)).toBe(
      '{"cancels":["down","turn"],"dropLock":"step","kicks":{"I1A":[0,2],"T1B":null}}',
    );
    expect(written({ handling: { dropAnew: true } })).toEqual(written({}));
    expect(Object.keys(createGame().save())).not.toContain('handling');
    expect(Object.keys(createGame().save())).not.toContain('dropped');
  });

  test.each(['marathon', 'versus'])("a %s set-up's keys win over its state's", (mode) => {
    const state = createGame({ mode, handling: { dropAnew: false, dropLock: 'step' } }).save();
    const handlings = (handling) => {
      const replay = parseReplay(makeReplay({ handling, start: { state } }));
      const saved = createGame(replay).save();
      return [replay, ...(saved.sides?.map(({ game }) => game) ?? [saved, saved])].map(
        (each) => each.handling,
      );
    };
    expect(handlings({ dropAnew: true })).toEqual(Array(3).fill({ dropLock: 'step' }));
    expect(handlings({ dropAnew: true, dropLock: 'rest' })).toEqual(Array(3).fill(undefined));
  });

  test.each([
    [{ order: ['turn', 'fall'] }, 'handling.order must be a list of 3'],
    [{ order: ['turn', 'fall', 'Turn'] }, 'handling.order has turn twice'],
    [{ restarts: ['down'] }, 'handling.restarts[0] must be one of shift, turn, kick, fall'],
    [{ dropAnew: 'no' }, 'handling.dropAnew must be true or false'],
    [{ dropLock: 1 }, 'handling.dropLock must be one of rest, step'],
    [{ lock: 'step' }, 'handling has an unknown key "lock"; allowed: order,'],
    [{ kicks: [] }, 'handling.kicks must be an object'],
    [{ kicks: { O0A: null } }, 'handling.kicks has an unknown key "O0A"'],
    [JSON.parse('{"kicks":{"__proto__":null}}'), 'handling.kicks has an unknown key "__proto__"'],
    [{ kicks: { I0A: null, i0a: null } }, 'handling.kicks has I0A twice'],
    [{ kicks: { I0A: [0, 0] } }, 'handling.kicks.I0A must not be [0, 0]'],
    [{ kicks: { I0A: [3, 0] } }, 'handling.kicks.I0A[0] must be a whole number from -2 to 2'],
    [{ kicks: { I0A: [1] } }, 'handling.kicks.I0A must be a list of x and y'],
  ])('%j is refused', (handling, message) => {
    expect(() => createGame({ handling })).toThrow(message);
  });

  test('TGM has none', () => {
    expect(() => createGame({ rules: 'tgm1', handling: {} })).toThrow('the other rule set');
  });
});
