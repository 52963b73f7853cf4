import { describe, expect, test } from 'vitest';
import { createRandomizer, deal } from '../../../src/engine/tgm/randomizer.ts';
import { played } from '../../support.ts';

const tgm = (setup, inputs) => played({ rules: 'tgm1', ...setup }, inputs);
const view = (setup, inputs) => tgm(setup, inputs).view();
const HIGH = { active: { piece: 'O', x: 4, y: -2, rotation: 0 } };
const LOW = { active: { piece: 'O', x: 4, y: 18, rotation: 0 }, pieces: 'O' };
/** An upright I that clears so many rows, and leaves a block behind. */
const wellOf = (rows) => ({
  board: ['X.........', ...Array(rows).fill('XXXXXXXXX.')],
  active: { piece: 'I', x: 7, y: 17, rotation: 1 },
  pieces: 'O',
});

describe('gravity', () => {
  const LEVELS = [
    0, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200, 220, 230, 233, 236, 239, 243,
    247, 251, 300, 330, 360, 400, 420, 450, 500,
  ];
  const GRAVITY = [
    4, 6, 8, 10, 12, 16, 32, 48, 64, 80, 96, 112, 128, 144, 4, 32, 64, 96, 128, 160, 192, 224, 256,
    512, 768, 1024, 1280, 1024, 768, 5120,
  ];
  /** What one frame moves the piece by, in 256ths of a row. */
  const gravityAt = (level, mode) => {
    const { active, count } = tgm({ level, mode, start: HIGH }, '1:.').save();
    return (active.y + 2) * 256 + count;
  };

  test.each(LEVELS.slice(1).map((level, index) => [level, GRAVITY[index], GRAVITY[index + 1]]))(
    'at level %i goes from %i to %i',
    (level, ...expected) => {
      expect([gravityAt(level - 1), gravityAt(level)]).toEqual(expected);
    },
  );
  test('at the ends of the curve, and in mode 20g', () => {
    expect([gravityAt(0), gravityAt(998), gravityAt(0, '20g'), gravityAt(200, '20g')]).toEqual([
      4, 5120, 5120, 5120,
    ]);
  });
  test('at level 0 the first row takes 64 frames', () => {
    expect([view({ start: HIGH }, '63:.').y, view({ start: HIGH }, '64:.').y]).toEqual([-2, -1]);
  });
  test('a spawn drops by its new level, and start.active does not drop', () => {
    expect(view({ level: 329, start: LOW }, '1:D 31:.')).toMatchObject({ level: 330, y: 3 });
    expect(view({ mode: '20g', start: HIGH }, '').y).toBe(-2);
  });
  test.each([
    [0, '1:D', -1],
    [330, '1:D', 1],
    [0, '1:DL', -2],
  ])('at level %i, %s drops to row %i', (level, inputs, y) => {
    expect(view({ level, start: HIGH }, inputs).y).toBe(y);
  });
});

test.each([
  ['READY and GO', {}, '170:.', 'ready', 'falling'],
  ['lock', LOW, '29:.', 'falling', 'flash'],
  ['lock, despite shifts and turns', LOW, '9:. 1:LB 19:.', 'falling', 'flash'],
  [
    'lock, 30 frames after a landing',
    { active: { ...LOW.active, y: 17 } },
    '93:.',
    'falling',
    'flash',
  ],
  ['flash', LOW, '1:D 3:.', 'flash', 'entry'],
  ['entry', LOW, '1:D 30:.', 'entry', 'falling'],
  ['flash before a clear', wellOf(1), '1:D 3:.', 'flash', 'clearing'],
  ['clear', wellOf(1), '1:D 44:.', 'clearing', 'entry'],
  ['entry after a clear', wellOf(1), '1:D 71:.', 'entry', 'falling'],
])('the delay of %s', (_, start, inputs, ...phases) => {
  expect([view({ start }, inputs).phase, view({ start }, `${inputs} 1:.`).phase]).toEqual(phases);
});

test('full rows go on the first frame of entry', () => {
  expect(
    ['44:.', '45:.'].map((wait) => view({ start: wellOf(1) }, `1:D ${wait}`).board[20]),
  ).toEqual(['XXXXXXXXXI', 'X........I']);
});

test('a step down restarts the lock delay', () => {
  const start = { board: ['.....X....'], active: { piece: 'O', x: 4, y: 17, rotation: 0 } };
  const phases = ['29:.', '30:.'].map(
    (wait) => view({ mode: '20g', start }, `20:. 1:R ${wait}`).phase,
  );
  expect(phases).toEqual(['falling', 'flash']);
});

describe('auto-shift', () => {
  test.each([
    ['1:L', 3],
    ['15:L', 3],
    ['16:L', 2],
    ['17:L', 1],
    ['20:LR', 4],
    ['15:L 1:R 15:L', 3],
  ])('%s ends in column %i', (inputs, x) => {
    expect(view({ start: HIGH }, inputs).x).toBe(x);
  });

  // The lock is on frame 1, so frame L + n is the nth of these inputs.
  test.each([
    [LOW, '4:L', 0],
    [LOW, '5:L', 1],
    [LOW, '28:. 1:L', 1],
    [LOW, '29:. 1:L', 0],
    [LOW, '30:. 1:L', 1],
    [wellOf(1), '45:L', 0],
    [wellOf(1), '46:L', 1],
    [wellOf(1), '69:. 1:L', 1],
    [wellOf(1), '70:. 1:L', 0],
    [wellOf(1), '71:. 1:L', 1],
  ])('case %#: between pieces it charges only in its window', (start, inputs, das) => {
    expect(tgm({ start }, `1:D ${inputs}`).save().das).toBe(das);
  });

  test('does not charge during READY, nor shift on the spawn frame', () => {
    const xs = ['171:L', '185:L', '186:L'].map((inputs) => view({}, inputs).x);
    expect(xs).toEqual([3, 3, 2]);
  });

  test('a full charge survives a release on a frame that does not charge', () => {
    expect(view({ start: LOW }, '1:D 29:L 1:. 2:L').x).toBe(2);
    expect(view({ start: LOW }, '1:D 28:L 1:. 3:L').x).toBe(3);
  });
});

