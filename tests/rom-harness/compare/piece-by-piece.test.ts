import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { masher, STEERING } from '../../../rom-harness/fuzz/players.ts';
import { Button, createGame, InputError, makeInputs, parseInputs } from '../../../src/index.ts';
import { makeReplay, resolveReplay } from '../../../src/replay/replay.ts';
import { scratchFolder, tdx } from '../../support.ts';
import { checked, clone, textOf, verdictsOn } from '../sides/support.ts';

const mashed = (seed) =>
  makeInputs(Array.from({ length: 4000 }, masher(seed, STEERING | Button.Down, 20)));
const WELL = Array(4).fill('XXX....XXX');

/** Another game's lines: 100 frames of Ready, an entry delay one shorter, and its own pieces. */
function foreign(options, change = () => {}) {
  const game = createGame({ ...options, seed: 99 });
  if (!game.active) game.state.timer = 100;
  const line = () => {
    const { frame, piece, x, y, rotation, board, level } = game.view();
    return { frame, piece, x, y, rotation, board, level };
  };
  const lines = [line()];
  for (const buttons of parseInputs(options.inputs)) {
    if (game.phase === 'over') break;
    const { phase } = game;
    game.step(buttons);
    if (phase !== 'entry' && game.phase === 'entry') game.state.timer--;
    change(game.state);
    lines.push(line());
  }
  return lines;
}

const resynced = (options, lines) => checked(resolveReplay(options), textOf(lines), true);

test.each([
  [{ level: 9 }, [4, 4]],
  [{ level: 9, handling: { dropAnew: false } }, [4, 4]],
  [{ rules: 'tgm1', level: 250 }, [171, 31]],
  [{ rules: 'tgm1', mode: '20g', kicks: 'ace' }, [171, 31]],
])(
  '%j with its own waits and pieces matches only piece by piece',
  async (setup, [first, entry]) => {
    const games = [1, 2, 3].map((seed) => {
      const options = { ...setup, inputs: mashed(seed) };
      return [resolveReplay(options), textOf(foreign(options))];
    });
    expect((await checked(...games[0])).problem.divergence).toBeDefined();
    const { problems, pieces, waits, passing, text } = await verdictsOn(games, true);
    expect(problems).toEqual([]);
    expect(pieces.compared).toBeGreaterThan(10);
    expect(pieces.skipped).toBeGreaterThan(0);
    expect(passing).toEqual(expect.arrayContaining(['spawn', 'turn', 'auto-shift', 'lock']));
    expect(passing).not.toContain('entry delay');
    expect(waits).toContainEqual({
      wait: 'before the first piece',
      engine: first,
      rom: 100,
      count: 3,
    });
    expect(text).toMatch(new RegExp(`from a lock to a spawn +${entry} +${entry - 1} +-1\n`));
  },
);

test.each([
  ['a lock delay that is one short', (state) => state.rest === 5 && state.rest++],
  ['an auto-shift that is one early', (state) => state.das === 5 && state.das++],
  ['a fall that is early', (state) => state.count > 0 && state.count++],
  ['a floor kick that TGM1 lacks', (state) => Object.assign(state.config, { kicks: 'tgm3' })],
])('in TGM it catches %s', async (_, fault) => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => {
    const options = { rules: 'tgm1', level: 200 + 9 * seed, inputs: mashed(seed) };
    return [resolveReplay(options), textOf(foreign(options, fault))];
  });
  const { problems } = await verdictsOn(games, true);
  expect(problems.filter(({ divergence }) => divergence)).not.toEqual([]);
});

const CLEAR = {
  start: { board: WELL, active: { piece: 'I', x: 3, y: 17, rotation: 0 } },
  inputs: '1:D 70:.',
};
const withBoards = (lines, change) =>
  lines.map((line) => ({ ...line, board: line.board.map(change) }));

test('full rows may look as they like, but must be gone by the next spawn', async () => {
  const lines = foreign(CLEAR);
  const wiped = withBoards(lines, (row) => (row.includes('.') ? row : '..........'));
  const { problems, passing, waits } = await verdictsOn(
    [[resolveReplay(CLEAR), textOf(wiped)]],
    true,
  );
  expect([problems, passing.includes('full rows go')]).toEqual([[], true]);
  expect(waits).toEqual([{ wait: 'from a clear to a spawn', engine: 54, rom: 53, count: 1 }]);

  const unfallen = wiped.map((line) =>
    line.frame > 1 ? { ...line, board: wiped[1].board } : line,
  );
  const { divergence } = (await resynced(CLEAR, unfallen)).problem;
  expect(divergence).toMatchObject({ frame: 54, fields: [{ name: 'board' }] });
});

test('a game with no wait at all is followed from piece to piece', async () => {
  const options = { level: 20, inputs: '400:.' };
  const lines = foreign(options)
    .filter(({ piece }) => piece)
    .map((line, frame) => ({ ...line, frame }));
  const { problem, tally } = await resynced({ ...options, inputs: `${lines.length - 1}:.` }, lines);
  expect([problem, tally.pieces.compared]).toEqual([undefined, 4]);
});

test('a game may end where it could be over, and nowhere else', async () => {
  const topOut = { level: 20, inputs: '9000:.' };
  expect((await resynced(topOut, foreign(topOut))).problem).toBeUndefined();
  for (const frames of [50, 110]) {
    const { failure } = (await resynced(topOut, foreign(topOut).slice(0, frames))).problem;
    expect(failure.message).toContain('ends early');
  }
  const timing = { gravity: Array(21).fill(255) };
  const ultra = { mode: 'ultra', timing, inputs: '12000:.' };
  expect(await resynced(ultra, foreign(ultra))).toMatchObject({
    played: 10_801,
    problem: undefined,
  });
});

test('it needs its six keys, and a spawn that makes sense', async () => {
  const options = { inputs: '120:.' };
  const lines = foreign(options);
  const error = await resynced(
    options,
    lines.map(({ level, ...line }) => line),
  ).catch((e) => e);
  expect([error instanceof InputError, error.message]).toEqual([
    true,
    expect.stringContaining('has no level'),
  ]);
  for (const wrong of [{ piece: 'W' }, { level: '3' }, { board: lines[0].board.slice(1) }]) {
    const { failure } = (await resynced(options, lines.with(100, { ...lines[100], ...wrong })))
      .problem;
    expect(failure).toEqual({
      frame: 100,
      message: expect.stringContaining(Object.keys(wrong)[0]),
    });
  }
});

test('a replay of which no piece was compared gets no verdict', () => {
  const [skipped, compared] = ['150:L', '150:.'].map((inputs) => {
    const path = join(scratchFolder(), 'game.json');
    writeFileSync(path, makeReplay({ inputs }));
    return path;
  });
  const args = [
    'verify',
    skipped,
    compared,
    ...clone(undefined, undefined, 'variant.mjs'),
    '--resync',
  ];
  expect(JSON.parse(tdx(...args, '--json').stdout)).toMatchObject({
    replays: [{ name: compared, ok: true }],
    skippedReplays: [skipped],
  });
  expect(tdx(...args).stdout).toMatch(/match on \d+ frames of 1 replay /);
});
