import { expect, test } from 'vitest';
import { drawCard, kickChart, ROTATION_SYSTEMS } from '../../src/art/kick-chart.ts';
import { KICK_TURNS } from '../../src/engine/dx/kicks.ts';

/** For each piece, each rotation's kicks as "A's / B's". */
function summary(system) {
  const ofTurn = ({ kicks, exception }) =>
    kicks.map(({ dx, dy }) => `${dx},${dy}`).join(' ') + (exception ? '!' : '');
  const rows = kickChart(system).map((row) => [
    row[0].piece,
    row.map(({ turns }) => turns.map(ofTurn).join('/')),
  ]);
  return Object.fromEntries(rows);
}
const both = (kicks) => `${kicks}/${kicks}`;
const NONE = Array(4).fill('/');

test("DX's chart is the table in its rules, but for the O, which is never blocked", () => {
  const table = ['-1,-1/1,-1', '1,-1/1,1', '1,1/-1,1', '-1,1/-1,-1'];
  expect(summary({ rules: 'dx' })).toEqual({
    I: table,
    T: table,
    Z: table,
    S: table,
    J: table,
    L: table,
    O: NONE,
  });
});

test("TGM's has the centre-column rule, and the later kicks where they are chosen", () => {
  const walls = both('1,0 -1,0');
  const ruled = both('1,0 -1,0!');
  const [S, L] = [Array(4).fill(walls), [ruled, walls, ruled, walls]];
  const first = { I: NONE, O: NONE, S, Z: S, L, J: L, T: L };
  expect(summary({ rules: 'tgm1', kicks: 'tgm1' })).toEqual(first);
  const [floor, sides] = [both('0,-1 0,-2!'), both('1,0 2,0 -1,0')];
  expect(summary({ rules: 'tgm1', kicks: 'tgm3' })).toEqual({
    ...first,
    I: [floor, sides, floor, sides],
    T: [ruled, '1,0 -1,0/1,0 -1,0 0,-1', ruled, '1,0 -1,0 0,-1/1,0 -1,0'],
  });
});

test.each(ROTATION_SYSTEMS)('under %j, nothing runs off a card', (system) => {
  for (const { width, pixels } of kickChart(system).flat().map(drawCard)) {
    expect(new Set(pixels.filter((_, at) => at % width === width - 1)).size).toBe(1);
  }
});

test('a kick in each direction, and a longer one, has an arrow of its own', () => {
  const [[rotation]] = kickChart({ rules: 'dx' });
  const kicks = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].map((dy) => ({ dx: dx || (dy ? 0 : 2), dy })),
  );
  const cards = kicks.map((kick) =>
    drawCard({ ...rotation, turns: [{ button: 'A', kicks: [kick] }] }),
  );
  expect(new Set(cards.map(({ pixels }) => pixels.join())).size).toBe(9);
});

test('a card has no alternate centre once a handling has changed both of its kicks', () => {
  const [first, second] = KICK_TURNS.filter(({ piece, rotation }) => piece === 1 && rotation === 0);
  const centres = (kicks) =>
    Object.keys(kickChart({ rules: 'dx', handling: { kicks } })[1][0].centres);
  expect(centres({ [first.name]: null })).toEqual(['ordinary', 'alternate']);
  expect(centres({ [first.name]: null, [second.name]: [0, -1] })).toEqual(['ordinary']);
});
