// A table in the docs that follows `<!-- generated: NAME -->` is made here, from the source.
// `npx vitest run doc-tables --update` writes them again.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { HANDLING } from '../src/engine/dx/handling.ts';
import { DEFAULT_TIMING, DELAY_KEYS, DELAYS } from '../src/engine/dx/timing.ts';
import { EVERY_TGM_MODE as TGM, TGM_MODES } from '../src/engine/tgm/modes.ts';
import {
  DELAY_EVIDENCE,
  DOUBTS,
  EVIDENCE,
  GRADES,
  HANDLING_EVIDENCE,
} from '../src/explain/evidence.ts';
import { grouped, minutesAndSeconds } from '../src/text/numbers.ts';

const code = (value) => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``;

function otherValues({ form, values, usual }) {
  if (form === 'kicks') return 'Entries such as `"I0A": [1, 0]`';
  if (form === 'choice') return values.flatMap((value) => (value === usual ? [] : code(value)));
  return form === 'order' ? 'Any order' : `Any of ${code(values)}`;
}

const evidenceOf = (rules) => [
  ['Rule', 'Grade', 'Remark'],
  ...Object.values(EVIDENCE[rules])
    .flat()
    .filter((row) => !DELAY_EVIDENCE.includes(row) && !HANDLING_EVIDENCE.includes(row))
    .map(([rule, grades, doubt]) => [rule, grades.join(', '), doubt]),
];

/** Pairs as two rows, for a table that is wider than it is long. */
const across = (heads, pairs) => heads.map((head, at) => [head, ...pairs.map((pair) => pair[at])]);

const [, gravityGrades] = EVIDENCE.dx.Timing.find(([rule]) => rule.startsWith('Gravity at'));
const { curve } = TGM_MODES.normal;
const scores = TGM.grades.map(([grade, score]) => [grade, grouped(score)]);
const afterLock = (frames) =>
  [0, TGM.clearDelay].map((clear) =>
    frames(TGM.flashDelay + clear)
      .map((at) => `L + ${at}`)
      .join(' to '),
  );

const TABLES = {
  'docs/dx-rules.md': {
    timing: [
      ['Key', 'Frames', 'Grade', 'Remark'],
      [
        '`gravity`',
        DEFAULT_TIMING.gravity.join(' '),
        gravityGrades,
        'These are the frames a row at levels 0–20.',
      ],
      ...DELAY_KEYS.map((key) => [
        ...[`\`${key}\``, DEFAULT_TIMING[key], DELAYS[key].grade, DOUBTS[key]],
      ]),
    ],
    handling: [
      ['Key', 'Default', 'Other values', 'Grade', 'Remark'],
      ...Object.entries(HANDLING).map(([key, row]) => [
        ...[`\`${key}\``, code(row.usual), otherValues(row), row.grade, DOUBTS[key]],
      ]),
    ],
    grades: [['Grade', 'Meaning'], ...Object.entries(GRADES)],
    evidence: evidenceOf('dx'),
  },
  'docs/tgm-rules.md': {
    'slow gravity': across(['Level', 'Gravity'], curve.slice(0, 15)),
    'fast gravity': across(['Level', 'Gravity'], curve.slice(15)),
    phases: [
      ['', 'No clear', 'With a clear'],
      ['`flash` begins', 'L', 'L'],
      ['`clearing` begins', '', `L + ${TGM.flashDelay}`],
      ['`entry` begins, and full rows go', ...afterLock((entry) => [entry])],
      ['Frames that charge', ...afterLock((entry) => [entry + 1, entry + TGM.entryDelay - 2])],
      ['Spawn', ...afterLock((entry) => [entry + TGM.entryDelay])],
    ],
    'low grades': across(['Grade', 'Score'], scores.slice(0, 9)),
    'high grades': across(['Grade', 'Score'], scores.slice(9)),
    gates: [
      ['Level', 'Least score', 'Most frames on the clock'],
      ...TGM.gates.map(({ level, score, clock }) => [
        level,
        grouped(score),
        `${grouped(clock)} (${minutesAndSeconds(clock / 60)})`,
      ]),
    ],
    evidence: evidenceOf('tgm1'),
  },
};

function markdown([head, ...rows]) {
  const line = (cells) =>
    `|${cells.map((cell = '') => (cell === '' ? ' ' : ` ${cell} `)).join('|')}|\n`;
  return `${line(head)}|${'---|'.repeat(head.length)}\n${rows.map(line).join('')}`;
}

test.each(Object.entries(TABLES))('the tables of %s follow the source', async (page, tables) => {
  const found = [];
  const text = readFileSync(page, 'utf8').replace(
    /^(<!-- generated: (.*) -->\n\n)(\|.*\n)*/gm,
    (_, mark, name) => {
      found.push(name);
      return mark + markdown(tables[name]);
    },
  );
  expect(found).toEqual(Object.keys(tables));
  await expect(text).toMatchFileSnapshot(resolve(page));
});
