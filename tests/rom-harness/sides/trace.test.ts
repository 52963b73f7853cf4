import { expect, test } from 'vitest';
import { formatAgainst } from '../../../rom-harness/compare/divergence-text.ts';
import { RULE_SETS } from '../../../src/engine/index.ts';
import { InputError } from '../../../src/index.ts';
import { makeReplay, resolveReplay } from '../../../src/replay/replay.ts';
import { played } from '../../support.ts';
import { checked, textOf, traceOf } from './support.ts';

const start = { active: { piece: 'T', x: 3, y: 5, rotation: 2 } };
const DX = resolveReplay({ start, inputs: '1:L 1:A 1:.' });
const TGM = resolveReplay({ rules: 'tgm1', start, inputs: '1:L 1:A 1:.' });
const LINES = traceOf(DX);
const TEXT = textOf(LINES);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a clean file', Buffer.from(TEXT)],
  ['no last line end', Buffer.from(TEXT.trim())],
  ['a mark, CRLF and blank lines', Buffer.from(`\ufeff${TEXT}\n \n`.replaceAll('\n', '\r\n'))],
  ['CR alone', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ["PowerShell's UTF-16", utf16(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['a Markdown fence', Buffer.from(`\`\`\`jsonl\n${TEXT}\n\`\`\``)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
])('%s matches, whole or a byte at a time', async (_, bytes) => {
  for (const chunks of [[bytes], Array.from(bytes, (byte) => Buffer.of(byte))]) {
    expect(await checked(DX, chunks)).toMatchObject({ played: 4, problem: undefined });
  }
});

test('a CRLF that is split between chunks counts as one line end', async () => {
  const chunks = ['{"frame":0,"x":3}\r', '\noops'].map((text) => Buffer.from(text));
  expect((await checked(DX, chunks)).problem.failure.message).toContain('line 2 ');
});

test.each([DX, TGM])('a wrong value under any key of $rules is a divergence', async (replay) => {
  const lines = traceOf(replay);
  for (const name of Object.keys(lines[2]).filter((key) => key !== 'frame')) {
    const { problem } = await checked(replay, textOf(lines.with(2, { ...lines[2], [name]: 77 })));
    expect(problem.divergence).toMatchObject({
      frame: 2,
      lastInputs: '1:L 1:A',
      fields: [{ name, engine: lines[2][name], rom: 77, previous: lines[1][name] }],
    });
  }
});

test('each line is compared on its own keys', async () => {
  const lines = LINES.map(({ frame, x, score }) => (frame % 2 ? { frame, x } : { frame, score }));
  const { problem, tally } = await checked(DX, textOf(lines));
  expect([problem, tally.keys]).toEqual([undefined, { frame: 4, score: 2, x: 2 }]);
});

test.each([
  ['', 0, 'ends early: it is empty'],
  [textOf(LINES.slice(0, 3)), 3, 'ends early, before frame 3'],
  [textOf(LINES.slice(1)), 0, 'line 1 skips frame 0: it has frame 1'],
  [textOf(LINES.toSpliced(2, 1)), 2, 'line 3 skips frame 2'],
  [textOf(LINES.with(2, LINES[1])), 2, 'line 3 has frame 1, where frame 2 is due'],
  [textOf([...LINES, { frame: 4, x: 2 }]), 4, 'goes on too long: the inputs end on frame 3'],
  [`${TEXT}Done \x1b[0m`, 4, 'line 5 is not JSON: "Done \\u001b[0m"'],
  [[utf16(TEXT)], 0, 'line 1 is not UTF-8 text, or UTF-16 with a byte-order mark'],
  [makeReplay(DX), 0, 'a trace has a whole object on each line'],
  ['[0, 3]', 0, 'line 1 is not a JSON object'],
  ['{"frame":0,"board":[["."]]}', 0, 'a list of lists as its board'],
])('broken trace %# fails with its cause', async (text, frame, cause) => {
  const { failure } = (await checked(DX, text)).problem;
  expect(failure).toEqual({ frame, message: expect.stringContaining(cause) });
});

test.each([
  ['x', 'line 1 is over 65,536 characters long'],
  ['\n', 'blank lines in a row'],
])('an endless run of %j is cut short', async (character, cause) => {
  function* endless() {
    for (;;) yield Buffer.from(character.repeat(1000));
  }
  expect((await checked(DX, endless())).problem.failure.message).toContain(cause);
});

test('a trace is read no further ahead than its stream buffers', async () => {
  let made = 0;
  function* lines() {
    for (; ; made++) yield Buffer.from(`{"frame":${made},"level":${made < 50 ? 0 : 1}}\n`);
  }
  const { problem } = await checked({ ...DX, inputs: '1000000:.' }, lines());
  expect(problem.divergence.frame).toBe(50);
  expect(made).toBeLessThan(100);
});

test.each([
  [{ frame: 0, scor: 0 }, 'unknown key "scor"; allowed: frame, phase'],
  [{ frame: 0, clock: 0 }, 'unknown key "clock"'],
  [{ frame: 0, constructor: 0 }, 'unknown key "constructor"'],
  [{ frame: 0 }, 'at least one other key'],
  [{ x: 3, y: 5 }, 'needs "frame"'],
])('%j is bad input', async (line, cause) => {
  const error = await checked(DX, textOf([line])).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
});

test("a trace ends with the game, and begins on a saved state's frame", async () => {
  const state = played({ level: 20 }, '9:.').save();
  const replay = resolveReplay({ start: { state }, inputs: '9999:.' });
  const lines = traceOf(replay);
  expect(await checked(replay, textOf(lines))).toMatchObject({
    played: lines.length,
    problem: undefined,
  });
  const { problem } = await checked(replay, textOf([...lines, lines.at(-1)]));
  expect(problem.failure.message).toContain(`the game ends on frame ${8 + lines.length}`);
});

test.each([
  [DX, { score: '0' }, /score +0 +"0"/],
  [DX, { board: LINES[0].board.slice(1) }, /board +a list of 19 +a list of 18/],
  [DX, { board: 'none', rotation: 9, piece: '' }, /rotation +2 +9/],
  [DX, { board: LINES[0].board.with(3, '\x1b[2J') }, /board row 3 +\.{10} +"\\u001b\[2J"/],
  [DX, { x: 4 }, / 6 +\.{3}ttt\.{4} +\.{4}ttt\.{3} +<[\s\S]*gave no board, piece, y, rotation/],
  [TGM, { gates: [false, true, false] }, /gates\[1\] +false +true[\s\S]* 7 +\.{3}ttt[\s\S]* 20 /],
])('report %# shows what differs', async (replay, line, shown) => {
  const { problem } = await checked(replay, textOf([{ frame: 0, ...line }]));
  const report = formatAgainst('trace', RULE_SETS[replay.rules], problem.divergence);
  expect(report).toMatch(shown);
  expect(report).not.toContain('\x1b');
});
