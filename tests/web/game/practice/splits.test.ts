import { expect, test } from 'vitest';
import { startGame } from '../../../../src/engine/index.ts';
import { cutReplay, gameAt, playInputs } from '../../../../src/input/play.ts';
import { grouped, preciseTime } from '../../../../src/text/numbers.ts';
import { Splits } from '../../../../src/web/game/practice/splits.ts';
import { played } from '../support.ts';

function firstWith(replay, test) {
  for (const game of playInputs(startGame(replay), replay)) if (test(game)) return game;
}
const column = (rows, key) => rows.map((row) => row[key]);

const race = played({ mode: '40lines' });

test('40 Lines has a split every ten lines, behind or ahead of the best', () => {
  const slower = played({ mode: '40lines', timing: { lineClearDelay: 200 } });
  const [fast, slow] = [race, slower].map((replay) => Splits.of(replay));
  const framesOf = (replay) =>
    [10, 20, 30, 40].map((mark) => firstWith(replay, ({ lines }) => lines >= mark).frame);
  const rows = slow.rows(fast, true);
  expect(column(rows, 'label')).toEqual(['10 lines', '20 lines', '30 lines', '40 lines']);
  expect(column(rows, 'own')).toEqual(framesOf(slower).map(preciseTime));
  expect(column(rows, 'best')).toEqual(framesOf(race).map(preciseTime));
  const gap = preciseTime(framesOf(slower)[3] - framesOf(race)[3]).replace(/^00:0?/, '');
  expect(rows[3]).toMatchObject({ gap: `+${gap}`, isBetter: false });
  expect(fast.rows(slow, true)[3]).toMatchObject({ gap: `−${gap}`, isBetter: true });
});

test('an unfinished part is level with a best that was at the same place then', () => {
  const { frame, lines } = firstWith(race, (game) => game.lines > 10 && game.lines % 10 > 0);
  const cut = Splits.of(cutReplay(race, frame + 30));
  const best = Splits.of(race);
  expect(cut.rows(best, true).at(-1)).toMatchObject({
    label: `${lines} lines`,
    state: 'unfinished',
    own: preciseTime(frame + 30),
    gap: '±0.00',
  });
  const ahead = cut.rows(best, false).at(-1);
  expect([ahead.state, ahead.own, ahead.gap]).toEqual(['ahead', undefined, undefined]);
});

test('Ultra has the score at each minute, where more is better', () => {
  const [low, high] = [0, 9].map((level) =>
    played({ mode: 'ultra', level }, ({ frame }) => frame === 4000),
  );
  const rows = Splits.of(high).rows(Splits.of(low), true);
  const [own, best] = [high, low].map((replay) => gameAt(replay, 3600).score);
  expect(column(rows, 'label')).toEqual(['01:00', '01:06']);
  expect(rows[0]).toMatchObject({
    own: grouped(own),
    gap: `+${grouped(own - best)}`,
    isBetter: true,
  });
});

test('TGM times each section by itself, from any start level, and the unfinished one too', () => {
  const [from490, from500] = [490, 500].map((level) =>
    played({ rules: 'tgm1', level }, (game) => game.level >= 605),
  );
  const clockAt = (replay, mark) => firstWith(replay, ({ level }) => level >= mark).view().clock;
  const end = gameAt(from490, 'last').view();
  const rows = Splits.of(from490).rows(Splits.of(from500), true);
  expect(column(rows, 'label')).toEqual(['490–500', '500–600', `600–${end.level}`]);
  const [first, second] = [500, 600].map((mark) => clockAt(from490, mark));
  expect(column(rows, 'own')).toEqual([first, second - first, end.clock - second].map(preciseTime));
  expect(column(rows, 'best').slice(0, 2)).toEqual([undefined, preciseTime(clockAt(from500, 600))]);
});

test('Marathon has none', () => {
  expect(Splits.of({ ...race, mode: 'marathon' })).toBeUndefined();
});
