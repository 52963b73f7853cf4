import { expect, test } from 'vitest';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import {
  inGame,
  modeOf,
  painted,
  placed,
  positionFrom,
  STARTABLE_GAMES,
  startBoard,
} from '../../../../src/web/lab/bench/position.ts';
import { Timeline } from '../../../../src/web/lab/model/timeline.ts';
import { benchOf, computerPlayed } from '../support.ts';

const T = { piece: 'T', x: 3, y: 5, rotation: 2 };

test('paint lands on its cell, above any solid floor, and rubs out', () => {
  const blank = resolveReplay({ mode: '40lines', height: 1 });
  const replay = painted(blank, [2, 15], 'S');
  expect(startBoard(replay).slice(15)).toEqual([
    '..S.......',
    '..........',
    '==========',
    '==========',
  ]);
  expect(painted(replay, [2, 15], '.')).toEqual(blank);
});

test.each([
  [{ start: { board: ['XXXXXXXXX.'] } }, [9, 18], 'A row cannot start full'],
  [{ start: { active: T } }, [4, 6], 'The piece is there'],
  [{ mode: '40lines', height: 1 }, [0, 18], 'solid floor'],
])('paint on %j is refused', (options, cell, cause) => {
  expect(() => painted(resolveReplay(options), cell, 'X')).toThrow(cause);
});

test('a stroke of paint is one step of undo', () => {
  const bench = benchOf({});
  for (const [x, stroke] of [
    [0, 'a'],
    [1, 'b'],
    [2, 'b'],
  ]) {
    bench.editSetup((replay) => painted(replay, [x, 18], 'X'), 0, stroke);
  }
  bench.undo();
  expect(bench.timeline.setup.start.board).toEqual(['X.........']);
});

test('a piece is nudged to where it fits, or refused', () => {
  expect(placed(resolveReplay({}), { ...T, x: 8 }).start.active).toEqual({ ...T, x: 7 });
  const full = resolveReplay({ start: { board: Array(19).fill('XXXXXXXXX.') } });
  expect(() => placed(full, T)).toThrow('does not fit');
});

test.each(Object.entries(STARTABLE_GAMES))(
  'any frame of %s becomes a position that looks the same',
  (_, game) => {
    const replay = computerPlayed(
      { ...game, seed: 9, ...(game.mode === '40lines' && { height: 2 }) },
      900,
    );
    const timeline = new Timeline(replay);
    for (let at = 0; at <= timeline.length; at += 23) {
      const game = timeline.gameAt(at);
      const { board, piece, x, y, rotation, next, score, lines, level, phase } = game.view();
      const view = new Timeline(positionFrom(replay, game)).gameAt(0).view();
      expect(view).toMatchObject({ piece, x, y, rotation, next, score, lines, level });
      if (phase === 'falling') expect(view.board).toEqual(board);
    }
  },
);

test('a position moves between any two games with its stack, piece and inputs', () => {
  const first = resolveReplay({
    start: { board: ['XX..XXXXXX'], pieces: 'OI', active: T },
    inputs: '3:L',
  });
  for (const from of Object.keys(STARTABLE_GAMES)) {
    for (const to of Object.keys(STARTABLE_GAMES)) {
      const moved = inGame(inGame(first, from), to);
      expect(modeOf(moved).name).toBe(to);
      expect(inGame(moved, 'Marathon')).toEqual(first);
    }
  }
});
