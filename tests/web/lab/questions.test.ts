import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseReport } from '../../../rom-harness/measure/report.ts';
import { SceneBitmap } from '../../../src/art/bitmap.ts';
import { drawScene, sceneSize } from '../../../src/art/scenes.ts';
import { departures, HANDLING, HANDLING_KEYS } from '../../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { TIMING_KEYS } from '../../../src/web/lab/model/tuning.ts';
import {
  answeredTuning,
  defaultAnswer,
  needsVideo,
  QUESTION_IDS,
  reportOfAnswers,
  studyOf,
} from '../../../src/web/lab/questions/questions.ts';
import { RULE_QUESTIONS } from '../../../src/web/lab/questions/rule-questions.ts';

const RULE_IDS = Object.keys(RULE_QUESTIONS);
const other = (id) => RULE_QUESTIONS[id].answers[1][0];
const countsOf = (id, answers = {}) =>
  studyOf(id, answers).options.map(({ counted: [from, to] }) => to - from);

function pixelsOf(view) {
  const bitmap = new SceneBitmap(...sceneSize(view));
  drawScene(bitmap, view, {});
  return Buffer.from(bitmap.pixels.buffer).toString('latin1');
}

test('every key of the handling and of the timing has a question', () => {
  const asked = new Set(QUESTION_IDS.map((id) => id.split('.')[0]));
  expect(asked).toEqual(new Set([...Object.keys(HANDLING), ...Object.keys(DEFAULT_TIMING)]));
});

test.each(QUESTION_IDS)('%s: the default’s answer changes nothing', (id) => {
  const { timing, handling } = answeredTuning({ [id]: defaultAnswer(id) });
  expect([timing, departures(handling)]).toEqual([DEFAULT_TIMING, undefined]);
});

test.each(RULE_IDS)('%s: the other answer changes that key alone', (id) => {
  const { handling } = answeredTuning({ [id]: other(id) });
  expect(Object.keys(departures(handling))).toEqual([id.split('.')[0]]);
});

test.each(QUESTION_IDS)('%s: any two of its pictures differ in their pixels', (id) => {
  const { options } = studyOf(id, {});
  for (const [at, one] of options.entries()) {
    for (const two of options.slice(0, at)) {
      const differs = (view, frame) =>
        JSON.stringify(view) !== JSON.stringify(two.views[frame]) &&
        pixelsOf(view) !== pixelsOf(two.views[frame]);
      expect(one.views.some(differs), `${one.value} and ${two.value}`).toBe(true);
    }
  }
});

test.each(QUESTION_IDS.filter((id) => !needsVideo(id)))(
  '%s: what is judged by eye shows for a quarter of a second',
  (id) => {
    const [one, two] = studyOf(id, {}).options.map(({ views }) => views.map(pixelsOf));
    expect(one.filter((pixels, frame) => pixels !== two[frame]).length).toBeGreaterThanOrEqual(15);
  },
);

const last = ({ views }) => views.at(-1);
const hasLocked = (film) => last(film).board.join('').includes('T');

test.each([
  [
    'dropAnew',
    ({ views }) => Math.max(...views.filter(({ piece }) => piece === 'L').map(({ y }) => y)),
    [1, 14],
  ],
  [
    'dropWhileShifting',
    (film) => [last(film).x, last(film).y > 10],
    [
      [0, false],
      [0, true],
    ],
  ],
  ['dropPoints', (film) => last(film).score, [9, 0]],
  ['cancels.down', (film) => last(film).y > 0, [true, false]],
  ['cancels.shift', ({ views }) => views.find(({ x }) => x === 2).y, [0, 1]],
  ['cancels.turn', ({ views }) => views.find(({ rotation }) => rotation === 3).y, [0, 1]],
  ['restarts.shift', hasLocked, [true, false]],
  ['restarts.turn', hasLocked, [true, false]],
  ['restarts.kick', hasLocked, [false, true]],
  ['restarts.fall', hasLocked, [false, true]],
  [
    'kicks.I',
    (film) => [last(film).x, last(film).rotation],
    [
      [0, 2],
      [-1, 1],
    ],
  ],
  [
    'order.turn.shift',
    (film) => [last(film).x, last(film).y],
    [
      [1, 5],
      [0, 6],
    ],
  ],
])('%s: each picture shows what its caption says', (id, read, seen) => {
  expect(studyOf(id, {}).options.map(read)).toEqual(seen);
});

test.each([
  ['dasCharges', [expect.toBeOneOf([1, 2, 3]), 9]],
  ['dropLock', [1, 2]],
  ['order.turn.fall', [51, 52]],
  ['order.shift.fall', [51, 52]],
  ['gravity', [51, 52, 53]],
  ['dasDelay', [8, 9, 10, 12]],
  ['dasRepeat', [2, 3, 4]],
  ['softDrop', [1, 2, 3]],
  ['lockDelay', [30, 31, 32, 33]],
  ['gravityMargin', [32, 55, 56, 57]],
  ['firstFall', [14, 31, 32, 33]],
  ['entryDelay', [3, 4, 5]],
  ['lineClearDelay', [41, 53, 54, 55]],
])('%s: the frames that a video would show', (id, counts) => {
  expect(countsOf(id)).toEqual(counts);
});

