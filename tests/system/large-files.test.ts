// Files near the limits, in a small heap. Each converts rightly or is refused in one line.

import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { KEY, packed, vbm } from '../formats/support.ts';
import { scratchFolder, TDX } from '../support.ts';

const FRAMES = 4_600_000;
const [LEFT, RIGHT] = ['|..L......|\r\n', '|...R.....|\r\n'];

function convert(data, ending = 'json', heap = 512) {
  const folder = scratchFolder();
  const [input, output] = [join(folder, 'in'), join(folder, `out.${ending}`)];
  writeFileSync(input, data);
  const args = [`--max-old-space-size=${heap}`, TDX, 'convert', input, output];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stderr, output };
}

function converted(...args) {
  const { output, ...result } = convert(...args);
  expect(result).toEqual({ status: 0, stderr: '' });
  return output;
}

/** A failure must not print megabytes of both. */
function expectInputs(path, inputs) {
  expect(JSON.parse(readFileSync(path, 'utf8')).inputs === inputs).toBe(true);
}

const repeated = (runs, times) => `${runs} `.repeat(times).trimEnd();

function bk2(rows, filler = '') {
  const files = {
    'Input Log.txt': `[Input]\r\n${filler}${KEY}\r\n${rows}[/Input]\r\n`,
    'Header.txt': `${filler}Platform GB\r\n`,
    'Comments.txt': filler,
  };
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

const withMeta = (value) => `{"format":"tdx-replay","version":1,"meta":{"a":${value}}}`;
const listOf = (value, length) => `[${`${value},`.repeat(length - 1)}${value}]`;
const withKeys = (length) => `{${Array.from({ length }, (_, key) => `"key ${key}":0`)}}`;
const nested = (value, depth) => '['.repeat(depth) + value + ']'.repeat(depth);

test('a plain movie of 4.6 million frames converts, and is written in a heap of 24 MB', () => {
  const replay = converted(bk2(LEFT.repeat(FRAMES)));
  expectInputs(replay, `${FRAMES}:L`);
  converted(readFileSync(replay), 'bk2', 24);
});

test.each([
  ['blank lines', () => bk2(LEFT + RIGHT, '\n'.repeat(60_000_000))],
  ['blank lines among its rows', () => bk2(LEFT + '\n'.repeat(60_000_000) + RIGHT)],
  ['lines of one letter', () => bk2(LEFT + RIGHT, 'a\n'.repeat(30_000_000))],
])('a movie with 60 MB of %s converts', (_, make) => {
  expectInputs(converted(make()), '1:L 1:R');
});

test('a movie whose buttons change on each of 4.6 million frames converts, and back', () => {
  const inputs = repeated('1:L 1:R', FRAMES / 2);
  const replay = converted(bk2((LEFT + RIGHT).repeat(FRAMES / 2)));
  expectInputs(replay, inputs);
  const movie = converted(readFileSync(replay), 'bk2');
  expectInputs(converted(readFileSync(movie)), inputs);
});

test('the longest and busiest .vbm gives a replay that reads again', () => {
  const frames = Uint16Array.from({ length: 5_200_000 }, (_, frame) => 0xff - (frame & 1));
  const replay = converted(vbm({}, frames));
  expectInputs(converted(readFileSync(replay)), repeated('1:LRUDABSE 1:LRUDBSE', 2_600_000));
});

test.each([
  ['two million zeros, deep in a link', () => withMeta(nested(listOf('0', 2e6), 97)), packed],
  ['as many objects as are allowed', () => withMeta(listOf('{}', 1_249_000)), String],
  ['as many keys as are allowed', () => withMeta(withKeys(249_000)), String],
  ['as many lists as are allowed', () => withMeta(listOf(nested('0', 9), 249_000)), String],
])('a meta of %s does not swell', (_, make, wrap) => {
  const text = make();
  const replay = converted(wrap(text));
  expect(statSync(replay).size).toBeLessThan(2 * text.length);
  converted(readFileSync(replay), 'bk2');
});

test.each([
  ['10 million levels', () => withMeta(nested('', 10_000_000)), 'too deep'],
  ['10 million objects', () => withMeta(listOf('{}', 10_000_000)), 'over 2,500,000 values'],
  ['30 million frames', () => vbm({}, new Uint16Array(30_000_000)), 'over 5,200,000 frames'],
  ['a fault after 60 million lines', () => `{${'\n'.repeat(60_000_000)}!`, 'line 60000001'],
  [
    'more inputs than a replay holds',
    () => `LogKey:#Up|Down|Left|Right|Start|Select|B|A|\n${'|UDLRSsBA\n|UDLRSsB.\n'.repeat(3.3e6)}`,
    'limit of 64 MiB',
  ],
])('a file with %s is refused in one line', (_, make, cause) => {
  const { status, stderr } = convert(make());
  expect({ status, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 2,
    lines: [expect.stringContaining(cause)],
  });
});
