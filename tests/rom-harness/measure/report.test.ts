import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WASMBOY_VERSION } from '../../../rom-harness/emulators/wasmboy.ts';
import { identifyRom, nameRom, RETAIL_SHA1 } from '../../../rom-harness/gameboy/header.ts';
import { finding, Unmeasurable } from '../../../rom-harness/measure/findings.ts';
import { observedReport } from '../../../rom-harness/measure/observed-report.ts';
import { sharesOf } from '../../../rom-harness/measure/pieces.ts';
import { isReport, parseReport } from '../../../rom-harness/measure/report.ts';
import { findingsTable } from '../../../rom-harness/measure/report-text.ts';
import { timingOf, withLeftOutNoted } from '../../../rom-harness/measure/timing.ts';
import { fitWaits } from '../../../rom-harness/measure/waits.ts';
import { HANDLING_KEYS } from '../../../src/engine/dx/handling.ts';
import { TIMING_V1, TIMING_V2 } from '../../../src/engine/dx/timing.ts';
import { tinyRom } from '../cartridge/tiny-rom.ts';

const rom = { sha1: 'ab'.repeat(20), name: 'a ROM' };
const REPORT = { format: 'tdx-report', version: 1, rom, timing: { lockDelay: 9 }, later: [] };

test('a report gives its timing and its ROM, however it was saved', () => {
  const text = `\ufeff${JSON.stringify(REPORT)}\r\n`;
  for (const source of [text, Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    expect(parseReport(source)).toMatchObject({ rom, timing: { lockDelay: 9 }, inputDelay: 0 });
  }
});

test("a key that a report lacks takes its version's value", () => {
  const { firstFall: _, gravityMargin: __, ...seven } = TIMING_V1;
  const read = (version) => parseReport(JSON.stringify({ ...REPORT, version, timing: seven }));
  expect(read(1).timing).toEqual(TIMING_V1);
  expect(read(2).timing).toEqual({ ...seven, firstFall: 32, gravityMargin: 4 });
  expect(read(2).missing).toEqual(['firstFall', 'gravityMargin']);
});

test('a report gives the input delay among its findings, where it was measured', () => {
  const delayOf = (...findings) => parseReport(JSON.stringify({ ...REPORT, findings })).inputDelay;
  expect(delayOf({ id: 'dasDelay', measured: 9 }, { id: 'inputDelay', measured: 2 })).toBe(2);
  expect(delayOf({ id: 'inputDelay', verdict: 'unmeasurable' })).toBe(0);
});

test.each([
  [{ format: 'tdx-replay' }, 'r.json: format must be "tdx-report", not "tdx-replay"'],
  [{ version: 3 }, 'r.json: the report has version 3, which is newer'],
  [{ timing: undefined }, 'r.json: timing is missing'],
  [{ timing: { lockDelay: 0 } }, 'r.json: timing.lockDelay must be a whole number from 1 to 255'],
  [{ rom: { ...rom, sha1: 'x' } }, 'r.json: rom.sha1 must be 40 hexadecimal digits'],
  [{ findings: 3 }, 'r.json: findings must be a list'],
  [
    { findings: [{ id: 'inputDelay', measured: -1 }] },
    'r.json: the measured inputDelay must be a whole number from 0 to 255',
  ],
  [{ handling: { dropLock: 'late' } }, 'r.json: handling.dropLock must be one of rest, step'],
  [{ rom: { name: 'a ROM' } }, 'r.json: rom.sha1 is missing'],
  [{ findings: [{ id: 'x', measured: [] }] }, 'r.json: findings[0].measured must be a number,'],
  [{ rom: 3 }, 'r.json: rom must be an object'],
])('a report with %j is refused', (change, message) => {
  expect(() => parseReport(JSON.stringify({ ...REPORT, ...change }), 'r.json')).toThrow(message);
});

const parsed = (change) => parseReport(JSON.stringify({ ...REPORT, ...change }));
const allBut = (...keys) => HANDLING_KEYS.filter((key) => !keys.includes(key));

test('a report gives the departures of its handling, and the keys that it does not settle', () => {
  const handling = { dropLock: 'step', dropAnew: true };
  expect(parsed({})).not.toHaveProperty('handling');
  expect(parsed({}).missingHandling).toEqual(HANDLING_KEYS);
  expect(parsed({ handling }).handling).toEqual({ dropLock: 'step' });
  expect(parsed({ handling }).missingHandling).toEqual(allBut('dropLock', 'dropAnew'));
  expect(parsed({ handling, settled: ['order'] }).missingHandling).toEqual(allBut('order'));
  const isEmpty = (change) => parsed({ timing: {}, ...change }).isEmpty;
  expect([{}, { handling }, { settled: ['order'] }].map(isEmpty)).toEqual([true, false, false]);
});

test('answers by eye make a report that reads like a measured one, and says what it is', () => {
  const handling = { restarts: ['fall', 'kick'], dropLock: 'step' };
  const report = observedReport({ timing: { dasDelay: 10 }, handling });
  const read = parseReport(JSON.stringify(report));
  expect(read).toMatchObject({ observed: 'by eye', timing: { ...TIMING_V2, dasDelay: 10 } });
  expect([read.handling, read.emulator, read.rom.sha1]).toEqual([
    { dropLock: 'step' },
    undefined,
    undefined,
  ]);
  expect(read.missingHandling).toEqual(allBut('restarts', 'dropLock'));
  expect(findingsTable(read, 'md')).toBe(findingsTable(report, 'md'));
  expect(findingsTable(read, 'md').split('\n')).toEqual([
    expect.stringMatching(/^Observed by eye on the real game, and not measured.*Differing: 2/),
    '',
    '| Rule | Observed | Engine | Verdict |',
    '| --- | --- | --- | --- |',
    '| Auto-shift delay | 10 | 9 | DIFFERS |',
    '| When a soft drop locks | step | rest | DIFFERS |',
    '| Moves that restart the lock delay | kick, fall | kick, fall | agrees |',
    '',
  ]);
});

test.each([
  ['md', String.raw`a\|b \<i\> \[\[c\]\] \*d\* {{e}} ''\\u000a\~ http\://f`],
  [
    'wiki',
    'a&#124;b &#60;i&#62; &#91;&#91;c&#93;&#93; *d* &#123;&#123;e&#125;&#125; &#39;&#39;\\u000a&#126; http&#58;//f',
  ],
])("in a .%s table, a report's text stays text", (ending, escaped) => {
  const text = "a|b <i> [[c]] *d* {{e}} ''\n~ http://f";
  const findings = [{ id: text, measured: text, engine: text, note: text }];
  const table = findingsTable(
    parsed({ rom: { ...rom, name: text }, emulator: text, findings }),
    ending,
  );
  expect(table.split(escaped)).toHaveLength(7);
});

test('a verdict that would be counted as none is refused', () => {
  expect(() => parsed({ findings: [{ id: 'dasDelay', verdict: 'agrees.' }] })).toThrow(
    'findings[0].verdict must be one of agrees, differs, unmeasurable, not "agrees."',
  );
});

test('a report is known even when it is cut off, and a replay that holds one is none', () => {
  const texts = [REPORT, { format: 'tdx-replay', meta: REPORT }].map((each) =>
    JSON.stringify(each),
  );
  const known = [...texts, texts[0].slice(0, 40)].map((text) => isReport(Buffer.from(text)));
  expect(known).toEqual([true, false, true]);
});

test('a bound can rule a value out, but never agrees', () => {
  const verdict = (atLeast) => finding('id', '', 2, () => ({ atLeast, note: '' })).verdict;
  expect([1, 2, 3].map(verdict)).toEqual(['unmeasurable', 'unmeasurable', 'differs']);
});

test('a timing holds no default, bound, range, part of a list or value out of range', () => {
  const findings = [
    finding('gravity.0', '', 52, () => 52),
    finding('dasDelay', '', 12, () => 11),
    finding('dasRepeat', '', 3, () => '2 to 3'),
    finding('softDrop', '', 2, () => ({ atLeast: 2, note: '' })),
    finding('lockDelay', '', 30, () => 256),
    finding('entryDelay', '', 4, () => {
      throw new Unmeasurable('no reason');
    }),
    finding('lineClearDelay', '', 37, () => 0),
  ];
  expect(timingOf(findings)).toEqual({ dasDelay: 11 });
  const noted = withLeftOutNoted(findings).filter(({ note }) =>
    /cannot go into the timing/.test(note),
  );
  expect(noted.map(({ id }) => id)).toEqual([
    'gravity.0',
    'dasRepeat',
    'softDrop',
    'lockDelay',
    'lineClearDelay',
  ]);
});

test.each([
  [
    'the published ones',
    (row) => Math.max(32, row + 4),
    (row) => Math.max(32, row + 4),
    [32, 32, 4],
  ],
  ["version 1's", () => 30, (row) => row, [30, 0, 0]],
  ['a steady first wait', () => 9, (row) => Math.max(20, row), [9, 20, 0]],
  ['a lock delay that follows no margin', (row) => row * 2, (row) => row, ['4 to 104', 0, 0]],
  ['a margin on the lock alone', (row) => Math.max(32, row + 4), (row) => row, [32, '2 to 52', 4]],
])('waits are fitted: %s', (_, rest, hang, expected) => {
  const levels = TIMING_V2.gravity.map((gravity) => ({
    gravity,
    rest: rest(gravity),
    hang: hang(gravity),
  }));
  const { lockDelay, firstFall, gravityMargin } = fitWaits(levels, true);
  expect([lockDelay, firstFall, gravityMargin].map((outcome) => outcome().measured)).toEqual(
    expected,
  );
});

test('a value that only fits the few levels reached is not said to agree', () => {
  const { lockDelay, gravityMargin } = fitWaits([{ gravity: 10, rest: 32, hang: 32 }], false);
  expect(lockDelay()).toEqual({ measured: 32 });
  expect(gravityMargin).toThrow('any of 0 to 22 fits the levels that were reached');
});

test("a share has Wilson's interval", () => {
  const [share] = sharesOf({ counts: [81, 182, 0, 0, 0, 0, 0], spawns: [] });
  expect(share).toMatchObject({ count: 81, share: 30.8, low: 25.53, high: 36.62 });
});

test('the retail game is known by its hash, and any other by its header', async () => {
  const impostor = tinyRom([], 'TETRIS DX');
  expect(await identifyRom(impostor)).toEqual({
    sha1: createHash('sha1').update(impostor).digest('hex'),
    name: '"TETRIS DX" (by its header)',
    retail: false,
  });
  expect(nameRom(impostor, RETAIL_SHA1)).toMatchObject({
    name: 'Tetris DX (retail)',
    retail: true,
  });
  expect((await identifyRom(tinyRom([], 'A\x1b[2J\xff'))).name).toBe('"A?[2J?" (by its header)');
  expect((await identifyRom(tinyRom([]))).name).toBe('a ROM with no title');
});

test('a report names the emulator that is installed', () => {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(WASMBOY_VERSION).toBe(devDependencies.wasmboy);
});
