import { expect, onTestFinished, test, vi } from 'vitest';
import { cutReplay, gameAt } from '../../../../src/input/play.ts';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { LockSearch, SearchLimitError } from '../../../../src/search/lock-search.ts';
import { lossesOf } from '../../../../src/web/game/review/losses.ts';
import { played } from '../support.ts';

const losses = (replay, from = 0, tap = 1, fewest = 'frames') => [
  ...lossesOf({ replay, from, tap, fewest }),
];

test('a resting piece loses the frames for which it is not pressed down', () => {
  const start = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };
  const lost = (inputs) => losses(resolveReplay({ start, inputs })).map((loss) => loss.lost);
  expect([lost('1:D'), lost('20:. 1:D'), lost('20:.')]).toEqual([[0], [20], []]);
});

test.each(['dx', 'tgm1'])(
  'in %s the fastest way leaves the same board, sooner by the loss',
  (rules) => {
    const replay = played({ rules, level: rules === 'dx' ? 9 : 500 }, ({ frame }) => frame === 420);
    const found = losses(replay);
    expect(found.length).toBeGreaterThan(2);
    expect(found.some(({ lost }) => lost > 0)).toBe(true);
    for (const { from, to, lost, best } of found) {
      const inputs = `${cutReplay(replay, from).inputs} ${best}`;
      const { frame, board } = gameAt({ ...replay, inputs }, 'last').view();
      expect([frame, board]).toEqual([to - lost, gameAt(replay, to).view().board]);
    }
    const later = found.slice(1).map((loss) => ({ ...loss, number: loss.number - 1 }));
    expect(losses(replay, found[0].to)).toEqual(later);
  },
);

test('finesse counts the extra presses, but for Down', () => {
  const lost = (inputs) =>
    losses(resolveReplay({ level: 9, start: { pieces: 'O' }, inputs }), 0, 1, 'presses')[0].lost;
  const taps = '1:L 1:. '.repeat(4);
  expect([lost(`4:. ${taps}40:D`), lost('4:. 20:L 40:D')]).toEqual([3, 0]);
});

test("the best way waits for the hands after the player's own last press", () => {
  const start = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };
  const replay = resolveReplay({ start, inputs: '1:A 20:. 1:D' });
  expect(losses(replay, 1, 6)).toMatchObject([{ lost: 15, best: '5:. 1:D' }]);
});

test('a piece whose search stops at the limit has no best way, and the others go on', () => {
  const run = vi.spyOn(LockSearch.prototype, 'run').mockImplementationOnce(() => {
    throw new SearchLimitError();
  });
  onTestFinished(() => run.mockRestore());
  const found = losses(resolveReplay({ inputs: '40:D 1:. 40:D' }));
  expect(found.map(({ best }) => typeof best)).toEqual(['undefined', 'string']);
});
