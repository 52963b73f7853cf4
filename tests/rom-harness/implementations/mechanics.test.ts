import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledReplays } from '../../../rom-harness/bundled.ts';
import { MAKE_UP } from '../../../rom-harness/implementations/games.ts';
import { JUDGED, mechanicsWatch } from '../../../rom-harness/implementations/mechanics.ts';
import { Scorecard } from '../../../rom-harness/implementations/scorecard.ts';
import { parseInputs, parseReplay } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { checked, textOf, traceOf } from './support.ts';

test.each(['dx', 'tgm1'])('the bundled replays of %s reach every mechanic', (rules) => {
  const reached = new Set();
  for (const { name, path } of bundledReplays(rules)) {
    const replay = parseReplay(readFileSync(path));
    expect(replay.rules).toBe(rules);
    if (replay.start.state || name.startsWith('version-1/')) continue;
    const reachedBy = mechanicsWatch(replay);
    for (const buttons of [null, ...parseInputs(replay.inputs)]) {
      for (const mechanic of reachedBy(buttons)) reached.add(mechanic);
    }
  }
  expect([...reached].sort()).toEqual(JUDGED[rules].toSorted());
});

test.each([
  ['tgm-centre-column', 'centre column stops', 'refused turn'],
  ['tgm3-floor-kick', 'kick I up 2', 'turn'],
])('the example %s reaches its own rule', (name, own, basic) => {
  const replay = parseReplay(readFileSync(`fixtures/examples/${name}.json`));
  const frames = Array.from(parseInputs(replay.inputs), mechanicsWatch(replay));
  expect(frames).toContainEqual(expect.arrayContaining([expect.stringContaining(own), basic]));
});

test.each(['dx', 'tgm1'])('a made-up game of %s is a replay with no saved state', (rules) => {
  for (let seed = 0; seed < 4; seed++) {
    const game = MAKE_UP[rules](seed);
    expect(resolveReplay(game.setup).start).not.toHaveProperty('state');
    expect(MAKE_UP[rules](seed)).toEqual(game);
  }
});

test('a wrong Tetris fails that mechanic, and not the lock that came with it', async () => {
  const scorecard = new Scorecard();
  for (const rows of [1, 4]) {
    const board = Array(rows).fill('XXXXXXXXX.');
    const active = { piece: 'I', x: 7, y: 15, rotation: 1 };
    const replay = resolveReplay({ start: { board, active }, inputs: '1:D' });
    const trace = textOf(traceOf(replay).map(({ frame, score }) => ({ frame, score })));
    scorecard.add(`${rows} rows`, 'dx', await checked(replay, trace.replace('1200', '1201')));
  }
  const { passing, failing, unreached, compared, uncompared } = scorecard.verdicts;
  expect(failing).toEqual([{ mechanic: 'clear tetrises', replays: ['4 rows'] }]);
  expect(passing).toEqual(['first frame', 'lock', 'lock by soft drop', 'clear singles']);
  expect(unreached).toContain('clear doubles');
  expect(compared).toEqual(['frame', 'score']);
  expect(uncompared).toContain('board');
});
