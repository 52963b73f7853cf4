import { describe, expect, test } from 'vitest';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { Button, parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { annotationsOf } from '../../../src/web/lab/model/annotations.ts';
import { Bench } from '../../../src/web/lab/model/bench.ts';
import { GALLERY } from '../../../src/web/lab/model/words.ts';
import { dealShares } from '../../../src/web/lab/quirks/dealing.tsx';
import { powerSteps } from '../../../src/web/lab/quirks/power.tsx';
import { fixtureReplays, played, tdx } from '../../support.ts';

const entries = fixtureReplays('gallery');
const falling = (x, y, rotation, rest) => ({
  active: { x, y, rotation },
  ...(rest !== undefined && { rest }),
});

/** What each note says of its frame. */
const CLAIMS = {
  'wall-climbing': {
    0: falling(0, 12, 2),
    11: falling(0, 12, 1),
    13: falling(-1, 12, 1),
    19: falling(0, 11, 2),
    31: { fall: 1 },
    115: falling(0, 3, 2),
  },
  infinity: {
    0: falling(-1, 16, 1, 0),
    21: falling(0, 17, 0, 1),
    41: falling(-1, 16, 1, 1),
    241: { phase: 'falling' },
    296: { phase: 'entry' },
  },
  'score-cap': { 0: { shownScore: 9_990_000 }, 44: { shownScore: 9_999_999, score: 10_015_200 } },
  'line-wrap': {
    0: { lines: 65_533 },
    44: { lines: 1, shownLines: 65_537 },
    98: { phase: 'falling' },
    546: { power: 16_383 },
  },
  'five-digit-lines': { 0: { shownLines: 99_996 }, 44: { shownLines: 0, cappedLines: 100_000 } },
  'forty-lines': {
    0: { level: 9 },
    304: { phase: 'clearing', timer: 50, lines: 6 },
    1774: { result: 'finished' },
  },
  'centre-column': {
    0: falling(3, 17, 0),
    6: falling(3, 17, 0),
    12: falling(3, 17, 0),
    18: falling(2, 17, 0),
    24: falling(1, 17, 3),
  },
};

test('the gallery shows every fixture of its folder', () => {
  expect(new Set(GALLERY)).toEqual(new Set(entries.map(({ replay }) => replay)));
});

describe.each(entries)('$name', ({ name, replay }) => {
  test('is as its notes say', () => {
    const claims = CLAIMS[name.replace('.json', '')];
    const { notes } = annotationsOf(replay);
    expect(notes.map(({ frame }) => String(frame))).toEqual(Object.keys(claims));
    for (const { frame } of notes) {
      const { game } = new Bench(replay, name, frame).cursor;
      expect({ ...game.view(), ...game.save() }).toMatchObject({ frame, ...claims[frame] });
    }
  });
});

test('the DX entries have the published timing', () => {
  expect(entries.flatMap(({ replay }) => replay.timing ?? [])).toEqual(
    Array(6).fill(DEFAULT_TIMING),
  );
});

test("left alone, infinity's piece locks on the frame that its first note gives", () => {
  const { replay } = entries.find(({ name }) => name === 'infinity.json');
  const frame = Number(/lock on frame (\d+)/.exec(annotationsOf(replay).notes[0].text)[1]);
  const phaseAt = (at) => played(replay, `${at}:.`).view().phase;
  expect([phaseAt(frame - 1), phaseAt(frame)]).toEqual(['falling', 'entry']);
});

test('the climber holds towards the wall throughout, and infinity stands in the corner', () => {
  const replayOf = (file) => entries.find(({ name }) => name === file).replay;
  const masks = [...parseInputs(replayOf('wall-climbing.json').inputs)];
  expect(new Set(masks.map((mask) => mask & Button.Left))).toEqual(new Set([Button.Left]));
  expect(played(replayOf('infinity.json')).cell(0, 18)).toBe('T');
});

test('the centre column, and nothing else, refuses the first two turns of its entry', () => {
  const { replay } = entries.find(({ name }) => name === 'centre-column.json');
  for (const at of [6, 12])
    expect(new Bench(replay, '').timeline.turnInto(at).stoppedBy).toContain('centre column');
  expect(() =>
    resolveReplay({
      ...replay,
      start: { ...replay.start, active: { piece: 'L', x: 2, y: 17, rotation: 1 } },
    }),
  ).not.toThrow();
});

test('the DX entries pass tdx verify', () => {
  const paths = entries.filter(({ replay }) => replay.rules === 'dx').map(({ path }) => path);
  const { status, stdout } = tdx('verify', '--json', ...paths);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).replays.map(({ ok }) => ok)).toEqual(Array(6).fill(true));
});

test('an edit takes away the notes that it may have made untrue', () => {
  const bench = new Bench(entries.find(({ name }) => name === 'infinity.json').replay, '');
  bench.setButtons(41, Button.Left);
  expect(annotationsOf(bench.timeline.setup).notes.map(({ frame }) => frame)).toEqual([0, 21]);
});

test('a meta of another shape has no notes', () => {
  const replay = resolveReplay({ meta: { title: 5, notes: [{ frame: 'x' }], speed: {} } });
  expect(annotationsOf(replay)).toEqual({ notes: [] });
});

test.each([
  [{ score: 72_000, lines: 24 }, [24, 72_000, 3000, 3000, 3000, 3000], []],
  [
    { score: 9350, lines: 14, softDrop: 250, power: 1200, games: 9 },
    [14, 9110, 650, 325, 1054, 1054],
    [],
  ],
  [
    { score: 412_504_800, lines: 65_557 },
    [21, 412_504_800, 65_535, 65_535, 65_535, 5535],
    [0, 2, 5],
  ],
  [
    { score: 0, lines: 0, softDrop: 16, power: 60_000, games: 2 },
    [0, 2 ** 32 - 16, 0, 0, 18_154, 8154],
    [1, 4, 5],
  ],
])('the steps of power for %j', (inputs, values, quirks) => {
  const steps = powerSteps({ softDrop: 0, power: 0, games: 0, ...inputs });
  expect(steps.map(({ value }) => value)).toEqual(values);
  expect(steps.flatMap(({ quirk }, index) => (quirk ? [index] : []))).toEqual(quirks);
});

test('the plot counts the pieces that a seed deals', () => {
  // Seed 1 begins ZJTOLJOJLI.
  expect(
    dealShares(1, 10)
      .map(({ piece, dealt }) => piece + dealt)
      .join(' '),
  ).toBe('I10 T10 Z10 S0 J30 L20 O20');
  for (const { dealt, cartridge } of dealShares(1, 100_000))
    expect(Math.abs(dealt - cartridge)).toBeLessThan(1);
});
