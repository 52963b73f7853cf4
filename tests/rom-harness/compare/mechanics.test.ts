import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledReplays } from '../../../rom-harness/bundled.ts';
import { FIRST_FRAME } from '../../../rom-harness/compare/mechanic.ts';
import { MechanicsWatch } from '../../../rom-harness/compare/mechanics.ts';
import { withinReach } from '../../../rom-harness/compare/scorecard.ts';
import { ROTATION_SYSTEMS } from '../../../src/art/kick-chart.ts';
import { RULES_NAMES } from '../../../src/engine/index.ts';
import { createGame, parseInputs, parseReplay } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { textOf, traceOf, verdictsOn } from '../sides/support.ts';

const read = (path) => parseReplay(readFileSync(path));
const only = (keys, lines) =>
  lines.map((line) => Object.fromEntries(['frame', ...keys].map((key) => [key, line[key]])));

/** Each frame's mechanics. */
function reachedBy(replay) {
  const game = createGame(replay);
  const watch = new MechanicsWatch(game);
  return Array.from(parseInputs(replay.inputs), (buttons) => {
    game.step(buttons);
    return watch.see();
  });
}

test.each(RULES_NAMES)(
  'the bundled replays of %s that a program gets reach every mechanic',
  (rules) => {
    const variants = ROTATION_SYSTEMS.filter((system) => system.rules === rules);
    const replays = bundledReplays(rules)
      .filter(({ name }) => !name.startsWith('version-1/'))
      .map(({ path }) => read(path))
      .filter(({ start, handling }) => !start.state && !handling);
    expect(new Set(replays.map(({ kicks }) => kicks))).toEqual(
      new Set(variants.map(({ kicks }) => kicks)),
    );
    const reachedWith = (wanted) => [
      FIRST_FRAME,
      ...new Set(replays.filter(wanted).flatMap(reachedBy).flat()),
    ];
    const judged = new Set(variants.flatMap((variant) => withinReach(variant, true)));
    expect(reachedWith(() => true).sort()).toEqual([...judged].sort());
    // The default set of kicks reaches all of its own with no help from the others.
    const [usual] = variants;
    const reached = reachedWith(({ kicks }) => kicks === usual.kicks);
    expect(withinReach(usual, true).filter((name) => !reached.includes(name))).toEqual([]);
  },
);

test.each([
  ['tgm-centre-column', 'centre column stops', 'refused turn'],
  ['tgm3-floor-kick', 'kick I up 2', 'turn'],
])('the example %s reaches its own rule', (name, own, basic) => {
  const frames = reachedBy(read(`fixtures/examples/${name}.json`));
  expect(frames).toContainEqual(expect.arrayContaining([expect.stringContaining(own), basic]));
});

test.each([
  [{}, '5:. 1:L 60:.', 'shift keeps the lock delay'],
  [{ restarts: ['shift'] }, '5:. 1:L 60:.', 'shift restarts the lock delay'],
  [{ restarts: ['shift'] }, '5:. 1:L 1:D', undefined],
])('with %j, %s tries %s: a timer counts only once it runs out', (handling, inputs, tried) => {
  const start = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };
  const reached = reachedBy({ handling, start, inputs }).flat();
  expect(reached.find((name) => name.endsWith('the lock delay'))).toBe(tried);
});

test('a wrong Tetris fails that mechanic, and not the lock that came with it', async () => {
  const games = [1, 4].map((rows) => {
    const board = Array(rows).fill('XXXXXXXXX.');
    const active = { piece: 'I', x: 7, y: 15, rotation: 1 };
    const replay = resolveReplay({ start: { board, active }, inputs: '1:D' });
    return [replay, textOf(only(['score', 'piece'], traceOf(replay))).replace('1200', '1201')];
  });
  const { passing, failing, unreached, compared, uncompared } = await verdictsOn(games);
  expect(failing).toEqual([{ mechanic: 'clear tetrises', replays: ['1'] }]);
  expect(passing).toEqual(['first frame', 'lock', 'lock by soft drop', 'clear singles']);
  expect(unreached).toContain('clear doubles');
  expect(compared).toEqual(['frame', 'piece', 'score']);
  expect(uncompared).toContain('board');
});

test.each([
  ['grade-000400', 'grade 8', 'grade'],
  ['gate-300', 'gate 300 passed', 'gates'],
])('in %s, "%s" passes only if %s was compared there', async (name, mechanic, key) => {
  const replay = read(`fixtures/tgm/${name}.json`);
  const lines = traceOf(replay);
  const verdicts = (trace) => verdictsOn([[replay, textOf(trace)]]);
  const onFirstLine = only(['piece'], lines).with(0, lines[0]);
  for (const trace of [only(['piece'], lines), onFirstLine]) {
    const { passing, unseen } = await verdicts(trace);
    expect(passing).toContain('lock by delay');
    expect([passing.includes(mechanic), unseen.includes(mechanic)]).toEqual([false, true]);
  }
  expect((await verdicts(only([key], lines))).passing).toContain(mechanic);
});

test('a key is counted by its lines, and one line shows no fall and no lock', async () => {
  const replay = read('fixtures/cases/keys-omitted.json');
  const trace = readFileSync('fixtures/cases/keys-omitted.jsonl', 'utf8');
  const { keys, passing, unseen, text } = await verdictsOn([[replay, trace]]);
  expect(keys).toMatchObject({ frame: 183, level: 183, piece: 1, y: 1, board: 0 });
  expect(text).toContain('piece (on 1 of 183 lines)');
  expect(passing).toEqual(['first frame', 'spawn']);
  expect(unseen).toEqual(expect.arrayContaining(['fall with Down held', 'lock']));
});

const T = { active: { piece: 'T', x: 3, y: 5, rotation: 2 } };
const RESTING = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };

test.each([
  [['auto-shift'], { start: T, inputs: '20:L' }, { timing: { dasDelay: 8 } }],
  [['auto-shift'], { start: T, inputs: '20:L' }, { timing: { dasDelay: 10 } }],
  [['fall'], { start: T, inputs: '60:.' }, { level: 1 }],
  [['fall with Down held'], { start: T, inputs: '9:D' }, { timing: { softDrop: 1 } }],
  [['lock by delay'], { start: RESTING, level: 9, inputs: '40:.' }, { timing: { lockDelay: 20 } }],
  [['entry delay'], { inputs: '9:.' }, { timing: { entryDelay: 3 } }],
  [['drop at spawn'], { rules: 'tgm1', inputs: '180:.' }, { mode: '20g' }],
  [['drop at spawn'], { rules: 'tgm1', mode: '20g', inputs: '180:.' }, { mode: 'normal' }],
])('%j is named, whichever side moved (%#)', async (named, options, fault) => {
  const lines = traceOf(resolveReplay({ ...options, ...fault }));
  const trace = textOf(only(['piece', 'x', 'y', 'rotation'], lines));
  const { failing } = await verdictsOn([[resolveReplay(options), trace]]);
  expect(failing.map(({ mechanic }) => mechanic)).toEqual(named);
});
