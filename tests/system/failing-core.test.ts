// Needs a C compiler and Gambatte. These cores mostly sleep, so the tests run side by side.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { TDX } from '../support.ts';
import { buildTestCore } from './cores.ts';

const ROM = 'fixtures/rom/tdx-lockstep.gbc';
const LONG_REPLAY = 'fixtures/replays/mash-every-button.json';
const COMMANDS = {
  verify: ['verify', LONG_REPLAY],
  trace: ['trace', LONG_REPLAY, '--side', 'rom', '--last'],
  fuzz: ['fuzz', '--jobs', '1'],
  measure: ['measure', ROM],
  'verify --cartridge': ['verify', '--cartridge', ROM],
};
const ON_A_TERMINAL = '--import=data:text/javascript,process.stderr.isTTY=true';

const folder = mkdtempSync(join(tmpdir(), 'tdx-'));
afterAll(() => rmSync(folder, { recursive: true }));
const core = buildTestCore(folder);

function start({ onTestFinished }, quirks, args, nodeFlags = []) {
  const child = spawn(process.execPath, [...nodeFlags, TDX, ...args, '--emulator', core], {
    env: { ...process.env, QUIRKS: quirks },
    detached: true,
  });
  onTestFinished(() => void (child.stdout.closed || process.kill(-child.pid, 'SIGKILL')));
  return child;
}

/** It waits for every process that holds the command's output. */
async function ending(child) {
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: status ?? signal, stdout, stderr };
}

const blamed = (reason) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^tdx: \\S*quirky.so: ${reason}.*\\n$`)),
});

describe.concurrent('a core', () => {
  test('that is starved of time, but goes on, serves', async (context) => {
    const child = start(context, 'starved', ['verify', 'fixtures/replays/climb-t.json']);
    expect(await ending(child)).toMatchObject({ status: 0, stderr: '' });
  });

  test.for([
    ...Object.keys(COMMANDS).map((command) => ['crashes', command, 'crashes: .*SIGSEGV']),
    // C's `exit` takes Node apart under its other threads, which may crash first.
    ['exits', 'verify', 'crashes: .*(status 0|SIG)'],
    ['hangs', 'verify', 'hangs: '],
    ['hangs', 'fuzz', 'hangs: '],
    ['leaks', 'trace', 'takes too much memory'],
  ])('that %s in mid-game ends %s with one line', async ([quirk, command, reason], context) => {
    const child = start(context, `${quirk} mid-game`, COMMANDS[command]);
    expect(await ending(child)).toEqual(blamed(reason));
  });

  test('that hangs in its test is refused', async (context) => {
    expect(await ending(start(context, 'hangs', COMMANDS.verify))).toEqual(blamed('hangs: '));
  });

  test('that holds its sound back is ended on a ROM that never finishes a frame', async (context) => {
    const child = start(context, 'holds-sound', ['measure', 'fixtures/cases/screen-blinks.gbc']);
    expect(await ending(child)).toEqual(blamed('hangs: .* screen off and on'));
  });

  test.for([
    ['verify', 'SIGINT', 'SIGINT'],
    ['fuzz', 'SIGINT', 130],
    ['measure', 'SIGTERM', 'SIGTERM'],
    ['verify --cartridge', 'SIGKILL', 'SIGKILL'],
  ])(
    'that is slow has %s show the time left, until %s',
    async ([command, signal, end], context) => {
      const args = command === 'verify' ? [command] : COMMANDS[command];
      const child = start(context, 'slow', args, [ON_A_TERMINAL]);
      let shown = '';
      child.stderr.on('data', (chunk) => {
        shown += chunk;
      });
      child.stdout.resume();
      await expect.poll(() => shown, { timeout: 60_000 }).toMatch(/about \d+ \w+ left/);
      // The fuzzer's count moves long before its first batch of games is done.
      if (command === 'fuzz') expect(shown).not.toContain('12,000 of');
      child.kill(signal);
      const [status, endedBy] = await once(child, 'close');
      expect(status ?? endedBy).toBe(end);
    },
  );
});
