import { expect, test } from 'vitest';
import { cutReplay } from '../../../../src/input/play.ts';
import { gameAt } from '../../../../src/replay/game-at.ts';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { lossesOf } from '../../../../src/web/game/review/losses.ts';
import { played } from '../support.ts';

const losses = (replay, from = 0, tap = 1) => [...lossesOf({ replay, from, tap })];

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