test('pictures follow the other answers, and not their own', () => {
  expect(countsOf('dropLock', { softDrop: 3, dropLock: 'step' })).toEqual([1, 3]);
  expect(countsOf('firstFall', { gravityMargin: 0, gravity: 53 })[0]).toBe(11);
  const { rehearsal } = studyOf('restarts.fall', { 'restarts.turn': true });
  expect(rehearsal.experiment.press).toContain('tap Left');
});

test('a question is left with nothing to choose only where no game could tell', () => {
  const someAnswers = fc.record(
    Object.fromEntries(RULE_IDS.map((id) => [id, fc.constantFrom(defaultAnswer(id), other(id))])),
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(someAnswers, (answers) => {
      const moot = QUESTION_IDS.filter((id) => studyOf(id, answers).tellingFrame === undefined);
      const { restarts } = answeredTuning(answers).handling;
      const isHidden = ['shift', 'turn', 'kick'].every((move) => restarts.includes(move));
      expect(moot.filter((id) => !id.startsWith('order.'))).toEqual(
        isHidden ? ['restarts.fall'] : [],
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('with delays far from the published ones, every count can still be made', () => {
  const someDelays = fc.record(
    Object.fromEntries(
      TIMING_KEYS.map((key) => [
        key,
        fc.constantFrom(Math.ceil(defaultAnswer(key) / 2), defaultAnswer(key) * 2),
      ]),
    ),
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(someDelays, (answers) => {
      for (const id of QUESTION_IDS) {
        const { options, rehearsal, tellingFrame } = studyOf(id, answers);
        if (tellingFrame !== undefined && rehearsal.experiment.count)
          expect(
            options.map(({ counted }) => counted),
            id,
          ).not.toContain(undefined);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('the report holds what was answered, and says what was not seen', () => {
  const answers = {
    dropAnew: true,
    dropLock: 'step',
    'restarts.shift': true,
    'kicks.I': false,
    gravity: 53,
    dasDelay: 9,
  };
  const report = parseReport(JSON.stringify(reportOfAnswers(answers, 'a console')));
  const { timing, handling } = answeredTuning(answers);
  expect(report).toMatchObject({ observed: 'by eye', timing, handling: departures(handling) });
  expect(report.missing).toHaveLength(7);
  expect(HANDLING_KEYS.filter((key) => !report.missingHandling.includes(key))).toEqual([
    'dropAnew',
    'dropLock',
  ]);
  expect(report.findings.map(({ id, verdict, note }) => [id, verdict, note])).toEqual([
    ['gravity.0', 'differs', 'only level 0 was counted'],
    ['dasDelay', 'agrees', undefined],
    ['restarts', 'differs', expect.stringContaining('seen in part')],
    ['dropAnew', 'agrees', undefined],
    ['dropLock', 'differs', undefined],
    ['kicks', 'differs', 'only one turn of the I was tried'],
  ]);
});

test.each(QUESTION_IDS)('%s: that answer alone makes a report that is taken', (id) => {
  const report = reportOfAnswers({ [id]: defaultAnswer(id) });
  expect(parseReport(JSON.stringify(report)).isEmpty).toBe(false);
});

test('two pairs of the order may settle the third', () => {
  const answers = { 'order.turn.shift': false, 'order.turn.fall': true };
  expect(answeredTuning(answers).handling.order).toEqual(['shift', 'turn', 'fall']);
  expect(studyOf('order.shift.fall', answers).tellingFrame).toBeUndefined();
  const open = { ...answers, 'order.turn.fall': false };
  expect(studyOf('order.shift.fall', open).tellingFrame).toBeDefined();
  expect(answeredTuning({ ...open, 'order.shift.fall': false }).handling.order).toEqual([
    'fall',
    'shift',
    'turn',
  ]);
});

test.each([
  ['dasDelay', {}, 23, 23],
  ['gravityMargin', {}, 60, 8],
  ['gravityMargin', { lockDelay: 30 }, 30, 0],
  ['lineClearDelay', { entryDelay: 10 }, 50, 40],
  ['firstFall', {}, 10, undefined],
  ['firstFall', { gravityMargin: 0 }, 10, 0],
  ['softDrop', {}, 0, undefined],
])('%s, with the answers %j: a count of %i is the value %s', (id, answers, frames, value) => {
  expect(studyOf(id, answers).valueCountedAs(frames)).toBe(value);
});

test('a gravity that is one apart moves every level, and any other only level 0', () => {
  const levels = (gravity) =>
    [0, 9, 20].map((at) => answeredTuning({ gravity }).timing.gravity[at]);
  expect([levels(53), levels(60)]).toEqual([
    [53, 11, 3],
    [60, 10, 2],
  ]);
});
