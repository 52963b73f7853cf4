import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { hangingRom, withRom, wrongPowerRom } from '../rom-harness/fuzz/roms.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

test('the report counts each mechanic, those that it did not reach included', () => {
  const { status, stdout } = tdx('fuzz', '--frames', '1');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^0 +lock /m);
  expect(stdout).toContain('The engine and the ROM match on 1 frame (');
});

test('each divergence is saved shrunk, and verify reports the same of it', () => {
  const { rom, out, fuzz } = withRom(wrongPowerRom());
  const { status, stdout } = fuzz('--max-divergences', '2', '--jobs', '2', '--json');
  expect(status).toBe(1);
  expect(fuzz('--max-divergences', '2', '--jobs', '1', '--json').stdout).toBe(stdout);
  const { ok, frames, divergences } = JSON.parse(stdout);
  expect(ok).toBe(false);
  expect(readdirSync(out)).toHaveLength(2);
  expect(divergences[1].foundAfter).toBe(frames);

  const paths = divergences.map(({ replay }) => replay);
  const again = JSON.parse(tdx('verify', ...paths, '--rom', rom, '--json').stdout);
  expect(again.divergences).toEqual(divergences.map(({ foundAfter, ...rest }) => rest));
  expect(again.frames).toBeLessThanOrEqual(4);
  expect(tdx('verify', ...paths).status).toBe(0);
});

test('a ROM that hangs ends the run with status 1', () => {
  const { status, stdout } = withRom(hangingRom()).fuzz('--jobs', '1', '--json');
  expect(status).toBe(1);
  const { ok, frames, failures } = JSON.parse(stdout);
  expect({ ok, frames }).toEqual({ ok: false, frames: 0 });
  expect(failures).toEqual([expect.objectContaining({ message: expect.stringContaining('hung') })]);
  expect(existsSync(failures[0].replay)).toBe(true);
});

test.skipIf(process.platform === 'win32')('Ctrl-C prints what was covered', async () => {
  // Says when the command has begun to listen, so that the test waits on no clock.
  const announce = `process.on('newListener', (name) => name === 'SIGINT' && console.error('ready'))`;
  const args = ['fuzz', '--frames', '1,000,000,000', '--jobs', '1', '--json'];
  const child = spawn(process.execPath, [
    `--import=data:text/javascript,${announce}`,
    TDX,
    ...args,
  ]);
  onTestFinished(() => child.kill('SIGKILL'));
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ interrupted: true, mechanics: expect.any(Object) });
});

test.each([
  [['--frames', '0'], 'whole number from 1'],
  [['--jobs', 'many'], 'whole number from 1 to 256'],
  [['--rom', 'package.json'], 'package.json: is not a Game Boy ROM'],
  [['--out', 'package.json/found'], 'package.json/found: is not a folder'],
])('%j gets one line and status 2', (args, complaint) => {
  const { status, stdout, stderr } = tdx('fuzz', ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(complaint)]);
});

test.each([
  ['exits', 'process.exit(3)', /a worker thread stopped, with status 3/],
  ['throws', 'throw new Error("broken")', /broken/],
])('a worker that %s ends the run with one line', (_, fault, cause) => {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(preload, `if (require('node:worker_threads').threadId === 1) ${fault};`);
  const args = ['--require', preload, TDX, 'fuzz', '--frames', '1,000,000,000', '--jobs', '2'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    timeout: 120_000,
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
});
