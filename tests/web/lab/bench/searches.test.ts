import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { LockSearch, SearchLimitError } from '../../../../src/search/lock-search.ts';
import { queryAt, solve } from '../../../../src/web/lab/bench/searches.ts';
import { Bench } from '../../../../src/web/lab/model/bench.ts';

test("the timeline's last press counts against the tapping speed", () => {
  const { timeline } = new Bench(resolveReplay({ level: 20, inputs: '5:. 2:L 9:.' }), '');
  expect([0, 5, 6, 7, 10, 11].map((at) => queryAt(timeline, at, 6).wait)).toEqual([
    0, 0, 5, 4, 1, 0,
  ]);
  const starts = solve(queryAt(timeline, 8, 6)).reachable.map(({ inputs }) => inputs);
  expect(starts.length).toBeGreaterThan(5);
  for (const inputs of starts) expect(Number(/^(\d+):\./.exec(inputs)[1])).toBeGreaterThan(2);
});

test('a button that a saved state holds already is no new press', () => {
  const state = new Bench(resolveReplay({ inputs: '20:L' }), '').timeline.end.save();
  const { timeline } = new Bench(resolveReplay({ start: { state }, inputs: '2:L 1:R' }), '');
  expect([1, 2, 3].map((at) => queryAt(timeline, at, 6).wait)).toEqual([0, 0, 5]);
});

test('during a clear, the board is the one that the piece will find', () => {
  const start = { board: ['XXX....XXX'], pieces: 'IO' };
  const { timeline } = new Bench(resolveReplay({ start, inputs: '45:D' }), '');
  expect(timeline.end.phase).toBe('clearing');
  const { piece, board, reachable } = solve(queryAt(timeline, 45, 1));
  expect([piece, board[18], reachable.length]).toEqual(['O', '..........', 9]);
});

test('a search that reaches its limit is an answer, and no failure of the worker', () => {
  const { timeline } = new Bench(resolveReplay({}), '');
  const run = vi.spyOn(LockSearch.prototype, 'run').mockImplementation(() => {
    throw new SearchLimitError();
  });
  onTestFinished(() => run.mockRestore());
  expect(solve(queryAt(timeline, 0, 6))).toBe('stopped');
});
