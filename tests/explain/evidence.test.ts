import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HANDLING } from '../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING, DELAY_KEYS, DELAYS, TIMING_V1 } from '../../src/engine/dx/timing.ts';
import { EVERY_TGM_MODE as tgm } from '../../src/engine/tgm/modes.ts';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import {
  DELAY_EVIDENCE,
  DOUBTS,
  EVIDENCE,
  GRADES,
  HANDLING_EVIDENCE,
} from '../../src/explain/evidence.ts';

const PAGES = {
  dx: readFileSync('docs/dx-rules.md', 'utf8'),
  tgm1: readFileSync('docs/tgm-rules.md', 'utf8'),
};

/** The cells of the table whose head begins so. */
function tableOf(page, head) {
  const table = page.split('\n\n').find((block) => block.startsWith(head)) ?? '';
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test('the docs explain each grade as the table does', () => {
  expect(tableOf(PAGES.dx, '| Grade | Meaning')).toEqual(Object.entries(GRADES));
});

test.each(Object.keys(EVIDENCE))('the page of %s grades each rule, and in one place', (rules) => {
  const rows = Object.values(EVIDENCE[rules])
    .flat()
    .filter((row) => !DELAY_EVIDENCE.includes(row) && !HANDLING_EVIDENCE.includes(row));
  expect(tableOf(PAGES[rules], '| Rule | Grade')).toEqual(
    rows.map(([rule, grades, doubt = '']) => [rule, grades.join(', '), doubt]),
  );
  expect(PAGES[rules]).not.toMatch(new RegExp(`\\*\\(?(${Object.keys(GRADES).join('|')})\\b`));
});

test("DX's page gives each timing key its values and its grade", () => {
  const [gravity, ...delays] = tableOf(PAGES.dx, '| Key | Frames');
  const [, grades] = EVIDENCE.dx.Timing.find(([rule]) => rule.startsWith('Gravity at'));
  expect(TIMING_V1.gravity).toEqual(DEFAULT_TIMING.gravity);
  expect(gravity.slice(0, 4)).toEqual([
    '`gravity`',
    DEFAULT_TIMING.gravity.join(' '),
    'The same',
    grades.join(', '),
  ]);
  expect(delays).toEqual(
    DELAY_KEYS.map((key) => {
      const [{ grade }, doubt = ''] = [DELAYS[key], DOUBTS[key]];
      return [`\`${key}\``, `${DEFAULT_TIMING[key]}`, `${TIMING_V1[key]}`, grade, doubt];
    }),
  );
});

test("DX's page gives each handling key its default and its grade", () => {
  const rows = tableOf(PAGES.dx, '| Key | Default');
  expect(rows.map(([key, usual, , ...evidence]) => [key, usual, ...evidence])).toEqual(
    Object.entries(HANDLING).map(([key, { usual, grade }]) => [
      ...[`\`${key}\``, `\`${JSON.stringify(usual).replaceAll(',', ', ')}\``],
      ...[grade, DOUBTS[key] ?? ''],
    ]),
  );
});

test("TGM's page gives the engine's delays", () => {
  const [flash, clear, entry] = [tgm.flashDelay, tgm.clearDelay, tgm.entryDelay];
  for (const statement of [
    `There are ${TGM.framesPerSecond} frames a second`,
    `first piece spawns on frame ${tgm.readyDelay},`,
    `on P + ${tgm.dasDelay} and`,
    `locks on F + ${tgm.lockDelay},`,
    `full rows go | L + ${flash} | L + ${flash + clear} |`,
    `| Spawn | L + ${flash + entry} | L + ${flash + clear + entry} |`,
  ]) {
    expect(PAGES.tgm1).toContain(statement);
  }
});
