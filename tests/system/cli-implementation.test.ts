import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { parseReplay } from '../../src/index.ts';
import { clone, isRunning, script, textOf, traceOf } from '../rom-harness/sides/support.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

const DX = 'fixtures/examples/dx-wall-climb.json';
const TGM = 'fixtures/examples/tgm3-floor-kick.json';
const linesOf = (path) => traceOf(parseReplay(readFileSync(path)));
const piped = (input, ...args) =>
  spawnSync(process.execPath, [TDX, ...args], { input, encoding: 'utf8' });

test('the example adapter passes', () => {
  const { status, stdout } = tdx(
    'verify',
    DX,

    ...clone(),
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/Keys compared \(17\)[\s\S]*Mechanics that pass[\s\S]*kick T 1A/);
  expect(stdout).toContain('The engine and the program match on');
});

test('a trace file matches, and the JSON says on what', () => {
  const path = join(scratchFolder(), 'trace.jsonl');
  writeFileSync(path, textOf(linesOf(TGM).map(({ frame, y }) => ({ frame, y }))));
  const { status, stdout } = tdx('verify', TGM, '--trace', path, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ ok: true, frames: 2, divergences: [], failures: [] },
    ...{ compared: ['frame', 'y'], passing: expect.arrayContaining(['kick I up 2']), failing: [] },
  });
});

test('a divergence in standard input gets the report, and its mechanic', () => {
  const [first, second] = linesOf(TGM);
  const { status, stdout } = piped(
    textOf([first, { ...second, y: 9 }]),
    'verify',
    TGM,
    '--trace',
    '-',
  );
  expect(status).toBe(1);
  expect(stdout).toContain('The engine and the trace diverge on frame 1.\nLast inputs: 1:B');
  expect(stdout).toMatch(/row +engine +trace[\s\S]*Mechanics that fail[\s\S]*kick I up 2/);
});

test('a program that never works is given up on, with its own words', () => {
  const { status, stdout } = tdx('verify', '--rules', 'tgm1', ...script('throw Error("no game")'));
  expect(status).toBe(1);
  expect(stdout.match(/^FAIL .*status 1$/gm)).toHaveLength(5);
  expect(stdout).toMatch(
    /auto-shift-after-a-clear[\s\S]*Error: no game[\s\S]*The run stopped there/,
  );
});

test.each([
  [[], 'auto-shift-after-a-clear.json'],
  [['--kicks', 'tgm3'], 'tgm3-i-floor.json'],
  [['--kicks', 'all'], 'ace-at-the-top.json'],
])("with %j, TGM's replays begin with %s", (kicks, name) => {
  const { stdout } = tdx('verify', '--rules', 'tgm1', ...kicks, ...script(''), '--json');
  expect(JSON.parse(stdout).replays[0].name).toBe(name);
});

test('with --resync and no piece compared, the status is 2', () => {
  const path = join(scratchFolder(), 'short.json');
  writeFileSync(path, '{"format":"tdx-replay","version":2,"inputs":"150:L"}');
  const variant = clone(undefined, undefined, 'variant.mjs');
  const { status, stdout, stderr } = tdx('verify', path, ...variant, '--resync', '--json');
  expect([status, stderr]).toEqual([2, expect.stringContaining('no piece was compared')]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, pieces: { compared: 0, skipped: 1 } });
});

test.each([
  [['verify', '--resync'], '--resync needs --exec or --trace'],
  [['fuzz', '--exec', 'x', '--kicks', 'ace'], '--kicks ace needs --rules tgm1'],
  [['verify', '--trace', 'x'], '--trace needs one replay'],
  [['verify', DX, '--trace', 'missing.jsonl'], 'missing.jsonl: cannot be read'],
  [['verify', DX, '--trace', 'docs'], 'it is a folder'],
  [['verify', '--exec', 'x', '--rom', 'y'], 'cannot be used with'],
  [['verify', '--rules', 'tgm1'], '--rules tgm1 needs --exec'],
  [['verify', DX, '--exec', 'node adapter.mjs'], 'give each argument with --arg'],
  [['verify', DX, ...script('console.log(`{"frame":0,"hold":1}`)')], 'unknown key "hold"'],
  [['fuzz', '--exec', './missing'], './missing: cannot be started'],
])('%j gets one line and status 2', (args, complaint) => {
  const { status, stdout, stderr } = tdx(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(complaint)]);
});

test.runIf(process.platform === 'linux').each([
  ['verify', 'SIGTERM', 143],
  ['fuzz', 'SIGINT', 130],
])('%s ends its program on %s', async (command, signal, expected) => {
  const path = join(scratchFolder(), 'pid');
  const source = `fs.appendFileSync(${JSON.stringify(path)}, process.pid + ' '); for (;;);`;
  const child = spawn(process.execPath, [TDX, command, ...script(source)]);
  onTestFinished(() => child.kill());
  const pids = () =>
    (existsSync(path) ? (readFileSync(path, 'utf8').match(/\d+ /g) ?? []) : []).map(Number);
  await expect.poll(pids, { timeout: 60_000 }).not.toEqual([]);
  child.kill(signal);
  const [, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(status).toBe(expected);
  await expect.poll(() => pids().filter(isRunning), { timeout: 60_000 }).toEqual([]);
});

test.runIf(process.platform === 'linux')('on Windows, a .cmd file is given to cmd.exe', () => {
  // Node is told that it runs on Windows, and a script stands in for cmd.exe.
  const [shell, adapter] = ['cmd', 'adapter.cmd'].map((name) => join(scratchFolder(), name));
  writeFileSync(adapter, '@node adapter.mjs');
  const source = `#!/bin/sh\necho "$@" > "$0.args"\nexec '${process.execPath}' examples/clone/adapter.mjs`;
  writeFileSync(shell, source, { mode: 0o755 });
  const windows = `--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})`;
  const args = ['verify', 'fixtures/replays/climb-t.json', '--exec', adapter, '--arg', 'a&b'];
  const env = { ...process.env, comspec: shell, TEMP: scratchFolder() };
  const { status, stderr } = spawnSync(process.execPath, [windows, TDX, ...args], { env });
  expect(status, String(stderr)).toBe(0);
  expect(readFileSync(`${shell}.args`, 'utf8')).toMatch(/ \/c .*adapter\.cmd" "a&b"/);
});
