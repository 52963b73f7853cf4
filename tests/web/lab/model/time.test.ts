import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeLink, parseLink } from '../../../../src/formats/link.ts';
import { Button, makeInputs, parseInputs } from '../../../../src/index.ts';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { Bench } from '../../../../src/web/lab/model/bench.ts';
import { Timeline } from '../../../../src/web/lab/model/timeline.ts';
import { played, SEEDED } from '../../../support.ts';
import { benchOf, computerPlayed, straightThrough, tick } from '../support.ts';

const FRAMES = 1300;

describe.each([
  ['DX', { seed: 5, level: 9 }],
  ['a saved state', { start: { state: played({ seed: 2 }, '70:L').save() } }],
  ['versus', { mode: 'versus', seed: 3 }],
  ['TGM', { rules: 'tgm1', mode: '20g', seed: 4 }],
])('%s', (_, options) => {
  const replay = computerPlayed(options, FRAMES);
  const states = straightThrough(replay);

  test('stepping back gives the states of playing straight through', () => {
    expect(states).toHaveLength(FRAMES + 1);
    const bench = new Bench(replay, '', FRAMES);
    const seen = states.map(() => {
      const state = bench.cursor.game.save();
      bench.step(-1);
      return state;
    });
    expect(JSON.stringify(seen.reverse())).toBe(JSON.stringify(states));
  });

  test('so does any mixture of seeking, stepping and playing', () => {
    const move = fc.tuple(fc.nat(FRAMES - 30), fc.nat(3), fc.constantFrom(0.25, 1, 8));
    const property = fc.property(fc.array(move), (moves) => {
      const bench = new Bench(replay, '');
      for (const [at, frames, speed] of moves) {
        bench.seek(at);
        bench.step(1);
        bench.speed.value = speed;
        bench.play();
        tick(bench, frames);
        expect(bench.cursor.game.save()).toEqual(states[bench.at]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 20 });
  });

  test('so does a shared link', () => {
    for (const at of [0, 599, 600, 601, FRAMES]) {
      const link = parseLink(makeLink({ replay: new Timeline(replay).replay(), at }));
      expect(new Bench(link.replay, '', link.at).cursor.game.save()).toEqual(states[at]);
    }
  });

  test('an edited frame plays as a replay written that way would, and undoes', () => {
    const bench = new Bench(replay, '', 900);
    bench.setButtons(590, Button.Left | Button.B);
    const inputs = makeInputs([...parseInputs(replay.inputs)].with(589, Button.Left | Button.B));
    expect(bench.timeline.replay().inputs).toBe(inputs);
    bench.seek(FRAMES);
    expect(bench.cursor.game.save()).toEqual(straightThrough({ ...replay, inputs }).at(-1));
    bench.undo();
    expect([bench.timeline.replay(), bench.cursor.game.save()]).toEqual([replay, states[900]]);
    bench.redo();
    expect(bench.timeline.replay().inputs).toBe(inputs);
  });
});

test('spawns, kicks and clears are marked on their own frames', () => {
  const start = { board: ['XXXXXXXXX.'], active: { piece: 'I', x: 7, y: 15, rotation: 1 } };
  expect(benchOf({ start, inputs: '2:. 1:D 60:.' }).marks).toEqual([
    { at: 3, kind: 'clear' },
    { at: 57, kind: 'spawn' },
  ]);
  const climber = { active: { piece: 'T', x: 0, y: 10, rotation: 2 } };
  expect(benchOf({ start: climber, inputs: '1:B 1:L 2:A' }).marks).toEqual([
    { at: 3, kind: 'kick' },
  ]);
});

test('a turn is explained on the frame of its press alone', () => {
  const { timeline } = benchOf({
    start: { active: { piece: 'T', x: -1, y: 10, rotation: 1 } },
    inputs: '2:A',
  });
  const outcomes = [0, 1, 2].map((at) => timeline.turnInto(at)?.outcome);
  expect(outcomes).toEqual([undefined, 'kicked', undefined]);
});

test.each([
  [['turn', 'shift', 'fall'], '1:RA', 'kicked'],
  [['shift', 'turn', 'fall'], '1:RA', 'plain'],
  [['turn', 'fall', 'shift'], '1:DA', 'kicked'],
  [['fall', 'turn', 'shift'], '1:DA', undefined],
])('in the order %j, the turn of %s is told as it happened: %s', (order, inputs, outcome) => {
  const start = { active: { piece: 'T', x: -1, y: 16, rotation: 1 } };
  const { timeline } = benchOf({ start, inputs, handling: { order } });
  expect(timeline.turnInto(1)?.outcome).toBe(outcome);
  expect(timeline.marks.some(({ kind }) => kind === 'kick')).toBe(outcome === 'kicked');
});

test.each([
  [0.1, 6],
  [0.25, 15],
  [1, 60],
  [8, 480],
])('at speed %d, 60 ticks play %d frames and read as many inputs', (speed, frames) => {
  const bench = benchOf({});
  let reads = 0;
  bench.speed.value = speed;
  bench.takeOver('live');
  tick(bench, 60, () => reads++ & 1);
  expect([bench.at, reads]).toEqual([frames, frames]);
});

test('taking over replaces the later inputs, and is one step of undo', () => {
  const bench = benchOf({ inputs: '20:L' });
  bench.seek(5);
  bench.takeOver('live');
  tick(bench, 3, () => Button.Right);
  expect(bench.timeline.replay().inputs).toBe('5:L 3:R');
  bench.undo();
  expect([bench.timeline.replay().inputs, bench.at, bench.motion]).toEqual(['20:L', 5, 'paused']);
});

test('frames can be inserted, deleted, and added past the end', () => {
  const bench = benchOf({ inputs: '2:L 2:R' });
  const after = (edit) => {
    edit();
    return bench.timeline.replay().inputs;
  };
  bench.seek(2);
  expect(after(() => bench.insertFrame())).toBe('2:L 1:. 2:R');
  expect(after(() => bench.deleteFrame())).toBe('2:L 2:R');
  expect(after(() => bench.setButtons(7, Button.A))).toBe('2:L 2:R 2:. 1:A');
  expect(after(() => [1, 1].map((way) => bench.step(way)))).toBe('2:L 2:R 2:. 1:A 2:.');
  expect(after(() => bench.undo())).toBe('2:L 2:R 2:. 1:A');
});

test("the opponent's buttons are edited apart from the player's", () => {
  const bench = benchOf({ mode: 'versus', inputs: '3:L' });
  bench.setButtons(2, Button.A, 1);
  expect(bench.timeline.replay()).toMatchObject({ inputs: '3:L', opponent: { inputs: '1:. 1:A' } });
});

test("the timeline stops at the game's end, and keeps the later inputs", () => {
  const bench = benchOf({ level: 20, inputs: '5000:.' });
  bench.seek(5000);
  expect(bench.at).toBe(played(bench.timeline.replay()).frame);
  expect(bench.at).toBeLessThan(5000);
  expect(bench.timeline.replay().inputs).toBe('5000:.');
});

test('a game too long for the lab is refused, and what was open stays', () => {
  const bench = benchOf({ inputs: '3:L' });
  const endless = resolveReplay({ mode: 'versus', level: 20, inputs: '3000000:.' });
  expect(() => bench.open(endless, 'long')).toThrow('lasts over 2,160,000 frames');
  expect([bench.name, bench.timeline.length, bench.history.canUndo]).toEqual(['test', 3, false]);
});
