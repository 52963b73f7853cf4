import { expect, test } from 'vitest';
import { gameAt } from '../../../../src/replay/game-at.ts';
import { Reel } from '../../../../src/web/game/watch/reel.ts';
import { played } from '../support.ts';

test.each([{}, { rules: 'tgm1' }, { mode: 'versus' }])(
  'seeking in %o finds the frame that playing does',
  (setup) => {
    const replay = played(setup, ({ frame }) => frame === 1900);
    const reel = new Reel(replay, 0);
    for (const place of [1900, 1801, 1800, 1, 600, 0, 1200]) {
      reel.seek(Math.min(place, reel.length));
      expect(reel.session.game.save()).toEqual(gameAt(replay, Math.min(place, reel.length)).save());
    }
    reel.seek(-1);
    expect(reel.at).toBe(0);
    reel.seek(5000);
    expect([reel.at, reel.step()]).toEqual([reel.length, false]);
  },
);
