import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clone, script } from '../rom-harness/sides/support.ts';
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
    unseen: [],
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

const variant = (text, replacement) => [...clone(text, replacement, 'variant.mjs'), '--resync'];
const SOME = [
  'kicks-t',
  'mash-every-button',
  'infinity',
  'timing-all-1',
  'first-fall-waited-out',
].map((name) => `fixtures/replays/${name}.json`);

test('the variant with its own waits and pieces passes with --resync, and fails without', () => {
  const { status, pieces, waits, failing, passing } = json('verify', ...variant());
  expect([status, failing]).toEqual([0, []]);
  expect(pieces.compared).toBeGreaterThan(500);
  expect(passing).toEqual(expect.arrayContaining(['auto-shift', 'lock by delay', 'full rows go']));
  expect(waits).toContainEqual(expect.objectContaining({ engine: 4, rom: 3 }));
  const fuzzed = json('fuzz', ...variant(), '--frames', '12,000', '--out', scratchFolder());
  expect(fuzzed).toMatchObject({ status: 0, ok: true });
  // The first of these never gets to the end of the piece that it starts with.
  const { replays } = json('verify', ...SOME, ...variant().slice(0, -1));
  expect(replays.map(({ ok }) => ok)).toEqual([true, false, false, false, false]);
});

test.each([
  [/^kick/, '[1, 1], [-1, 1]],\n  B', '[-1, 1], [1, 1]],\n  B'],
  [/^auto-shift$/, 'this.das = this.timing.dasRepeat', 'this.das = this.timing.dasRepeat - 1'],
  [/^shift$/, 'this.tryMove(shift, 0, 0)', 'this.tryMove(2 * shift, 0, 0)'],
  [/^fall$/, 'this.fall >= this.gravity', 'this.fall > this.gravity'],
  [/^fall with Down/, 'this.fall >= this.timing.softDrop', 'true'],
  [/^lock by delay/, '++this.rest >=', '++this.rest + 1 >='],
  [/^lock by soft drop/, 'if (soft || ++this.rest', 'if (++this.rest'],
  [/^spawn/, "'SZ'.includes(piece) ? 1 : 0", '0'],
  [
    /^full rows go/,
    'this.board.unshift(rowOf',
    'this.board[this.frame ? "push" : "unshift"](rowOf',
  ],
])('with --resync, a fault in the variant is laid to %s', (named, text, replacement) => {
  const { status, failing } = json('verify', ...SOME, ...variant(text, replacement));
  expect(status).toBe(1);
  expect(failing.map(({ mechanic }) => mechanic)).toContainEqual(expect.stringMatching(named));
});

test('with --resync, the fuzzer shrinks a wrong kick, and says how to see it again', () => {
  const faulty = variant('[1, 1], [-1, 1]],\n  B', '[1, 1], [1, 1]],\n  B');
  const { status, stdout } = tdx(
    'fuzz',
    ...faulty,
    '--max-divergences',
    '1',
    '--out',
    scratchFolder(),
  );
  const [, replay] = /To see one again: tdx verify (\S+) .* --resync$/m.exec(stdout);
  expect(status).toBe(1);
  expect(json('verify', replay, ...faulty).divergences[0].frame).toBeLessThan(100);
  expect(json('verify', replay, ...variant()).status).toBe(0);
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
  expect(Object.keys(fuzzed.mechanics)).not.toContain('kick I up 1');
});

test('a silent program ends the run after its ten seconds', () => {
  const { status, failures } = json('verify', ...script('setInterval(() => {}, 1000)'));
  expect(status).toBe(1);
  expect(failures).toEqual([
    expect.objectContaining({ message: expect.stringContaining('10 seconds') }),
  ]);
});
