// A command that listens for a signal hears it only between two turns of Node's loop. Each command
// here would work on for minutes in one turn, so it ends in time only if it does not listen then.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encoder } from 'tetris-fumen';
import { expect, onTestFinished, test } from 'vitest';
import { makeReplay } from '../../src/index.ts';
import { scratchFolder, TDX } from '../support.ts';

/** Makes standard error pass for a terminal, and tells of listeners beside the progress. */
const AS_TERMINAL = `const { stderr } = process;
  const write = stderr.write.bind(stderr);
  stderr.isTTY = true;
  stderr.write = (text) =>
    write(text + ' listeners ' + (process.listenerCount('SIGINT') + process.listenerCount('SIGTERM')));`;

const SLOW = { dasDelay: 255, dasRepeat: 255, softDrop: 255, gravity: Array(21).fill(255) };
const PAGES = Array.from({ length: 1000 }, (_, at) => ({
  operation: { type: 'O', x: (at % 5) * 2, y: 0, rotation: 'spawn' },
}));

test.skipIf(process.platform === 'win32').each([
  [
    'SIGINT',
    'tas in.json --out out.json --effort 1000',
    { mode: '40lines', timing: { softDrop: 52 } },
  ],
  ['SIGTERM', 'tas in.json --out out.json --effort 1000', { rules: 'tgm1' }],
  ['SIGINT', 'solve in.json --pages in.fumen --out out.json --tap 6', { timing: SLOW }],
  ['SIGTERM', 'solve in.json --tap 6', { timing: SLOW }],
])('%s ends tdx %s, which shows progress, and no file is left', async (signal, command, setup) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.json'), makeReplay(setup));
  writeFileSync(join(cwd, 'in.fumen'), encoder.encode(PAGES));
  const preload = `--import=data:text/javascript,${encodeURIComponent(AS_TERMINAL)}`;
  const child = spawn(process.execPath, [preload, TDX, ...command.split(' ')], { cwd });
  onTestFinished(() => child.kill('SIGKILL'));
  const [progress] = await once(child.stderr, 'data');
  child.kill(signal);
  expect(`${progress}`).toMatch(/(Searching|Page 1 of 1000).* listeners 0/);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readdirSync(cwd).sort()).toEqual(['in.fumen', 'in.json']);
});
