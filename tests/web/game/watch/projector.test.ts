import { expect, test } from 'vitest';
import { gameAt } from '../../../../src/input/play.ts';
import { Projector } from '../../../../src/web/game/watch/projector.ts';
import { played } from '../support.ts';

test.each([{}, { rules: 'tgm1' }, { mode: 'versus' }])(
  'seeking in %o finds the frame that playing does',
  (setup) => {
    const replay = played(setup, ({ frame }) => frame === 1900);
    const projector = new Projector(replay, 0);
    for (const point of [1900, 1801, 1800, 1, 600, 0, 1200]) {
      projector.seek(Math.min(point, projector.reel.length));
      expect(projector.session.game.save()).toEqual(
        gameAt(replay, Math.min(point, projector.reel.length)).save(),
      );
    }
    projector.seek(-1);
    expect(projector.at).toBe(0);
    projector.seek(5000);
    expect([projector.at, projector.step()]).toEqual([projector.reel.length, false]);
  },
);
