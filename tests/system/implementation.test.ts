import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clone, script } from '../rom-harness/implementations/support.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

function json(...args) {
  const { status, stdout } = tdx(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

test('the example clone passes every mechanic, and the fuzzer', () => {
  expect(json('verify', ...clone())).toMatchObject({
    status: 0,
    failing: [],
    unreached: [],
    uncompared: [],
  });
  const fuzzed = json('fuzz', ...clone(), '--frames', '30,000', '--out', scratchFolder());
  expect(fuzzed).toMatchObject({ status: 0, ok: true, frames: 30_000 });
});

test('the summary names the one mechanic that is wrong', () => {
  const { status, failing } = json('verify', ...clone('1200', '1201'));
  expect([status, failing.map(({ mechanic }) => mechanic)]).toEqual([1, ['clear tetrises']]);
});

test.each([
  ['a kick', '[1, 1], [-1, 1]],\n  B', '[1, 1], [1, 1]],\n  B'],
  ['the points for a Tetris', '1200', '1201'],
])('a fault in %s is found, and shrunk to under 100 frames', (_, text, replacement) => {
  const [faulty, out] = [clone(text, replacement), scratchFolder()];
  const fuzz = (jobs) =>
    json('fuzz', ...faulty, '--max-divergences', '1', '--jobs', jobs, '--out', out);
  const found = fuzz('2');
  const [{ foundAfter, ...divergence }] = found.divergences;
  expect([found.status, foundAfter]).toEqual([1, found.frames]);
  expect(divergence.frame).toBeLessThan(100);
  expect(JSON.parse(readFileSync(divergence.replay, 'utf8')).start?.state).toBeUndefined();
  expect(json('verify', divergence.replay, ...faulty).divergences).toEqual([divergence]);
  expect(json('verify', divergence.replay, ...clone()).status).toBe(0);
  expect(fuzz('1')).toEqual(found);
});

test.skipIf(process.platform === 'win32')("TGM's made-up games pass on tdx trace", () => {
  const itself = [TDX, 'trace', '/dev/stdin'].flatMap((value) => ['--arg', value]);
  const fuzzed = json(
    'fuzz',
    '--rules',
    'tgm1',
    '--frames',
    '10,000',
    '--exec',
    process.execPath,
    ...itself,
  );
  expect(fuzzed).toMatchObject({
    status: 0,
    frames: 10_000,
    compared: expect.arrayContaining(['grade']),
  });
});

test('a silent program ends the run after its ten seconds', () => {
  const { status, failures } = json('verify', ...script('setInterval(() => {}, 1000)'));
  expect(status).toBe(1);
  expect(failures).toEqual([
    expect.objectContaining({ message: expect.stringContaining('10 seconds') }),
  ]);
});