describe('level', () => {
  test.each([
    [0, 1],
    [98, 99],
    [99, 99],
    [899, 899],
    [997, 998],
    [998, 998],
  ])('a spawn takes %i to %i', (level, after) => {
    expect(view({ level, start: LOW }, '1:D 31:.').level).toBe(after);
  });
  test('999 ends the game on the lock, and the rows stay', () => {
    const end = view({ level: 998, start: wellOf(4) }, '1:D 99:.');
    expect(end).toMatchObject({ frame: 1, level: 999, result: 'finished' });
    expect(end.board[20]).toBe('XXXXXXXXXI');
  });
});

describe('score', () => {
  test.each([
    [0, 1, 2],
    [0, 2, 12],
    [0, 3, 30],
    [0, 4, 56],
    [3, 1, 2],
    [4, 1, 3],
    [500, 4, 3556],
  ])('at level %i, %i rows with one frame of soft drop give %i', (level, rows, score) => {
    expect(view({ level, start: wellOf(rows) }, '1:D').score).toBe(score);
  });
  test('an emptied field counts four times', () => {
    const start = { ...wellOf(4), board: Array(4).fill('XXXXXXXXX.') };
    expect(view({ start }, '30:.').score).toBe(1 * 4 * 7 * 4);
  });
  test('a combo grows with each clear and ends with a plain lock', () => {
    const start = {
      board: Array(4).fill('XXXX..XXXX'),
      active: { piece: 'O', x: 3, y: 18, rotation: 0 },
      pieces: 'OO',
    };
    const combos = ['1:D', '1:D 72:. 1:D', '1:D 72:. 1:D 72:. 1:D'].map(
      (inputs) => tgm({ mode: '20g', start }, inputs).save().combo,
    );
    expect(combos).toEqual([3, 5, 1]);
  });
});

describe('grades', () => {
  const GRADES = [
    '9',
    '8',
    '7',
    '6',
    '5',
    '4',
    '3',
    '2',
    '1',
    'S1',
    'S2',
    'S3',
    'S4',
    'S5',
    'S6',
    'S7',
    'S8',
    'S9',
  ];
  const SCORES = [
    400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000,
    82_000, 100_000, 120_000,
  ];
  test.each(SCORES.map((score, index) => [score, GRADES[index], GRADES[index + 1]]))(
    '%i points go from %s to %s',
    (score, ...grades) => {
      expect([score - 1, score].map((score) => view({ start: { score } }, '').grade)).toEqual(
        grades,
      );
    },
  );

  /** Crosses the three gates with a single each, from these scores and clocks after the clear. */
  function throughGates(changes = {}) {
    let gates = [false, false, false];
    let end;
    for (const [level, needed, limit] of [
      [300, 12_000, 15_300],
      [500, 40_000, 27_000],
      [999, 126_000, 48_600],
    ]) {
      const { points = 0, frames = 0 } = changes[level] ?? {};
      const single = Math.ceil(level / 4) + 1;
      const before = tgm(
        { level: level - 1, start: { ...wellOf(1), score: needed + points - single } },
        '',
      ).save();
      end = view({ start: { state: { ...before, gates, clock: limit + frames - 1 } } }, '1:D');
      gates = end.gates;
    }
    return [end.grade, ...gates];
  }

  test('GM, with nothing to spare at any gate', () =>
    expect(throughGates()).toEqual(['GM', true, true, true]));
  test.each(
    [300, 500, 999].flatMap((level) => [
      [level, { points: -1 }],
      [level, { frames: 1 }],
    ]),
  )('gate %i fails by itself with %o', (level, miss) => {
    expect(throughGates({ [level]: miss })).toEqual([
      'S9',
      level !== 300,
      level !== 500,
      level !== 999,
    ]);
  });
  test('a game that starts at a gate has not passed it', () => {
    expect(view({ level: 300, start: { ...wellOf(1), score: 200_000 } }, '1:D').gates).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe('the randomizer', () => {
  const dealt = (seed, count) => {
    const randomizer = createRandomizer(seed);
    return Array.from({ length: count }, () => 'IZSJLOT'[deal(randomizer)]);
  };

  test('seed 1', () => expect(dealt(1, 20).join('')).toBe('LSIOZJLIOTZJILSJOZIS'));
  test('never begins with S, Z or O', () => {
    expect(new Set(Array.from({ length: 500 }, (_, seed) => dealt(seed, 1)[0]))).toEqual(
      new Set('IJLT'),
    );
  });
  test('the gap between like pieces has a variance of about 10.14', () => {
    const last = {};
    const gaps = dealt(3, 500_000).flatMap((piece, place) => {
      const gap = place - last[piece];
      last[piece] = place;
      return Number.isNaN(gap) ? [] : [gap];
    });
    const variance = gaps.reduce((sum, gap) => sum + (gap - 7) ** 2, 0) / gaps.length;
    expect(Math.abs(variance - 10.14)).toBeLessThan(0.15);
  });
  test('start.pieces and start.active never enter the history', () => {
    expect(view({ seed: 1, start: { ...LOW, pieces: 'L' } }, '1:D 31:.')).toMatchObject({
      piece: 'L',
      next: 'L',
    });
  });
});
